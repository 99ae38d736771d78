// Moving along the log and between its branches: seek, undo, redo, restart, and a debugger's edits.

import type { GameTypes } from "../game/game.js";
import { finishedAncestor, switchedTo, withLog } from "../history/branches.js";
import { firstLabel, type Branch, type Lineage } from "../log/branch.js";
import * as P from "../log/playthrough.js";
import * as T from "../log/timeline.js";
import { backwards, forwards, type Transition } from "../log/transitions.js";
import { makeWayFor, withoutOffer } from "./keeping.js";
import type { InPlay, NextInPlay } from "./model.js";
import { notified, withoutNotice } from "./notice.js";
import { isComputersMove } from "./opponent.js";
import { jump } from "./playing.js";
import { andThen } from "./step.js";

export const seek = <G extends GameTypes>(model: InPlay<G>, index: number): NextInPlay<G> =>
  jump(model, P.seek(model.board.playthrough, index), "seek");

export const adopt = <G extends GameTypes>(
  model: InPlay<G>,
  timeline: T.Timeline<G>,
  cursor: number,
  lineage: Lineage<G["event"]>,
): NextInPlay<G> => {
  const edited = { ...withLog(model.board.playthrough, timeline, lineage), isMovedIn: true };
  return jump(model, P.helped(P.seek(edited, cursor), "edit"), "edit");
};

/**
 * The finished game that the player has left to try another move in it. A game with a clock has
 * none, since whoever rewinds a crash does not want to be offered it again.
 */
export const endLeftBehind = <G extends GameTypes>(
  playthrough: P.Playthrough<G>,
): Branch<G> | undefined =>
  playthrough.timeline.game.clock || P.isOver(playthrough)
    ? undefined
    : finishedAncestor(playthrough);

export const toEnd = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> => {
  const { playthrough } = model.board;
  const finished = P.isLive(playthrough) && endLeftBehind(playthrough);
  return finished
    ? jump(withoutNotice(model), switchedTo(playthrough, finished), "resume")
    : seek(model, Infinity);
};

/** Moves the log's end along the longest timeline known, and keeps what lies beyond it for redo. */
const endingAt = <G extends GameTypes>(
  from: P.Playthrough<G>,
  length: number,
  whole = P.wholeOf(from),
): P.Playthrough<G> =>
  P.atEnd(from, T.truncate(whole, length), length < whole.length ? whole : undefined);

/** A file may log moves that change nothing; undo and redo pass over them, and over the computer's. */
const firstMove = <G extends GameTypes>(
  model: InPlay<G>,
  transitions: Iterable<Transition<G>>,
): number | undefined => {
  for (const { index, event, before, after } of transitions) {
    const isMove = model.declared.game.isMove(event) && before !== after;
    if (isMove && !isComputersMove(model, before)) return index;
  }
  return undefined;
};

export const undo = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> => {
  const { playthrough } = model.board;
  const { timeline, cursor } = playthrough;
  // With no move of the player's, undo goes to the setup, unless the computer would only move again from there.
  const start = isComputersMove(model, T.stateAt(timeline, 0)) ? cursor : 0;
  const lastMove = firstMove(model, backwards(timeline, cursor)) ?? start;
  if (lastMove === cursor) return [notified(model, "nothingToUndo"), []];
  return jump(notified(model, "undone"), P.helped(endingAt(playthrough, lastMove), "undo"), "undo");
};

/** With nothing undone, redo steps forward through the past. */
export const redo = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> => {
  const { playthrough } = model.board;
  const { timeline, cursor, restarted, undone = restarted?.timeline } = playthrough;
  if (!undone && P.isLive(playthrough)) return [notified(model, "nothingToRedo"), []];
  if (!undone) return seek(model, firstMove(model, forwards(timeline, cursor + 1)) ?? Infinity);
  const nextMove = firstMove(model, forwards(undone, timeline.length + 1)) ?? undone.length;
  const redone = P.helped(endingAt(playthrough, nextMove, undone), "undo");
  return jump(notified(withoutOffer(model), "redone"), redone, "redo");
};

/** Another try at the same board is another game, and the one that is left stays in the history. */
export const restart = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> => {
  const left = model.board.playthrough;
  if (!P.isPlayed(left)) return jump(notified(model, "restarted"), left, "restart");
  const again: P.Playthrough<G> = {
    ...P.anotherTry(left),
    label: firstLabel("fork"),
    rival: left.rival,
    restarted: { id: left.id, timeline: P.wholeOf(left) },
  };
  const [cleared, playthrough] = makeWayFor(model, again, "chosen");
  return andThen(cleared, (next) => jump(notified(next, "restarted"), playthrough, "restart"));
};
