import { isLeft, right } from "fp-ts/Either";
import type { Result } from "../game/problem.js";
import type { Work } from "../game/work.js";
import type { Line } from "./line.js";
import type { LogRerunner } from "./rerun.js";
import { withCurrentLine, type Tree } from "./tree.js";

/** Plays each line again under other rules. It fails only if they cannot begin from the setup. */
export function* replayTreeUnderNewRules(tree: Tree, rerun: LogRerunner): Work<Result<Tree>> {
  const lines: Line[] = [];
  for (const line of [tree.line, ...tree.others]) {
    const result = yield* rerun(line.log);
    if (isLeft(result)) return result;
    lines.push({ ...line, log: result.right.timeline, breakdown: result.right.breakdown });
  }
  const [line = tree.line, ...others] = lines;
  return right(withCurrentLine({ ...tree, others }, line));
}
