// A plan is a room as one text. A cell is an index into it, so each row's `/` serves as a wall.

import { refuse, type Result } from "rewind-arcade/kit";

export const MAX_SIDE = 50;

export const cellsOf = (plan: string, marks: string): number[] =>
  [...plan].flatMap((mark, cell) => (marks.includes(mark) ? [cell] : []));

export const isWall = (plan: string, cell: number) => "#/".includes(plan[cell] ?? "#");
export const isGoal = (plan: string, cell: number) => ".*+".includes(plan[cell] ?? "#");

/** What is added to a cell to reach the one below it. */
export const rowOf = (plan: string) => plan.indexOf("/") + 1;

/** The cells that can be reached from `starts`, by steps that `canGo` allows. */
export const spread = (
  plan: string,
  starts: readonly number[],
  canGo: (to: number, by: number) => boolean,
): ReadonlySet<number> => {
  const found = new Set(starts);
  for (const cell of found) {
    for (const by of [-1, 1, -rowOf(plan), rowOf(plan)]) {
      if (!isWall(plan, cell + by) && canGo(cell + by, by)) found.add(cell + by);
    }
  }
  return found;
};

const counted = (count: number, one: string, many: string) =>
  `${count || "no"} ${count === 1 ? one : many}`;

export const faultInSize = (rows: readonly string[]): string | undefined => {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const [size, way] = width > MAX_SIDE ? [width, "wide"] : [rows.length, "tall"];
  return size > MAX_SIDE ? `is ${size} cells ${way}, and the most is ${MAX_SIDE}` : undefined;
};

const faultIn = (plan: string): string | undefined => {
  const rows = plan.split("/");
  const tooLarge = faultInSize(rows);
  if (tooLarge) return tooLarge;
  const [stray] = /[^-#@$.*+/]/u.exec(plan) ?? [];
  if (stray) {
    const row = rows.findIndex((each) => each.includes(stray)) + 1;
    return `has ${JSON.stringify(stray)} in row ${row}, where it takes only # @ + $ * . and the floor`;
  }
  if (rows.length < 2) return "has only one row";
  if (rows.some((row) => row.length !== rowOf(plan) - 1)) return "has rows of unequal length";
  const [porters = 0, boxes = 0, goals = 0] = ["@+", "$*", ".*+"].map(
    (marks) => cellsOf(plan, marks).length,
  );
  if (porters !== 1) return `has ${counted(porters, "porter", "porters")}, and it needs one`;
  if (boxes === goals) return undefined;
  return `has ${counted(boxes, "box", "boxes")} but ${counted(goals, "goal", "goals")}`;
};

/** `name` is what a refusal calls the plan. */
export const checkPlan = (plan: string, name = "The plan"): Result<string> => {
  const fault = faultIn(plan);
  return fault ? refuse("invalid", `${name} ${fault}.`) : { _tag: "Right", right: plan };
};
