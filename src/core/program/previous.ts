import { isSameSetup, type GameTypes } from "../game/game.js";
import { isOver, type Playthrough } from "../log/playthrough.js";
import { sharedEvents, type Timeline } from "../log/timeline.js";

// The game that was last replaced is kept, so that the player can bring it back.

export interface Model<G extends GameTypes> {
  readonly playthrough?: Playthrough<G>;
  /** Until the player moves, the notice offers it. */
  readonly isOnOffer?: boolean;
}

/** All that was played, including what has been undone. */
const wholeOf = <G extends GameTypes>({ undone, timeline }: Playthrough<G>): Timeline<G> =>
  undone ?? timeline;

export const isPlayed = <G extends GameTypes>(playthrough: Playthrough<G>): boolean =>
  wholeOf(playthrough).length > 0;

/** A game with no moves on it does not push out one that has some, nor a restarted game its own past. */
export const replacing = <G extends GameTypes>(
  { playthrough: kept }: Model<G>,
  left: Playthrough<G> | undefined,
): Model<G> => {
  const isRestartOfKept = left?.timeline.length === 0 && left.undone === kept?.timeline;
  const playthrough = left && isPlayed(left) && !isRestartOfKept ? left : kept;
  return { playthrough, isOnOffer: playthrough !== undefined };
};

/** A game that had ended is kept only until the next one is played, and any other until that ends. */
export const movingOn = <G extends GameTypes>(model: Model<G>, now: Playthrough<G>): Model<G> => {
  const { playthrough } = model;
  if (!playthrough) return model;
  return isOver(playthrough) || isOver(now) ? {} : { playthrough };
};

/** Going back to a game is an undo, if the player has since seen more of its board or had help on it. */
export const returnedTo = <G extends GameTypes>(
  earlier: Playthrough<G>,
  ...since: readonly (Playthrough<G> | undefined)[]
): Playthrough<G> => {
  const { game, setup } = earlier.timeline;
  const isUndo = since.some(
    (later) =>
      later &&
      later.timeline !== earlier.timeline &&
      isSameSetup(game, later.timeline.setup, setup) &&
      (later.assisted || sharedEvents(wholeOf(later), earlier.timeline) < wholeOf(later).length),
  );
  return isUndo ? { ...earlier, assisted: true } : earlier;
};
