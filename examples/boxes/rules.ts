import { checked, defineGame, object, oneOf, text, variants } from "rewind-arcade/kit";
import { parseLevel } from "./files.js";
import { levels } from "./levels.js";
import { cellsOf, checkPlan, isGoal, isWall, rowOf } from "./plan.js";
import { hasStuckBox, liveCellsOf } from "./stuck.js";

const WAYS = ["left", "up", "down", "right"] as const;
type Way = (typeof WAYS)[number];

const going = (to: Way) => ({ type: "step", to }) as const;
export const STEPS = [going("left"), going("up"), going("down"), going("right")] as const;

export interface State {
  /** The plan as it was dealt. */
  readonly plan: string;
  /** The cells from which a box can reach a goal. */
  readonly live: ReadonlySet<number>;
  readonly porter: number;
  readonly boxes: readonly number[];
}

const plan = checked(text, (given) => checkPlan(given));

const stored = ({ plan, boxes }: State) => boxes.filter((box) => isGoal(plan, box)).length;

const step = (state: State, to: Way): State => {
  const { plan, boxes } = state;
  const by = { left: -1, up: -rowOf(plan), down: rowOf(plan), right: 1 }[to];
  const [porter, beyond] = [state.porter + by, state.porter + 2 * by];
  if (isWall(plan, porter)) return state;
  if (!boxes.includes(porter)) return { ...state, porter };
  if (isWall(plan, beyond) || boxes.includes(beyond)) return state;
  return { ...state, porter, boxes: boxes.map((box) => (box === porter ? beyond : box)) };
};

/**
 * A push is worth trying only if it leaves no box stuck. So once one is stuck, the solver has only
 * walks to try, and soon proves that the game cannot be won.
 */
const movesWorthTrying = (state: State) => {
  const worthTrying = STEPS.filter(({ to }) => {
    const after = step(state, to);
    return after !== state && (after.boxes === state.boxes || !hasStuckBox(after));
  });
  return worthTrying.length > 0 ? worthTrying : STEPS;
};

const PACK = Object.values(levels);

export const boxes = defineGame({
  name: "boxes",
  setup: object({ plan }),
  event: variants({ step: { to: oneOf(WAYS) } }),
  defaults: { plan: undefined },
  options: object({}, { plan }),
  deal: (random, { plan }) => (plan ? { plan } : (PACK[random.below(PACK.length)] ?? levels.pair)),
  parseSetup: parseLevel,
  init: ({ plan }): State => ({
    plan,
    live: liveCellsOf(plan),
    porter: plan.search(/[@+]/),
    boxes: cellsOf(plan, "$*"),
  }),
  update: (state, { to }) => step(state, to),
  // The boxes are sorted, so that the solver does not tell one from another.
  snapshot: (state) => ({
    status: stored(state) === state.boxes.length ? "won" : "playing",
    porter: state.porter,
    boxes: state.boxes.toSorted((a, b) => a - b),
  }),
  moves: movesWorthTrying,
  score: stored,
  rankWinsBy: "cost",
  moments: (before, _, after) => (after.boxes === before.boxes ? [] : [{ type: "pushed" }]),
  describe: ({ to }) => `Step ${to}`,
});
