import { eventPlaybackMs } from "../game/game.js";
import { eventAt } from "../log/timeline.js";
import type { Tree } from "../log/tree.js";
import { EVENTS_PER_REPLAY_SLICE } from "./log.js";
import type { Model } from "./model.js";

export const PLAYBACK_SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16];

/**
 * A beat is one step of playback. At high speeds it covers several events, since the screen could
 * not show each one.
 */
const MIN_PLAYBACK_STEP_MS = 25;

/** Where the next beat of playback leads, and how long it takes. */
export const nextPlaybackStep = (
  { timeline, cursor }: Tree,
  speed: number,
): { readonly to: number; readonly ms: number } => {
  const { game, setup } = timeline;
  let [to, ms] = [cursor, 0];
  while (ms < MIN_PLAYBACK_STEP_MS && to - cursor < EVENTS_PER_REPLAY_SLICE) {
    const event = eventAt(timeline, to);
    if (!event) break;
    ms += eventPlaybackMs(game, setup, event) / speed;
    to++;
  }
  return { to, ms: Math.max(MIN_PLAYBACK_STEP_MS, Math.round(ms)) };
};

/** Up to normal speed, a game of turns waits for the steps of each move, as its player did. */
export const playbackIntervalMs = ({ inspection }: Model): number | undefined => {
  if (!inspection?.isPlaying) return undefined;
  const { tree, speed, isAnimating } = inspection;
  const waits = isAnimating && speed <= 1 && !tree.timeline.game.clock;
  return waits ? undefined : nextPlaybackStep(tree, speed).ms;
};
