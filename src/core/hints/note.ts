// What the search for par came to, as plain JSON in a line's notes, so that a reload need not search.
// A note holds the solver's answers and not a number. They are played again when the note is read.

import { isLeft } from "fp-ts/Either";
import { anObject, decode, flag, list, object, text, wholeNumber } from "../game/codec.js";
import { isEndState, type Game, type Solve } from "../game/game.js";
import { hexHash } from "../game/hash.js";
import { assertValid } from "../game/problem.js";
import { dice } from "../game/random.js";
import { catchInWork, type Work } from "../game/work.js";
import { decodeRun, fromRuns, toRuns } from "../log/events.js";
import { emptyTimeline, stateAt } from "../log/timeline.js";
import { solveAndPlayFromSetup, type SolverRun } from "../search/solving.js";

/** How the search for a board's par ended. */
export interface ParSearch {
  readonly setup: object;
  /** The solver's own game from the setup, which gives par. */
  readonly run?: SolverRun;
  /** With no run, the time that was not enough to find one. */
  readonly gaveUpAfterMs?: number;
  /** All of this as it is stored, once that has been worked out. */
  readonly note?: unknown;
}

const answerCodec = object(
  { events: list(anObject, 0, Infinity), isProven: flag },
  { isGuess: flag, fewestMoves: wholeNumber(0) },
);

const noteCodec = object(
  { rules: text, answers: list(answerCodec, 0, Infinity) },
  { gaveUpAfterMs: wholeNumber(0) },
);

/** So many positions are sampled from the solver's game, and as many from a random one. */
const POSITIONS = 16;
const MOVES_PER_POSITION = 8;

/**
 * A hash of how the rules behave on this board, since an author may change them and not `version`.
 * It covers where the solver's game ends and, in a game with `moves`, a sample of what else could be played.
 */
function* hashOfRules(game: Game, { setup, run }: ParSearch): Work<string> {
  const timeline = run?.timeline ?? emptyTimeline(game, setup);
  const { state: end, tally } = timeline.end;
  const random = dice("rules");
  let hash = "";
  const add = (value: unknown): void => void (hash = hexHash(hash + JSON.stringify(value)));

  /** Gives the state after one of the moves. */
  function* tryMoves(state: unknown): Work<unknown> {
    const moves = isEndState(game, state) ? [] : [...(game.moves?.(state) ?? [])];
    add(moves);
    let reached = state;
    for (let left = MOVES_PER_POSITION; left > 0; left--) {
      const [event] = moves.splice(random.below(moves.length), 1);
      if (!event) break;
      const after = game.update(state, event);
      add([game.isMove(event), game.score?.(after), game.snapshot(after)]);
      if (after !== state) reached = after;
      yield;
    }
    return reached;
  }

  add([game.version, game.setupKey(setup), tally.steps, game.snapshot(end)]);
  if (!game.moves) return hash;
  let walked = stateAt(timeline, 0);
  for (let sample = 0; sample < POSITIONS; sample++) {
    walked = yield* tryMoves(walked);
    if (sample >= timeline.length) continue;
    const index = Math.max(sample, Math.floor((sample * timeline.length) / POSITIONS));
    yield* tryMoves(stateAt(timeline, index));
  }
  return hash;
}

export function* writeNote(game: Game, search: ParSearch): Work<unknown> {
  const answers = search.run?.answers.map((each) => ({ ...each, events: toRuns(each.events) }));
  const rules = yield* hashOfRules(game, search);
  return { rules, answers: answers ?? [], gaveUpAfterMs: search.gaveUpAfterMs };
}

function* replayNote(game: Game, setup: object, note: unknown): Work<ParSearch | undefined> {
  const decoded = decode(noteCodec, "", note);
  if (isLeft(decoded)) return undefined;
  const { rules, answers, gaveUpAfterMs } = decoded.right;
  const remaining = answers.values();
  function* answerAgain(): ReturnType<Solve> {
    yield;
    const { events = [], isProven = false, ...rest } = remaining.next().value ?? {};
    const runs = events.map((each) => assertValid(decodeRun(game, each, "")));
    return { ...rest, isProven, events: [...fromRuns(runs)] };
  }
  const run = gaveUpAfterMs ? undefined : yield* solveAndPlayFromSetup(game, answerAgain, setup);
  const search = { setup, run, gaveUpAfterMs, note };
  return rules === (yield* hashOfRules(game, search)) ? search : undefined;
}

/** What a note says, unless it is damaged or was written under other rules, which may throw on its events. */
export const readNote = (game: Game, setup: object, note: unknown): Work<ParSearch | undefined> =>
  catchInWork(replayNote(game, setup, note), () => undefined);
