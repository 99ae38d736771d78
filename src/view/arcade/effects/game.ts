import { fromEvent, map, merge, withLatestFrom, type Observable } from "rxjs";
import type { Recording } from "../../../core/index.js";
import type { ColourMeElement, SnakePitElement } from "../../index.js";
import type { Model, Msg, Position } from "../program/model.js";

export const gameOnStage = (): ColourMeElement | SnakePitElement | null =>
  document.querySelector("colour-me") ?? document.querySelector("snake-pit");

type Change = Position & { readonly event?: unknown };

/** `recording` costs as much as the log is long, so it is not read on a tick or while scrubbing. */
export const changeOf = (
  { event, ...position }: Change,
  before: Position | undefined,
  read: () => Recording | undefined,
): Msg => {
  const isScrub = !position.live && !before?.live && before?.eventCount === position.eventCount;
  const recording = event || isScrub ? undefined : read();
  return recording ? { type: "jumped", position, recording } : { type: "moved", position };
};

const turnsRemaining = (): number | undefined =>
  document.querySelector("colour-me")?.snapshot?.turnsRemaining;

/** What the game on the stage tells its host. */
export const gameNews = (model$: Observable<Model>): Observable<Msg> =>
  merge(
    fromEvent<CustomEvent<Change>>(document, "game-change").pipe(
      withLatestFrom(model$),
      map(([{ detail }, { position }]) =>
        changeOf(
          { ...detail, turnsRemaining: turnsRemaining() },
          position,
          () => gameOnStage()?.recording,
        ),
      ),
    ),
    fromEvent<CustomEvent<{ readonly recording: Recording }>>(document, "game-over").pipe(
      map(({ detail: { recording } }): Msg => ({ type: "ended", recording, at: Date.now() })),
    ),
  );
