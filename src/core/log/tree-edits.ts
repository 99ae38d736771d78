// Changes to a tree that are not play: a debugger's edits, lines loaded from storage, marks of help, and notes.

import { mergeHelp, type Help } from "./help.js";
import type { Line, LineOrigin } from "./line.js";
import type { Timeline } from "./timeline.js";
import { addHelp, startBranch, findLine, linesOf, nextLineIds, seek } from "./tree.js";
import { timelineStartsWith, switchToLine, withCurrentLine, type Tree } from "./tree.js";

export type TreeEdit =
  /** Puts any log on the board: as the line that has those events, or else as a new one. */
  | {
      readonly type: "adopt";
      readonly log: Timeline;
      readonly lineage: LineOrigin;
      readonly cursor: number;
    }
  | { readonly type: "addLines"; readonly lines: readonly Line[] }
  | { readonly type: "removeLine"; readonly id: string }
  /** Frees memory. Unlike a removal, it does not mean that the lines are unwanted. */
  | { readonly type: "unloadLines"; readonly ids: ReadonlySet<string> }
  | { readonly type: "addHelp"; readonly kind: Help }
  /** Sets or removes one feature's entry in the current line's `notes`. */
  | { readonly type: "note"; readonly name: string; readonly value?: unknown }
  | { readonly type: "detach"; readonly id: string; readonly at: number };

export const hasSameEvents = (a: Timeline, b: Timeline): boolean =>
  a.length === b.length && timelineStartsWith(a, b);

const switchToEditedLog = (tree: Tree, log: Timeline, { cause, at, skipped }: LineOrigin): Tree => {
  const lines = [tree.line, ...linesOf(tree)];
  const known =
    lines.find((line) => line.log === log) ?? lines.find((line) => hasSameEvents(line.log, log));
  if (!known) {
    // The new line may be finished already, and it must not look as if it had got there unedited.
    const help = mergeHelp(tree.line.help, ["edit"]);
    const edited = startBranch(tree, log, { cause, at, skipped });
    return { ...edited, line: { ...edited.line, help, hasLocalMoves: true } };
  }
  // Only a skip or a restore changes which events can be restored.
  const restorable = cause === "skip" || cause === "restore" ? skipped : known.skipped;
  const line = { ...known, head: known.log.length, skipped: restorable };
  return addHelp(switchToLine(tree, line), "edit");
};

/**
 * Gives a line a new identity, as a game of its own, because someone else has played on in the same
 * game after its first `at` events. They have seen what those moves lead to, which is as good as an
 * undo. If they shared no move, it is no more than a restart.
 */
export const detachLineAsNewGame = (tree: Tree, id: string, at: number): Tree => {
  const old = findLine(tree, id);
  if (!old) return tree;
  const { id: newId, gameId } = nextLineIds(tree);
  const withUndo = (help: readonly Help[]): readonly Help[] =>
    mergeHelp(help, at > 0 ? ["undo"] : []);
  const renamed: Line = {
    // The line may have reached its ending before the other's moves were known.
    ...{ ...old, help: withUndo(old.help), helpAtEnd: old.helpAtEnd && withUndo(old.helpAtEnd) },
    ...{ id: newId, gameId, parent: id, at, cause: at > 0 ? "fork" : old.cause },
  };
  const updated = (line: Line): Line =>
    line === old ? renamed : line.parent === id ? { ...line, parent: newId } : line;
  return {
    ...tree,
    count: tree.count + 1,
    line: updated(tree.line),
    others: tree.others.map(updated),
  };
};

/** If the head is on that line, it moves to the line that was left last. A tree's only line stays. */
export const withoutLine = (tree: Tree, id: string): Tree => {
  const rest = [...tree.others, tree.line].filter((line) => line.id !== id);
  const [last, others] = [rest.at(-1), rest.slice(0, -1)];
  if (!last || !findLine(tree, id)) return tree;
  return last === tree.line ? { ...tree, others } : withCurrentLine({ ...tree, others }, last);
};

export const applyEdit = (tree: Tree, edit: TreeEdit): Tree => {
  switch (edit.type) {
    case "adopt":
      return seek(switchToEditedLog(tree, edit.log, edit.lineage), edit.cursor);
    case "addLines": {
      const added = edit.lines.filter(({ id }) => !findLine(tree, id));
      return added.length > 0 ? { ...tree, others: [...added, ...tree.others] } : tree;
    }
    case "removeLine":
      return edit.id === tree.line.id ? tree : withoutLine(tree, edit.id);
    case "unloadLines":
      return { ...tree, others: tree.others.filter(({ id }) => !edit.ids.has(id)) };
    case "addHelp":
      return addHelp(tree, edit.kind);
    case "note":
      return {
        ...tree,
        line: { ...tree.line, notes: { ...tree.line.notes, [edit.name]: edit.value } },
      };
    case "detach":
      return detachLineAsNewGame(tree, edit.id, edit.at);
  }
};
