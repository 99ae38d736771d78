import type { Observable } from "rxjs";
import type { AnyRecording, LoadedGame } from "../../core/arcade/loaded-game.js";
import type { Model } from "../../core/arcade/model.js";
import type { GameResult } from "../../core/arcade/records.js";
import type { EarlierGame } from "../../core/element/host-events.js";
import type { GameTypes, Solve } from "../../core/game/game.js";
import type { Result } from "../../core/game/problem.js";
import type { Change } from "../../core/session/actions.js";
import type { PlayerStore } from "./player-store.js";

/** As much of a game's public interface as the page's effects use. */
export interface StageGameElement extends HTMLElement {
  recording?: AnyRecording;
  newGame(): void;
  history(): Promise<readonly EarlierGame[]>;
  bringBack(id: string): Promise<void>;
  restart(): void;
}

/** What the effects need from the view, which is the only layer that knows the elements and the messages. */
export interface PageServices {
  readonly root: HTMLElement;
  readonly playerStore: PlayerStore;
  /** The page's own model. */
  model$(): Observable<Model>;
  /** The last change of the game's element, and then each new one. */
  changes$(): Observable<Change>;
  /** Fetches a game's code, unless it is loaded already. */
  loadGame(name: string): Promise<Result<LoadedGame>>;
  loadSolver(name: string): Promise<Solve<GameTypes> | undefined>;
  loadDebugger(): Promise<unknown>;
  /** Of the wanted storage keys, those at which the rules of this name have a game in progress. */
  watchUnfinished(game: string, isWanted: (key: string) => boolean): Observable<readonly string[]>;
  dayText(model: Model, day: GameResult): string;
}

export const findGameElement = ({ root }: Pick<PageServices, "root">): StageGameElement | null =>
  root.querySelector<StageGameElement>("#game");
