// When the computer should think. Its moves are logged like anyone's, so a replay never searches.

import type { ElementDeclaration } from "../element/declaration.js";
import type { Opponent } from "../game/game.js";
import type { Timeline } from "../log/timeline.js";
import { isLive, isOver } from "../log/tree.js";
import { isClockGoing } from "../session/clock.js";
import { seatToMove } from "../session/seats.js";
import { isInPlay, takesInput, type InPlay, type Session } from "../session/session.js";

/** A position in which it is the computer's move. */
export interface ComputersTurn extends Pick<ElementDeclaration, "chooseMove"> {
  readonly timeline: Timeline;
  readonly seat: number;
  readonly level: Opponent;
  /** Decides the computer's own chances. */
  readonly seed: string;
}

/** The computer may open a game before the first tick, unless the rules wait for an event of their own to start. */
const isPaused = (session: InPlay): boolean => {
  const { tree, clock } = session.board;
  const { clock: rules } = tree.timeline.game;
  if (clock.is === "suspended") return true;
  return rules !== undefined && !isClockGoing(session) && (tree.tally.steps > 0 || !!rules.start);
};

export const computersTurn = (session: Session): ComputersTurn | undefined => {
  if (!isInPlay(session) || !takesInput(session)) return undefined;
  const { tree } = session.board;
  if (tree.remote || !isLive(tree) || isOver(tree) || isPaused(session)) return undefined;
  const { timeline, state, line } = tree;
  const [seat, level] = [timeline.game.turn?.(state), seatToMove(session, state)];
  if (seat === undefined || level === "human") return undefined;
  const { chooseMove } = session.declaration;
  return { timeline, seat, level, chooseMove, seed: `${line.seed} ${timeline.length}` };
};
