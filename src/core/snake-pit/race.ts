import { map } from "fp-ts/Either";
import type { Result } from "../game/problem.js";
import type { Playthrough } from "../log/playthrough.js";
import { stateAt, type Timeline } from "../log/timeline.js";
import type { SnakePit } from "./game.js";
import type { State } from "./rules.js";
import type { Setup } from "./setup.js";

/** A second timeline, aligned with the player's on ticks, so that pauses and turns take no time. */
export type Ghost = Timeline<SnakePit>;

export interface Model {
  /** The host's. One that the player has chosen is the playthrough's `rival`, and is saved with it. */
  readonly ghost?: Ghost;
  /** A ghost that is on its way: the host's URL or recording, or a run for the autopilot to fly. */
  readonly request?:
    | { readonly from: "host"; readonly value: unknown }
    | { readonly from: "autopilot"; readonly setup: Setup };
}

export const ghostOf = (opened: Result<Playthrough<SnakePit>>): Result<Ghost> =>
  map(({ timeline }: Playthrough<SnakePit>) => timeline)(opened);

/** 1 if our run is the better, −1 if theirs is, or 0. More apples are better, and then less time. */
export const standing = (ours: State, theirs: State): number =>
  Math.sign(ours.pit.apples.eaten - theirs.pit.apples.eaten || theirs.ticks - ours.ticks);

/** The ghost after so many ticks, or where its run ended. */
export const ghostAt = (ghost: Ghost, ticks: number): State => {
  let [low, high] = [0, ghost.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (stateAt(ghost, middle).ticks < ticks) low = middle + 1;
    else high = middle;
  }
  return stateAt(ghost, low);
};
