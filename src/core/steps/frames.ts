// Works out what the board shows on its way from one position of a log to another, in either direction.

import type { Steps } from "../element/declaration.js";
import { eventsOf } from "../log/timeline.js";
import type { Tree } from "../log/tree.js";
import type { Change } from "../session/actions.js";
import { isInPlay, type ShownStep } from "../session/session.js";
import { coveredSeat } from "../session/viewer.js";

/** The frames of one event: its steps, and last the position that it leads to. */
export type Frames = readonly ShownStep[];

/** By the cause of a change, the most events that it may cross and still be shown. An undo may cross many ticks. */
const MAX_EVENTS_SHOWN: Readonly<Record<string, number>> = {
  play: 1000,
  undo: 1000,
  redo: 1000,
  seek: 1,
};

/** For each event between the two trees that has steps: the state before it, its steps, and the state after it. */
const pathsBetween = (steps: Steps, earlier: Tree, later: Tree): (readonly unknown[])[] => {
  const { game } = later.timeline;
  const events = [...eventsOf(later.timeline, earlier.cursor, later.cursor)];
  let after = earlier.state;
  return events.flatMap((event, index) => {
    const before = after;
    after = index === events.length - 1 ? later.state : game.update(before, event);
    const between: unknown =
      before === after ? [] : game.withMath(() => steps(before, event, after));
    if (!Array.isArray(between)) throw new TypeError("steps must give a list of states.");
    return between.length > 0 ? [[before, ...Array.from<unknown>(between), after]] : [];
  });
};

/** A step that is already on the board would only be a pause, as the last one often is on the way back. */
const statesToShow = (path: readonly unknown[]): readonly unknown[] =>
  path.filter(
    (state, index) => index === path.length - 1 || (index > 0 && state !== path[index - 1]),
  );

/** The frames of each event that a change has crossed, or `undefined` if the board should jump. */
export const framesOf = ({ before, session, events }: Change): readonly Frames[] | undefined => {
  const { steps } = session.declaration;
  if (!steps || !isInPlay(before) || !isInPlay(session)) return undefined;
  const [was, now] = [before.board.tree, session.board.tree];
  if (now.timeline.game.isSeatsView) return undefined;
  const limits = events.flatMap((each) =>
    each.name === "game-change" ? (MAX_EVENTS_SHOWN[each.detail.cause] ?? -1) : [],
  );
  if (limits.length === 0) return [];
  const distance = Math.abs(now.cursor - was.cursor);
  // Behind the cover there is nobody whose view the steps could be drawn for.
  if (limits.some((limit) => distance > limit) || coveredSeat(before) !== undefined)
    return undefined;
  const paths =
    now.cursor < was.cursor
      ? pathsBetween(steps, now, was)
          .map((path) => path.toReversed())
          .reverse()
      : pathsBetween(steps, was, now);
  const from = { board: before.board, holder: before.holder };
  return paths.map((path) =>
    statesToShow(path).map((state) => ({ state, from, move: session.board.move })),
  );
};
