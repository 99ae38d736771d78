import type { Clock, GameTypes } from "../game/game.js";
import type { Playthrough } from "../log/playthrough.js";
import { eventAt } from "../log/timeline.js";
import type { Msg as PlayingMsg } from "./playing.js";
import type { Step } from "./step.js";

// What a game with a clock does in place of ticking: run backwards, or count the player in.

export type Model =
  | { readonly is: "rewinding"; readonly left: number; readonly isHeld?: boolean }
  | { readonly is: "counting"; readonly left: number }
  | undefined;

export interface Msg {
  /** With its key held, a rewind goes on past its usual length. */
  readonly type: "rewind" | "rewindKeyDown" | "rewindKeyUp" | "countIn" | "beat";
}

export type Output<G extends GameTypes> = PlayingMsg<G> | { readonly type: "resume" };

/** Far enough back to get out of whatever led to a crash, however slow the game. */
const REWIND_MS = 1500;
const REWIND_TICKS = 5;
const COUNT_MS = 400;

/** How a rewind ends. */
export const PLAY_ON = [{ type: "fork", isRewind: true }, { type: "resume" }] as const;

export const beatMs = (model: Model, tickMs: number): number | undefined =>
  model && (model.is === "counting" ? COUNT_MS : Math.min(tickMs / 2, 60));

/** The cursor one tick back, before any move that was waiting for that tick. */
const tickBack = <G extends GameTypes>(
  { timeline, cursor }: Playthrough<G>,
  { tick }: Clock<G>,
): number | undefined => {
  const lastTickBefore = (end: number): number => {
    let index = end - 1;
    while (index >= 0 && eventAt(timeline, index)?.type !== tick.type) index--;
    return index;
  };
  const last = lastTickBefore(cursor);
  return last < 0 ? undefined : lastTickBefore(last) + 1 || last;
};

export const update = <G extends GameTypes>(
  model: Model,
  { type }: Msg,
  playthrough: Playthrough<G>,
): Step<Model, Output<G>> => {
  const { game, setup } = playthrough.timeline;
  if (!game.clock) return [model, []];
  if (type === "countIn") return [{ is: "counting", left: 3 }, []];
  if (type === "rewindKeyUp")
    return [model?.is === "rewinding" ? { ...model, isHeld: false } : model, []];
  const index = tickBack(playthrough, game.clock);
  const back: Output<G>[] = index === undefined ? [] : [{ type: "seek", index }];
  if (type !== "beat") {
    const left = Math.max(REWIND_TICKS, Math.floor(REWIND_MS / game.clock.tickMs(setup))) - 1;
    return [back[0] ? { is: "rewinding", left, isHeld: type !== "rewind" } : model, back];
  }
  if (!model) return [model, []];
  const next = { ...model, left: model.left - 1 };
  if (model.is === "counting") return [next.left > 0 ? next : undefined, []];
  if (model.isHeld || (model.left > 0 && back[0])) return [next, back];
  return [undefined, PLAY_ON];
};
