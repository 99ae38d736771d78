// Two quick signs that a box can never reach a goal. They spare the solver most of its search.

import { cellsOf, isGoal, isWall, rowOf, spread } from "./plan.js";

/** The cells from which a box could be pushed to a goal, if it were alone in the room. */
export const liveCellsOf = (plan: string): ReadonlySet<number> =>
  // This pulls a box away from each goal, which needs room for the porter beyond it.
  spread(plan, cellsOf(plan, ".*+"), (to, by) => !isWall(plan, to + by));

interface Room {
  readonly plan: string;
  readonly live: ReadonlySet<number>;
  readonly boxes: readonly number[];
}

/** In a square of four walls or boxes, nothing can move. */
const isFrozen = ({ plan, boxes }: Room, box: number): boolean => {
  const isSolid = (cell: number) => isWall(plan, cell) || boxes.includes(cell);
  const row = rowOf(plan);
  return [-1, 1].some(
    (across) =>
      isSolid(box + across) &&
      [-row, row].some((down) => isSolid(box + down) && isSolid(box + across + down)),
  );
};

export const hasStuckBox = (room: Room): boolean =>
  room.boxes.some((box) => !isGoal(room.plan, box) && (!room.live.has(box) || isFrozen(room, box)));
