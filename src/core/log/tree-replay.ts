import { isLeft, right } from "fp-ts/Either";
import type { Result } from "../game/problem.js";
import type { Work } from "../game/work.js";
import type { Line } from "./line.js";
import type { Rerunner } from "./rerun.js";
import { withLine, type Tree } from "./tree.js";

/** Plays each line again under other rules. It fails only if they cannot begin from the setup. */
export function* replayTree(tree: Tree, rerun: Rerunner): Work<Result<Tree>> {
  const lines: Line[] = [];
  for (const line of [tree.line, ...tree.others]) {
    const result = yield* rerun(line.log);
    if (isLeft(result)) return result;
    lines.push({ ...line, log: result.right.timeline, breakdown: result.right.breakdown });
  }
  const [line = tree.line, ...others] = lines;
  return right(withLine({ ...tree, others }, line));
}
