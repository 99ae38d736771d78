import { map } from "fp-ts/Either";
import { isSameSetup } from "../game/game.js";
import type { Result } from "../game/problem.js";
import { open, type Playthrough } from "../log/playthrough.js";
import type { Recording } from "../log/recording.js";
import { stateAt, type Timeline } from "../log/timeline.js";
import { game, type SnakePit } from "./game.js";
import type { State } from "./rules.js";
import type { Setup } from "./setup.js";

/** A second timeline, aligned with the player's on ticks, so that pauses and turns take no time. */
export type Ghost = Timeline<SnakePit>;

export interface Model {
  readonly ghost?: Ghost;
  /** A ghost that is on its way: the host's URL or recording, or a run for the autopilot to fly. */
  readonly request?:
    | { readonly from: "host"; readonly value: unknown }
    | { readonly from: "autopilot"; readonly setup: Setup };
}

export const ghostOf = (recording: Result<Recording<SnakePit>>): Result<Ghost> =>
  map(({ timeline }: Playthrough<SnakePit>) => timeline)(open(game, recording));

/** The ghost after so many ticks, or where its run ended. It runs on no setup but its own. */
export const ghostAt = ({ ghost }: Model, setup: Setup, ticks: number): State | undefined => {
  if (!ghost || !isSameSetup(game, ghost.setup, setup)) return undefined;
  let [low, high] = [0, ghost.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (stateAt(ghost, middle).ticks < ticks) low = middle + 1;
    else high = middle;
  }
  return stateAt(ghost, low);
};
