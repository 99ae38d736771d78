import { durationMs } from "../game/game.js";
import { eventAt } from "../log/timeline.js";
import { REPLAY_SLICE, type Playthrough } from "./log.js";

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16];

/** Faster playback takes several events to a beat, since a screen could not show each. */
const SHORTEST_BEAT_MS = 25;

/** Where the next beat of playback leads, and how long it takes. */
export const beatOf = (
  { timeline, cursor }: Playthrough,
  speed: number,
): { readonly to: number; readonly ms: number } => {
  const { game, setup } = timeline;
  let [to, ms] = [cursor, 0];
  while (ms < SHORTEST_BEAT_MS && to - cursor < REPLAY_SLICE) {
    const event = eventAt(timeline, to);
    if (!event) break;
    ms += durationMs(game, setup, event) / speed;
    to++;
  }
  return { to, ms: Math.max(SHORTEST_BEAT_MS, Math.round(ms)) };
};
