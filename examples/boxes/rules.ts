import { accepting, defineGame, object, oneOf, variants } from "rewind-arcade/kit";
import { levels } from "./levels.js";

const WAYS = ["left", "up", "down", "right"] as const;
type Way = (typeof WAYS)[number];

const going = (to: Way) => ({ type: "step", to }) as const;
export const STEPS = [going("left"), going("up"), going("down"), going("right")] as const;

export interface State {
  /** The plan as it was dealt. A cell is an index into it, so each row's `/` serves as a wall. */
  readonly plan: string;
  readonly porter: number;
  readonly boxes: readonly number[];
}

export const cellsOf = (plan: string, marks: string): number[] =>
  [...plan].flatMap((mark, cell) => (marks.includes(mark) ? [cell] : []));

const isPlan = (plan: unknown): plan is string =>
  typeof plan === "string" &&
  /^[-#@$.*+]{1,16}(\/[-#@$.*+]{1,16}){1,15}$/.test(plan) &&
  plan.split("/").every((row) => row.length === plan.indexOf("/")) &&
  cellsOf(plan, "@+").length === 1 &&
  cellsOf(plan, "$").length === cellsOf(plan, ".+").length;

const plan = accepting("equal rows, with one porter and a goal for each box", isPlan);

export const isGoal = ({ plan }: State, cell: number) => ".*+".includes(plan[cell] ?? "#");
const stored = (state: State) => state.boxes.filter((box) => isGoal(state, box)).length;

const step = (state: State, to: Way): State => {
  const row = state.plan.indexOf("/") + 1;
  const by = { left: -1, up: -row, down: row, right: 1 }[to];
  const isWall = (cell: number) => "#/".includes(state.plan[cell] ?? "#");
  const [porter, beyond] = [state.porter + by, state.porter + 2 * by];
  if (isWall(porter)) return state;
  if (!state.boxes.includes(porter)) return { ...state, porter };
  if (isWall(beyond) || state.boxes.includes(beyond)) return state;
  return { ...state, porter, boxes: state.boxes.map((box) => (box === porter ? beyond : box)) };
};

const PACK = Object.values(levels);

export const boxes = defineGame({
  name: "boxes",
  setup: object({ plan }),
  event: variants({ step: { to: oneOf(WAYS) } }),
  defaults: { plan: undefined },
  options: object({}, { plan }),
  deal: (random, { plan }) => (plan ? { plan } : (PACK[random.below(PACK.length)] ?? levels.pair)),
  init: ({ plan }): State => ({ plan, porter: plan.search(/[@+]/), boxes: cellsOf(plan, "$*") }),
  update: (state, { to }) => step(state, to),
  // The boxes are sorted, so that the solver does not tell one from another.
  snapshot: (state) => ({
    status: stored(state) === state.boxes.length ? "won" : "playing",
    porter: state.porter,
    boxes: state.boxes.toSorted((a, b) => a - b),
  }),
  moves: () => STEPS,
  score: (state) => stored(state),
  moments: (before, _, after) => (after.boxes === before.boxes ? [] : [{ type: "pushed" }]),
  describe: ({ to }) => `Step ${to}`,
});
