// The game that was last replaced is kept, so that the player can bring it back.

import { isSameSetup, type GameTypes } from "../game/game.js";
import { stayingWithBoard, type Help } from "../log/help.js";
import { helped, isOver, isPlayed, wholeOf, type Playthrough } from "../log/playthrough.js";
import { sharedEvents } from "../log/timeline.js";

export interface Previous<G extends GameTypes> {
  readonly playthrough?: Playthrough<G>;
  /** Until the player moves, the notice offers it. */
  readonly isOnOffer?: boolean;
}

/**
 * Keeps the game that is being left. Games with no moves are skipped, so that pressing New twice,
 * or Restart and then New, does not hide the player's real game.
 */
export const afterReplacing = <G extends GameTypes>(
  { playthrough: kept }: Previous<G>,
  left: Playthrough<G> | undefined,
): Previous<G> => {
  const isRestartOfKept = left?.timeline.length === 0 && left.undone === kept?.timeline;
  const playthrough = left && isPlayed(left) && !isRestartOfKept ? left : kept;
  return { playthrough, isOnOffer: playthrough !== undefined };
};

/** A game that had ended is kept only until the next one is played, and any other until that ends. */
export const afterMove = <G extends GameTypes>(
  previous: Previous<G>,
  now: Playthrough<G>,
): Previous<G> => {
  const { playthrough } = previous;
  if (!playthrough) return previous;
  return isOver(playthrough) || isOver(now) ? {} : { playthrough };
};

/** To go back to a game is an undo if the player has since played further on its board. */
export const returnedTo = <G extends GameTypes>(
  earlier: Playthrough<G>,
  ...since: readonly (Playthrough<G> | undefined)[]
): Playthrough<G> => {
  const { game, setup } = earlier.timeline;
  const learnt = since.flatMap((later): readonly Help[] => {
    if (!later || !isSameSetup(game, later.timeline.setup, setup)) return [];
    const hasSeenMore =
      later.timeline !== earlier.timeline &&
      sharedEvents(wholeOf(later), earlier.timeline) < wholeOf(later).length;
    return [...stayingWithBoard(later.help), ...(hasSeenMore ? (["undo"] as const) : [])];
  });
  return helped(earlier, ...learnt);
};
