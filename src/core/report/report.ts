// A problem report: a few lines for a person to read, and a recording that plays up to the problem.

import { toRuns } from "../log/events.js";
import { checksOf } from "../log/format.js";
import { eventsOf } from "../log/timeline.js";
import { checkableOf, recordingOf } from "../log/tree-file.js";
import { treeOf, type Session } from "../session/session.js";

/** Where the game is being played. */
export interface Surroundings {
  readonly page: string;
  readonly browser: string;
}

/** A check at each end is enough to show that the game replays differently for its author, and keeps the report short. */
const CHECKS = 2;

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
    checks: checksOf(checkableOf(tree.timeline, length), CHECKS),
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
