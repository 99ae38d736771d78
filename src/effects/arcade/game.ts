import { isRight } from "fp-ts/Either";
import { fromEvent, map, merge, Observable, withLatestFrom } from "rxjs";
import { settingsCodec } from "../../core/arcade/memory.js";
import type { Model, Msg, GamePosition } from "../../core/arcade/model.js";
import { stageOf } from "../../core/arcade/stage.js";
import type { EarlierGame } from "../../core/history/requests.js";
import type { Recording } from "../../core/index.js";

/** As much of a game's public interface as the page's effects use. */
interface GameOnStage extends HTMLElement {
  recording?: Recording;
  readonly gameId?: string;
  newGame(): void;
  history(): Promise<readonly EarlierGame[]>;
  bringBack(id: string): void;
  restart(): void;
}

export const gameOnStage = (): GameOnStage | null => document.querySelector<GameOnStage>("#game");

/** A tick or a seek leaves the game on its board, so `recording` is not read for them. */
export const changeOf = (position: GamePosition, read: () => Recording | undefined): Msg => {
  const recording = position.cause === "play" || position.cause === "seek" ? undefined : read();
  return recording ? { type: "jumped", position, recording } : { type: "moved", position };
};

/** The first game on a link's stage is the link's, which the page has at hand. */
const recordingOn = (model: Model): Recording | undefined => {
  const stage = stageOf(model);
  const isArriving = stage?.is === "link" && stage.way === "watch" && !model.position;
  return isArriving ? stage.recording : gameOnStage()?.recording;
};

/** What the game on the stage tells its host. */
export const gameEvents = (model$: Observable<Model>): Observable<Msg> =>
  merge(
    fromEvent<CustomEvent<GamePosition>>(document, "game-change").pipe(
      withLatestFrom(model$),
      map(([{ detail }, model]) => changeOf(detail, () => recordingOn(model))),
    ),
    fromEvent<CustomEvent<{ readonly recording: Recording }>>(document, "game-over").pipe(
      map(({ detail: { recording } }): Msg => ({
        type: "ended",
        recording,
        at: Date.now(),
        gameId: gameOnStage()?.gameId,
      })),
    ),
    fromEvent(document, "game-hint").pipe(map((): Msg => ({ type: "hinted" }))),
  );

/** A setting that the player changes in the game's own menu shows as an attribute. */
export const settingChanges = (): Observable<Msg> =>
  new Observable((subscriber) => {
    const observer = new MutationObserver((mutations) => {
      for (const { target, attributeName: name } of mutations) {
        if (!name || target !== gameOnStage()) continue;
        const value: unknown = Reflect.get(target, name);
        const settings = settingsCodec.decode({ [name]: value });
        if (isRight(settings)) subscriber.next({ type: "set", settings: settings.right });
      }
    });
    observer.observe(document, { subtree: true, attributeFilter: ["palette", "symbols", "sound"] });
    return () => observer.disconnect();
  });
