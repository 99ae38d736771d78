// What a change of the rules has done to a game: where each branch first differs.

import { sameJson } from "../game/equality.js";
import type { Game } from "../game/game.js";
import type { Work } from "../game/work.js";
import { rulesToRerun } from "../log/recording.js";
import type { ReplayBreakdown } from "../log/rerun.js";
import { hasEvents, linesOf, type Tree } from "../log/tree.js";
import { eventsOf, stateAt, type Timeline } from "../log/timeline.js";
import { hasJumpedToPosition, type Change } from "../session/actions.js";
import { treeOf } from "../session/session.js";
import { commonPrefixLength } from "./log.js";
import type { InspectionState } from "./model.js";
import { isDeepEqual } from "./values.js";

/** A change of the rules that the debugger has seen. */
export interface RulesChange {
  /** The last rules that could play the whole game. The new ones are compared with these. */
  readonly oldRules: Game;
  readonly treeId: string;
  /** The logs to compare, as the new rules play them, with the current line's first. */
  readonly logs: readonly Timeline[];
  /** Whether the new rules cannot begin the game, or fail in one of its lines. */
  readonly isBroken: boolean;
}

/** The first position of a log at which the old rules and the new show different snapshots. */
export interface RulesDifference {
  readonly timeline: Timeline;
  readonly cursor: number;
  /** There is none where the old rules cannot play that far. */
  readonly before?: object;
  readonly after: object;
}

function* findRulesDifference(
  was: Game,
  timeline: Timeline,
  end: number,
): Work<RulesDifference | undefined> {
  const { game, setup } = timeline;
  let cursor = 0;
  const at = (before?: object): RulesDifference => ({
    timeline,
    cursor,
    before,
    after: game.snapshot(stateAt(timeline, cursor)),
  });
  try {
    let [state, now] = [was.init(setup), stateAt(timeline, 0)];
    if (!isDeepEqual(was.snapshot(state), game.snapshot(now))) return at(was.snapshot(state));
    for (const event of eventsOf(timeline, 0, end)) {
      cursor++;
      [state, now] = [was.update(state, event), game.update(now, event)];
      const [before, after] = [was.snapshot(state), game.snapshot(now)];
      // `sameJson` is quick, but counts a different order of fields as a difference, so `isAlike` confirms it.
      if (!sameJson(before, after) && !isDeepEqual(before, after)) return at(before);
      yield;
    }
    return undefined;
  } catch {
    // The new rules have played this far already, so it is the old ones that have thrown.
    return at();
  }
}

/**
 * Finds the first of these positions that a log passes through. A fork that is made after such a
 * position finds it too.
 */
const firstPositionOnLog = <Place extends { readonly timeline: Timeline }>(
  places: readonly Place[],
  timeline: Timeline,
  cursorOf: (place: Place) => number,
): Place | undefined =>
  places.find(
    (each) =>
      each.timeline.setup === timeline.setup &&
      commonPrefixLength(each.timeline, timeline) >= cursorOf(each),
  );

export const rulesDifferenceOnLog = (
  differences: readonly RulesDifference[] = [],
  timeline: Timeline,
): RulesDifference | undefined => firstPositionOnLog(differences, timeline, ({ cursor }) => cursor);

/** The first event of a log that the present rules cannot play, if there is one. */
export const firstUnplayableEvent = (
  tree: Tree,
  timeline: Timeline,
): ReplayBreakdown | undefined => {
  const breakdowns = [tree.line, ...tree.others].flatMap(({ log, breakdown }) =>
    breakdown ? [{ ...breakdown, timeline: log }] : [],
  );
  return firstPositionOnLog(breakdowns, timeline, ({ index }) => index + 1);
};

/** Finds the first difference in each log, as far as the new rules can play it. */
export function* compareRules(
  { oldRules, logs }: RulesChange,
  tree: Tree,
): Work<readonly RulesDifference[]> {
  const differences: RulesDifference[] = [];
  for (const timeline of logs) {
    if (rulesDifferenceOnLog(differences, timeline)) continue;
    const was = rulesToRerun(oldRules, timeline);
    const end = firstUnplayableEvent(tree, timeline)?.index ?? timeline.length;
    const found = yield* findRulesDifference(was, timeline, end);
    if (found) differences.push(found);
  }
  return differences;
}

/** Notes a change of the rules, and forgets the last one when another board takes the place of its own. */
export const rulesChangeAfter = (
  last: RulesChange | undefined,
  change: Change,
): RulesChange | undefined => {
  const { action, before, session } = change;
  const [oldTree, tree] = [treeOf(before), treeOf(session)];
  // New rules that cannot begin the game leave no tree, and the rules after them start from none.
  const treeId = (tree ?? oldTree)?.id;
  const known = treeId === undefined || treeId === last?.treeId ? last : undefined;
  // A definition in which only the view is new leaves the tree as it was.
  if (action.type !== "declare" || tree === oldTree || treeId === undefined) return known;

  const lines = tree ? [tree.line, ...linesOf(tree)] : [];
  // If nothing has been played and the board looks as it did, there is nothing to report.
  const isSilent = tree && !hasEvents(tree) && !hasJumpedToPosition(change);
  return {
    oldRules: known?.isBroken ? known.oldRules : before.declaration.game,
    treeId,
    logs: isSilent ? [] : [...new Set(lines.map(({ log }) => log))],
    isBroken: !tree || lines.some(({ breakdown }) => breakdown),
  };
};

/** Starts the job that compares the old rules with the new, if this revision has not been compared yet. */
export const withRulesChange = (
  inspection: InspectionState,
  revision?: RulesChange,
): InspectionState => {
  if (revision === inspection.revision) return inspection;
  const { tree } = inspection;
  return {
    ...inspection,
    revision,
    // An import that is under way is being replayed under the old rules, so it is cancelled.
    importing: revision ? undefined : inspection.importing,
    differences: undefined,
    explaining: revision?.logs.length
      ? { type: "explain", timeline: tree.timeline, revision, tree }
      : undefined,
  };
};
