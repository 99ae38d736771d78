// The computer as side 1 of a game for two. Its moves are logged like anyone's, so a replay never searches.

import type { GameTypes, Opponent } from "../game/game.js";
import {
  helped,
  isLive,
  isOver,
  isPlayed,
  statusOf,
  type Playthrough,
} from "../log/playthrough.js";
import { forwards } from "../log/transitions.js";
import { isInPlay, takesInput, withBoard, type InPlay, type Model, type Next } from "./model.js";

/** Whether the move in this position is the computer's to make. */
export const isComputersMove = <G extends GameTypes>(
  { declared, settings }: Model<G>,
  state: G["state"],
): boolean => settings.opponent !== undefined && declared.game.turn?.(state) === 1;

/** The player has no say while it is the computer's move, in the past any more than now. */
export const takesMoves = <G extends GameTypes>(model: Model<G>): boolean => {
  if (!isInPlay(model) || !takesInput(model)) return false;
  const { playthrough } = model.board;
  return (
    model.settings.opponent === undefined ||
    isOver(playthrough) ||
    !isComputersMove(model, playthrough.state)
  );
};

/** A position for the computer to think about. It stops as soon as the model names another, or none. */
export interface Thought<G extends GameTypes> {
  readonly playthrough: Playthrough<G>;
  readonly level: Opponent;
}

export const thoughtOf = <G extends GameTypes>(model: Model<G>): Thought<G> | undefined => {
  const { opponent: level } = model.settings;
  if (!level || !isInPlay(model) || !takesInput(model) || takesMoves(model)) return undefined;
  const { playthrough, clock } = model.board;
  return isLive(playthrough) && clock.is !== "suspended" ? { playthrough, level } : undefined;
};

/** The status as the people at the device feel it. If two of them share it, either one's win is a win. */
export const feltStatus = <G extends GameTypes>(playthrough: Playthrough<G>): string => {
  const winner = playthrough.timeline.game.winner?.(playthrough.state);
  if (winner === undefined) return statusOf(playthrough);
  return winner === 1 && playthrough.opponent ? "lost" : "won";
};

const hasSideOneMoved = <G extends GameTypes>({ timeline }: Playthrough<G>): boolean => {
  for (const { before } of forwards(timeline, 0))
    if (timeline.game.turn?.(before) === 1) return true;
  return false;
};

/**
 * The game as one against this opponent. A recording names only one, so if side 1 has already been
 * played by another, the game counts as edited.
 */
export const facing = <G extends GameTypes>(
  playthrough: Playthrough<G>,
  opponent: Opponent | undefined,
): Playthrough<G> =>
  playthrough.opponent === opponent
    ? playthrough
    : { ...(hasSideOneMoved(playthrough) ? helped(playthrough, "edit") : playthrough), opponent };

/** A game that has not begun is against the element's opponent. Any other keeps its own until it is played on. */
export const nameOpponent = <G extends GameTypes>(model: Model<G>): Next<G> => {
  if (!isInPlay(model)) return [model, []];
  const { playthrough } = model.board;
  const { opponent } = model.settings;
  return playthrough.opponent === opponent || isPlayed(playthrough)
    ? [model, []]
    : [withBoard(model, { playthrough: facing(playthrough, opponent) }), []];
};

/** A host may make the computer's move for it, but the recording must not then pass for a game against the computer. */
export const standingIn = <G extends GameTypes>(model: InPlay<G>, event: G["event"]): InPlay<G> => {
  const { playthrough } = model.board;
  const { state, timeline } = playthrough;
  return isComputersMove(model, state) && timeline.game.update(state, event) !== state
    ? withBoard(model, { playthrough: helped(playthrough, "edit") })
    : model;
};
