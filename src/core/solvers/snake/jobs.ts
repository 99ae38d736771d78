import { right } from "fp-ts/Either";
import { emptyTimeline, play, type Timeline } from "../../log/timeline.js";
import type { Work } from "../../game/work.js";
import { planning } from "./plan.js";
import { game, START, TICK, TURN, type SnakePit } from "../../snake-pit/game.js";
import type { Job, Msg } from "../../snake-pit/model.js";
import type { Setup } from "../../snake-pit/setup.js";

// The one way in to the autopilot, which a page loads on first use.

export { solveSnakePit } from "./plan.js";

/** Over an hour at the classic speed. Filling an endless field would keep a racer waiting for more. */
const GHOST_TICKS = 50_000;

export function* flyingGhost(setup: Setup): Work<Timeline<SnakePit>> {
  let timeline = play(emptyTimeline<SnakePit>(game, setup), START);
  while (timeline.end.status === "playing" && timeline.end.ticks < GHOST_TICKS) {
    for (const direction of yield* planning(timeline.end)) {
      timeline = play(play(timeline, TURN[direction]), TICK);
      yield;
    }
  }
  return timeline;
}

export function* working(job: Job): Work<Msg> {
  if (job.type === "plan") {
    const route = { firstTick: job.state.ticks, directions: yield* planning(job.state) };
    return { type: "planned", route };
  }
  const ghost = yield* flyingGhost(job.setup);
  if (job.type === "ghost") return { type: "ghostArrived", ghost: right(ghost) };
  const { status, ticks } = ghost.end;
  return { type: "timed", par: { setup: job.setup, ticks: status === "won" ? ticks : undefined } };
}
