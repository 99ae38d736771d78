// What a change of the rules has done to a game: where each branch first goes another way.

import { rulesFor } from "../game/edition.js";
import { sameJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import type { Work } from "../game/work.js";
import { allBranches } from "../history/branches.js";
import { isPlayed, wholeOf } from "../log/playthrough.js";
import { eventsOf, stateAt } from "../log/timeline.js";
import type { Revision as RevisionOf } from "../session/model.js";
import { sharedLength, type Timeline } from "./log.js";
import type { Inspection } from "./model.js";
import { isAlike } from "./values.js";

export type Revision = RevisionOf<GameTypes>;

/** The first position of a log at which the old rules and the new show different snapshots. */
export interface Difference {
  readonly timeline: Timeline;
  readonly cursor: number;
  /** There is none where the old rules cannot play that far. */
  readonly before?: object;
  readonly after: object;
}

function* differing(
  was: Game<GameTypes>,
  timeline: Timeline,
  end: number,
): Work<Difference | undefined> {
  const { game, setup } = timeline;
  let cursor = 0;
  const at = (before?: object): Difference => ({
    timeline,
    cursor,
    before,
    after: game.snapshot(stateAt(timeline, cursor)),
  });
  try {
    let [state, now] = [was.init(setup), stateAt(timeline, 0)];
    if (!isAlike(was.snapshot(state), game.snapshot(now))) return at(was.snapshot(state));
    for (const event of eventsOf(timeline, 0, end)) {
      cursor++;
      [state, now] = [was.update(state, event), game.update(now, event)];
      const [before, after] = [was.snapshot(state), game.snapshot(now)];
      // The quick test settles nearly all, but to it the order of the fields is a difference.
      if (!sameJson(before, after) && !isAlike(before, after)) return at(before);
      yield;
    }
    return undefined;
  } catch {
    // The new rules have played this far already, so it is the old ones that have thrown.
    return at();
  }
}

/** The first of these places that a log passes through. So a later fork inherits its parent's. */
const placeOn = <Place extends { readonly timeline: Timeline }>(
  places: readonly Place[],
  timeline: Timeline,
  cursorOf: (place: Place) => number,
): Place | undefined =>
  places.find(
    (each) =>
      each.timeline.setup === timeline.setup &&
      sharedLength(each.timeline, timeline) >= cursorOf(each),
  );

export const differenceOn = (
  differences: readonly Difference[] = [],
  timeline: Timeline,
): Difference | undefined => placeOn(differences, timeline, ({ cursor }) => cursor);

export const breakdownOn = (
  revision: Revision | undefined,
  timeline: Timeline,
): Revision["breakdowns"][number] | undefined =>
  placeOn(revision?.breakdowns ?? [], timeline, ({ index }) => index + 1);

/** Finds the first difference in each of these logs, as far as the new rules can play it. */
export function* comparingRules(
  revision: Revision,
  logs: readonly Timeline[],
): Work<readonly Difference[]> {
  const differences: Difference[] = [];
  for (const timeline of logs) {
    if (differenceOn(differences, timeline)) continue;
    const was = rulesFor(revision.was, { edition: timeline.game.edition });
    const end = breakdownOn(revision, timeline)?.index ?? timeline.length;
    const found = yield* differing(was, timeline, end);
    if (found) differences.push(found);
  }
  return differences;
}

/** Starts on a change of the rules that is new to the debugger, and forgets one of another game. */
export const withRevision = (inspection: Inspection, latest?: Revision): Inspection => {
  const { playthrough, tries = [] } = inspection;
  const revision = latest?.playthrough.id === playthrough.id ? latest : undefined;
  if (revision === inspection.revision) return inspection;
  // A file that is being imported is being replayed under the old rules.
  const cleared = {
    ...inspection,
    revision,
    importing: undefined,
    differences: undefined,
    explaining: undefined,
  };
  // A game with no moves that looks as it did has nothing to tell.
  if (!revision || (!isPlayed(revision.playthrough) && revision.isSame)) return cleared;
  const timeline = wholeOf(revision.playthrough);
  const others = [revision.playthrough, ...tries].flatMap(allBranches).map((each) => each.timeline);
  const logs = [...new Set([timeline, ...others])];
  return { ...cleared, explaining: { type: "explain", timeline, revision, logs } };
};
