// Changes to a tree that are not play: a debugger's edits, lines loaded from storage, marks of help, and notes.

import { mergeHelp, type Help } from "./help.js";
import { asGameOfItsOwn, type Line, type LineOrigin } from "./line.js";
import type { Timeline } from "./timeline.js";
import { addHelp, startBranch, findLine, linesOf, seek } from "./tree.js";
import { timelineStartsWith, switchToLine, type Remote, type Tree } from "./tree.js";

export type TreeEdit =
  /** Puts any log on the board: as the line that has those events, or else as a new one. */
  | {
      readonly type: "adopt";
      readonly log: Timeline;
      readonly lineage: LineOrigin;
      readonly cursor: number;
    }
  | { readonly type: "addLines"; readonly lines: readonly Line[] }
  /** The line that the head is on stays. */
  | { readonly type: "removeLines"; readonly ids: readonly string[] }
  | { readonly type: "addHelp"; readonly kind: Help }
  /** Sets or removes one feature's entry in the current line's `notes`. */
  | { readonly type: "note"; readonly name: string; readonly value?: unknown }
  | { readonly type: "setRemote"; readonly remote: Remote }
  /** Makes a line a game of its own; see `asGameOfItsOwn`. */
  | { readonly type: "detach"; readonly id: string; readonly newId: string; readonly at: number };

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

const detachLine = (tree: Tree, id: string, newId: string, at: number): Tree => {
  // Each of several writes may report the same conflict.
  if (!findLine(tree, id) || findLine(tree, newId)) return tree;
  const updated = (line: Line): Line => {
    if (line.id === id) return asGameOfItsOwn(line, newId, at);
    return line.parent === id ? { ...line, parent: newId } : line;
  };
  return { ...tree, line: updated(tree.line), others: tree.others.map(updated) };
};

export const applyEdit = (tree: Tree, edit: TreeEdit): Tree => {
  switch (edit.type) {
    case "adopt":
      return seek(switchToEditedLog(tree, edit.log, edit.lineage), edit.cursor);
    case "addLines": {
      const added = edit.lines.filter(({ id }) => !findLine(tree, id));
      return added.length > 0 ? { ...tree, others: [...added, ...tree.others] } : tree;
    }
    case "removeLines":
      return { ...tree, others: tree.others.filter(({ id }) => !edit.ids.includes(id)) };
    case "addHelp":
      return addHelp(tree, edit.kind);
    case "note":
      return {
        ...tree,
        line: { ...tree.line, notes: { ...tree.line.notes, [edit.name]: edit.value } },
      };
    case "setRemote":
      return { ...tree, remote: edit.remote };
    case "detach":
      return detachLine(tree, edit.id, edit.newId, edit.at);
  }
};
