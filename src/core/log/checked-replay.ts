// Replays a recording into a timeline, and finds where today's rules part from it: at a check that
// fails, or at an event for which they throw.

import { toUndefined } from "fp-ts/Option";
import type { GameTypes } from "../game/game.js";
import { grouped } from "../game/problem.js";
import type { Work } from "../game/work.js";
import type { SkippedEvent } from "./line.js";
import { createCheckWatcher, hashOf, type Drift } from "./checks.js";
import { countEvents, fromRuns } from "./events.js";
import type { Recording } from "./recording.js";
import { replayInSlices } from "./replay.js";
import { appendInSlices, type Timeline } from "./timeline.js";

export interface CheckedReplay<G extends GameTypes> {
  /** It ends before any event for which the rules throw. */
  readonly timeline: Timeline<G>;
  readonly drift?: Drift;
  /** That event, so that a debugger can show it and put it back. */
  readonly skipped: readonly SkippedEvent[];
}

/** Replays the first `length` events. Each check is tested as it is passed, so nothing is played twice. */
function* replayUpTo<G extends GameTypes>(
  empty: Timeline<G>,
  events: Iterable<G["event"]>,
  length: number,
  checks: Recording<G>["checks"] = [],
): Work<CheckedReplay<G>> {
  const watcher = createCheckWatcher(empty.game.snapshot, checks);
  watcher.visit(empty.end.state, 0);
  const timeline = yield* appendInSlices(empty, events, length, watcher.visit);
  // This throws if the end has no snapshot to show.
  hashOf(empty.game.snapshot(timeline.end.state));
  const drift = toUndefined(watcher.drift(length));
  return { timeline, drift, skipped: [] };
}

export function* replayWithChecks<G extends GameTypes>(
  empty: Timeline<G>,
  recording: Recording<G>,
): Work<CheckedReplay<G>> {
  const { game } = empty;
  const { events, checks } = recording;
  try {
    return yield* replayUpTo(empty, fromRuns<G["event"]>(events), countEvents(events), checks);
  } catch (error) {
    // This time every snapshot is taken, since the fault may lie before the check that met it.
    let from = 0;
    try {
      yield* replayInSlices(game, recording, ({ state }) => {
        hashOf(game.snapshot(state));
        from++;
      });
    } catch (first) {
      const [log, to] = [[...fromRuns<G["event"]>(events)], from + 1];
      const reached = checks?.filter(({ at }) => at < to);
      const { timeline, drift } = yield* replayUpTo(empty, log.slice(0, from), from, reached);
      const message = `The rules throw at event ${grouped(to)} of the recording (${String(first)}).`;
      return {
        timeline,
        drift: { from, to, ...drift, problem: { code: "fault", message } },
        skipped: log.slice(from, to).map((event) => ({ index: from, event })),
      };
    }
    throw error;
  }
}
