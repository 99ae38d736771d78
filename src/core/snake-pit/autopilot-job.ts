import { emptyTimeline, play, type Timeline } from "../timeline.js";
import type { Work } from "../work.js";
import { planning } from "./autopilot/plan.js";
import { game, START, TICK, TURN } from "./game.js";
import type { Job, Msg, Played } from "./model.js";
import type { Setup } from "./setup.js";

// All that needs the autopilot, which a page loads on first use.

/** Over an hour at the classic speed. Filling an endless field would keep a racer waiting for more. */
const GHOST_TICKS = 50_000;

function* flyingGhost(setup: Setup): Work<Timeline<Played>> {
  let timeline = play(emptyTimeline<Played>(game, setup), START);
  while (timeline.end.status === "playing" && timeline.end.ticks < GHOST_TICKS) {
    for (const direction of yield* planning(timeline.end)) {
      timeline = play(play(timeline, TURN[direction]), TICK);
      yield;
    }
  }
  return timeline;
}

export function* working(job: Job & { type: "plan" | "ghost" }): Work<Msg> {
  return job.type === "plan"
    ? { type: "planned", directions: yield* planning(job.state) }
    : { type: "flown", timeline: yield* flyingGhost(job.setup) };
}
