// When the computer should think. Its moves are logged like anyone's, so a replay never searches.

import type { Opponent } from "../game/game.js";
import type { Timeline } from "../log/timeline.js";
import { isLive, isOver } from "../log/tree.js";
import { seatToMove } from "../session/seats.js";
import { isInPlay, takesInput, type Session } from "../session/session.js";

/** A position in which it is the computer's move. */
export interface ComputersTurn {
  readonly timeline: Timeline;
  readonly level: Opponent;
  readonly seed?: string;
}

export const computersTurn = (session: Session): ComputersTurn | undefined => {
  if (!isInPlay(session) || !takesInput(session)) return undefined;
  const { tree, clock } = session.board;
  if (!isLive(tree) || clock.is === "suspended" || isOver(tree)) return undefined;
  const level = seatToMove(session, tree.state);
  return level === "human" ? undefined : { timeline: tree.timeline, level, seed: tree.line.seed };
};
