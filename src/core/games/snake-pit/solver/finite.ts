import type { Work } from "../../../kit.js";
import type { Board } from "./board.js";
import { circle, type Circuit } from "./circuit.js";
import { forage, staysShort } from "./forage.js";
import { ENDGAME, persevere, room } from "./persevere.js";
import { better, follow, isWon, type Attempt } from "./attempt.js";
import { findTour } from "./tour.js";

const STEPS_PER_APPLE = 6000;
const MOST_STEPS_BY_DEFAULT = 2_000_000;

/** A few minutes of work: even `Infinity` must come to an end. */
const MOST_STEPS = 1_000_000_000;

/** A tour keeps a map of distances for each apple, and more than this are seldom untangled. */
const MOST_APPLES_TOURED = 800;

const budget = (apples: number, steps?: number): number =>
  steps === undefined || Number.isNaN(steps)
    ? Math.min(STEPS_PER_APPLE * apples, MOST_STEPS_BY_DEFAULT)
    : Math.floor(Math.min(steps, MOST_STEPS));

const pace = (start: Circuit): Work<Circuit> =>
  circle(start, ({ board, attempt }) => room(board, attempt) <= ENDGAME);

/** The rest of a game whose apples are all on the field: the first of three ways that wins. */
export function* planFinite(board: Board, start: Attempt, steps?: number): Work<Attempt> {
  const { pit } = start.state;
  const apples = pit.apples.left;
  const allowed = budget(apples, steps);
  if (allowed > 0 && apples <= MOST_APPLES_TOURED) {
    const toured = yield* follow(start, (yield* findTour(board, pit, allowed)) ?? []);
    if (isWon(toured)) return toured;
  }
  const meals = staysShort(board, start, apples) ? yield* forage(board, start, Infinity) : [];
  const fed = meals.at(-1);
  const foraged = fed && (isWon(fed) ? fed : yield* persevere(board, fed, pace));
  if (foraged && isWon(foraged)) return foraged;
  const circled = yield* persevere(board, start, pace);
  return foraged ? better(circled, foraged) : circled;
}
