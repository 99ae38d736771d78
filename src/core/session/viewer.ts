// Whose eyes the board is drawn for, in a game with `playerView`. Where several people share the
// device, the board is covered until the next of them says that they have it.

import { isEndState } from "../game/game.js";
import { allSeats, peopleIn, type Seats } from "../log/seats.js";
import { addHelp, turnOf, type Tree } from "../log/tree.js";
import { isInPlay, treeOf, withBoard, type Session } from "./session.js";

export interface Viewer {
  readonly seat: number;
  readonly isCovered: boolean;
}

/**
 * The viewer is the person whose turn it is. While the computer moves, whoever holds the device goes
 * on watching. Online it is the device's own seat. There is no viewer in a game that hides nothing.
 */
export const viewerOf = (tree: Tree, seats: Seats, holder?: number): Viewer | undefined => {
  const { timeline, remote } = tree;
  const { game } = timeline;
  if (!game.playerView) return undefined;
  const isGoingOn = !isEndState(game, timeline.end.state);
  if (remote) return { seat: remote.seat ?? 0, isCovered: remote.seat === undefined && isGoingOn };
  const people = peopleIn(allSeats(timeline, seats));
  const turn = turnOf(tree);
  const seat =
    [turn, holder].find((each) => each !== undefined && people.includes(each)) ?? people[0] ?? 0;
  // Once a game has ended, its players may look back through it together.
  const isSecret = people.length > 1 && isGoingOn;
  return { seat, isCovered: isSecret && seat !== holder };
};

/** The seat whose view is behind the cover, if the board is covered. */
export const coveredSeat = (session: Session): number | undefined => {
  const tree = treeOf(session);
  const viewer = tree && viewerOf(tree, session.seats, session.holder);
  return viewer?.isCovered ? viewer.seat : undefined;
};

/**
 * The person who may lift the cover. While the computer is to move there is none, or a press meant for one
 * person could land just after the turn had passed to another.
 */
export const seatToUncover = (session: Session): number | undefined => {
  const [seat, tree] = [coveredSeat(session), treeOf(session)];
  return !tree?.remote && seat === tree?.timeline.game.turn?.(tree.state) ? seat : undefined;
};

/** The cover is not up until the last move has been shown, and a key that is pressed before then must not lift it. */
export const uncover = (session: Session): Session =>
  session.step ? session : { ...session, holder: seatToUncover(session) ?? session.holder };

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

/** A debugger shows every secret, so to have one open on an unfinished game counts as a hint. */
export const withPeekNoted = (session: Session): Session => {
  if (!session.isInspected || !isInPlay(session)) return session;
  const { tree } = session.board;
  const { game, end } = tree.timeline;
  // A server keeps the other seats' secrets to itself.
  const hasSecrets = game.playerView && !(tree.remote && game.turn);
  const noted = hasSecrets && !isEndState(game, end.state) ? addHelp(tree, "hint") : tree;
  return noted === tree ? session : withBoard(session, { tree: noted });
};
