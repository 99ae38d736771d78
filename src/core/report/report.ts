// A problem report: a few lines for a person to read, and a recording that plays up to the problem.

import { tryCatch, toUndefined } from "fp-ts/Option";
import { hashOf } from "../log/checks.js";
import { toRuns } from "../log/events.js";
import type { SnapshotCheck } from "../log/recording.js";
import { eventsOf, stateAt, type Timeline } from "../log/timeline.js";
import { recordingOf } from "../log/tree-file.js";
import { treeOf, type Session } from "../session/session.js";

/** Where the game is being played. */
export interface Surroundings {
  readonly page: string;
  readonly browser: string;
}

/** Two are enough to show that the game plays differently for its maker. The fault may be in the snapshot itself. */
const checksAtEnds = (timeline: Timeline, length: number): SnapshotCheck[] =>
  [...new Set([0, length])].flatMap((at) => {
    const check = tryCatch(() => ({
      at,
      hash: hashOf(timeline.game.snapshot(stateAt(timeline, at))),
    }));
    return toUndefined(check) ?? [];
  });

/** A mail program may break a line at a space, and a backtick could end the code fence. */
const unbreakable = (json: string): string =>
  json.replaceAll(" ", "\\u0020").replaceAll("`", "\\u0060");

/** The log does not have an event that made the rules throw, so the report adds it. It leaves out the player's name. */
export const reportOn = (session: Session, { page, browser }: Surroundings): string | undefined => {
  const { problem, failedPlay } = session.notice ?? {};
  const tree = failedPlay?.tree ?? treeOf(session);
  if (!tree) return undefined;
  const length = failedPlay ? tree.cursor : tree.timeline.length;
  const events = toRuns(eventsOf(tree.timeline, 0, length));
  const recording = {
    ...recordingOf(tree, undefined, failedPlay ? [...events, failedPlay.run] : events),
    player: undefined,
    checks: checksAtEnds(tree.timeline, length),
  };
  const lines = [
    `Problem report for ${recording.game}`,
    ...(problem ? [`Problem: ${problem.message}`] : []),
    `Page: ${page}`,
    `Browser: ${browser}`,
    "```json",
    unbreakable(JSON.stringify(recording)),
    "```",
  ];
  return `${lines.join("\n")}\n`;
};
