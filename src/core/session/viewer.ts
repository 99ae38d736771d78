// Whose eyes the board is drawn for, in a game with `playerView`. Where several people share the
// device, the board is covered until the next of them says that they have it.

import { isEndState } from "../game/game.js";
import { allSeats, peopleIn, type Seats } from "../log/seats.js";
import { isOver, type Tree } from "../log/tree.js";
import { treeOf, type Session } from "./session.js";

export interface Viewer {
  readonly seat: number;
  readonly isCovered: boolean;
}

/**
 * The viewer is the person whose turn it is. While the computer moves, whoever holds the device goes
 * on watching. There is no viewer in a game that hides nothing.
 */
export const viewerOf = (tree: Tree, seats: Seats, holder?: number): Viewer | undefined => {
  const { timeline, state } = tree;
  const { game } = timeline;
  if (!game.playerView) return undefined;
  const people = peopleIn(allSeats(timeline, seats));
  const turn = isOver(tree) ? undefined : game.turn?.(state);
  const seat =
    [turn, holder].find((each) => each !== undefined && people.includes(each)) ?? people[0] ?? 0;
  // Once a game has ended, its players may look back through it together.
  const isSecret = people.length > 1 && !isEndState(game, timeline.end.state);
  return { seat, isCovered: isSecret && seat !== holder };
};

/** The seat that the cover is waiting for, if the board is covered. */
export const coveredSeat = (session: Session): number | undefined => {
  const tree = treeOf(session);
  const viewer = tree && viewerOf(tree, session.seats, session.holder);
  return viewer?.isCovered ? viewer.seat : undefined;
};

/** The cover is not up until the last move has been shown, and a key that is pressed before then must not lift it. */
export const uncover = (session: Session): Session =>
  session.step ? session : { ...session, holder: coveredSeat(session) ?? session.holder };

/**
 * Once the cover is up or another game has come, the device may be in anyone's hands. So an undo by
 * the next person does not show them the last one's hand.
 */
export const withoutStaleHolder = (before: Session, session: Session): Session => {
  const [was, tree] = [treeOf(before), treeOf(session)];
  if (session.holder === undefined || (was === tree && before.seats === session.seats))
    return session;
  const isStale = was?.line.gameId !== tree?.line.gameId || coveredSeat(session) !== undefined;
  return isStale ? { ...session, holder: undefined } : session;
};
