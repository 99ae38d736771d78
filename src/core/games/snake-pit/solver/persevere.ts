import type { Work } from "../../../kit.js";
import type { Board } from "./board.js";
import { roller } from "./chance.js";
import { circle, isStarved, joinCircuit, type Circuit } from "./circuit.js";
import { better, eaten, isOver, isWon, type Attempt } from "./attempt.js";
import { randomWalk } from "./random-walk.js";

/** How far the snake wanders before each try at a circuit, to meet it in another shape. */
const DETOURS = [0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64];

/** The last free places, which a loop that misses any cannot be relied on to fill. */
export const ENDGAME = 8;
const ENDGAME_TRIES = 16;

/** The free places that the snake has yet to earn. */
export const room = ({ floor }: Board, { state }: Attempt): number =>
  floor - state.pit.snake.length - state.pit.snake.growing;

/** With so little room there are few moves to choose from, so a blind search may well find a win. */
function* searchEndgame(board: Board, attempt: Attempt, seed: number): Work<Attempt> {
  const roll = roller(seed);
  // The same work on a field of any size: fewer tries, where each is longer.
  for (let tries = ENDGAME_TRIES * 100; tries > 0; tries -= board.floor) {
    const found = yield* randomWalk(attempt, ENDGAME * board.floor, roll);
    if (isWon(found)) return found;
  }
  return attempt;
}

/** Takes a circuit as far as it should go. */
type Pace = (circuit: Circuit) => Work<Circuit>;

function* tryCircuit(board: Board, from: Attempt, seed: number, pace: Pace): Work<Circuit> {
  const paced = yield* pace(yield* joinCircuit(board, from, seed));
  if (!paced.arc || room(board, paced.attempt) > ENDGAME) return paced;
  const last = yield* circle(paced, () => false);
  const attempt = isWon(last.attempt)
    ? last.attempt
    : yield* searchEndgame(board, paced.attempt, seed);
  return isWon(attempt) ? { ...last, attempt, arc: undefined } : last;
}

/** Goes round a loop, and starts again another way if that fails. Gives the best of the tries. */
export function* persevere(board: Board, start: Attempt, pace: Pace): Work<Attempt> {
  let best: Attempt | undefined;
  for (const [seed, detour] of DETOURS.entries()) {
    const from = yield* randomWalk(start, detour, roller(seed));
    const circuit = yield* tryCircuit(board, from, seed, pace);
    const { arc, attempt } = circuit;
    if (isWon(attempt) || (arc && !isStarved(circuit))) return attempt;
    const ended =
      arc || isOver(attempt) ? attempt : yield* randomWalk(attempt, board.floor, roller(seed));
    best = best ? better(best, ended) : ended;
    if (isWon(best)) break;
    // A walk of the snake's cannot bring a walled-in apple any nearer.
    if (arc && room(board, attempt) > ENDGAME) {
      return eaten(attempt) > eaten(start) ? circuit.fed : attempt;
    }
  }
  return best!;
}
