import { fromEvent, map, merge, type Observable } from "rxjs";
import type { Recording } from "../../../core/index.js";
import type { ColourMeElement, SnakePitElement } from "../../index.js";
import type { Msg, Position } from "../program/model.js";

export const gameOnStage = (): ColourMeElement | SnakePitElement | null =>
  document.querySelector("colour-me") ?? document.querySelector("snake-pit");

/** `recording` costs as much as the log is long, so it is not read on a tick or while scrubbing. */
const changeOf = ({ event, ...position }: Position & { readonly event?: unknown }): Msg =>
  event || !position.live
    ? { type: "moved", position }
    : { type: "jumped", position, seed: gameOnStage()?.recording?.seed };

/** What the game on the stage tells its host. */
export const gameNews = (): Observable<Msg> =>
  merge(
    fromEvent<CustomEvent<Position>>(document, "game-change").pipe(
      map(({ detail }) => changeOf(detail)),
    ),
    fromEvent<CustomEvent<{ readonly recording: Recording }>>(document, "game-over").pipe(
      map(({ detail: { recording } }): Msg => ({ type: "ended", recording, at: Date.now() })),
    ),
  );
