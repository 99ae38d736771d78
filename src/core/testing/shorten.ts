// Looks for the shortest game that breaks a law in the same way as one that has been found.

import { toUndefined, tryCatch } from "fp-ts/Option";
import { isEndState, type GameTypes } from "../game/game.js";
import { runToCompletion } from "../game/work.js";
import { byContent } from "../log/events.js";
import { shrinkList } from "../log/shrink.js";
import { MAX_KEPT_BYTES, sampledSize } from "../search/memory.js";
import { partsOf } from "../search/parts.js";
import { positionKeyOf } from "../search/search.js";
import { eventsAlong, type Trail } from "../search/trail.js";
import { visitedPositions } from "../search/visited.js";
import { Broken, type Referee } from "./referee.js";
import { playerOf, playTrial, type Board, type Trial } from "./trial.js";

type Events<G extends GameTypes> = readonly G["event"][];

export type Failure<G extends GameTypes> = Required<Trial<G>>;

export const isAlike = (expected: Broken, seen: unknown): boolean =>
  seen instanceof Broken && seen.law === expected.law && seen.subject === expected.subject;

/**
 * Replays a shortened list of events, and returns its failure if that is the same bug as `expected`.
 * It returns `undefined` if they pass or fail in another way, so that shrinking never switches to another bug.
 */
export const failureLike = <G extends GameTypes>(
  expected: Broken,
  board: Board<G>,
  referee: Referee<G>,
  candidate: Events<G>,
): Failure<G> | undefined => {
  const trial = toUndefined(tryCatch(() => playTrial(board, referee, playerOf(candidate))));
  return trial?.broken && isAlike(expected, trial.broken)
    ? { ...trial, broken: trial.broken }
    : undefined;
};

/** Leaves out each stretch of a game that comes back to a state with the same key. */
const withoutLoops = <G extends GameTypes>(
  { game, setup }: Board<G>,
  events: Events<G>,
  keyOf: (state: G["state"]) => unknown,
): Events<G> => {
  let state = game.init(setup);
  const keys = events.map((_, index) => {
    const previous = events[index - 1];
    if (previous) state = game.update(state, previous);
    return keyOf(state);
  });
  const lastVisits = new Map(keys.map((key, index) => [key, index]));
  const kept: G["event"][] = [];
  for (let index = 0; index < events.length; index++) {
    index = lastVisits.get(keys[index]) ?? index;
    kept.push(...events.slice(index, index + 1));
  }
  return kept;
};

/** Tries every game of one event, then of two, and so on, so the first that fails is a shortest. */
const searchBreadthFirst = <G extends GameTypes>(
  { game, setup }: Board<G>,
  referee: Referee<G>,
  { events, broken }: Failure<G>,
  hasBudget: () => boolean,
): Events<G> | undefined => {
  const choices = [...new Set(events)];
  const start = referee.init(setup);
  const sizeOf = sampledSize(runToCompletion(partsOf(start)));
  const visit = visitedPositions();
  let layer: { state: G["state"]; trail?: Trail<G["event"]> }[] = [{ state: start }];
  for (let length = 1; length < events.length; length++) {
    const next: typeof layer = [];
    for (const from of layer) {
      for (const event of choices) {
        if (!hasBudget()) return undefined;
        const trail = { event, before: from.trail };
        try {
          const state = referee.update(from.state, event);
          if (isEndState(game, state) || !visit(positionKeyOf(game, state), length)) continue;
          if (next.push({ state, trail }) * sizeOf(state) > MAX_KEPT_BYTES) return undefined;
        } catch (error) {
          if (isAlike(broken, error)) return eventsAlong(trail);
        }
      }
    }
    layer = next;
  }
  return undefined;
};

/** Caches the states of the last game. The next candidate usually starts with the same events, so only the rest are played. */
const remembering = <G extends GameTypes>(referee: Referee<G>): Referee<G> => {
  const played: { event?: G["event"]; state: G["state"] }[] = [];
  let count = 0;
  return {
    ...referee,
    init: (setup) => (played[(count = 0)] ??= { state: referee.init(setup) }).state,
    update: (before, event) => {
      if (played[++count]?.event !== event) {
        played.length = count;
        played.push({ event, state: referee.update(before, event) });
      }
      return played[count]?.state;
    },
  };
};

/** The share of the budget that goes on the search for a shortest game. The rest goes on cutting this one down. */
const SEARCH_SHARE = 0.2;

/** This many events from the cache count as one event of the budget. */
const REMEMBERED_PER_EVENT = 20;

/** `budget` is how many events the referee may play. */
export const shorten = <G extends GameTypes>(
  board: Board<G>,
  referee: Referee<G>,
  found: Failure<G>,
  budget: number,
): Failure<G> => {
  if (found.events.length === 0) return found;
  let spent = 0;
  const metered: Referee<G> = {
    ...referee,
    update: (state, event) => (spent++, referee.update(state, event)),
  };
  // A state that has been mutated, or that came by chance, cannot be played on from again.
  const canRemember = !["immutable", "deterministic"].includes(found.broken.law);
  const tester = canRemember ? remembering(metered) : metered;
  // Equal events become one object, so that they can be compared by identity.
  const shared = byContent<G["event"]>();
  let best: Failure<G> = {
    ...found,
    events: found.events.map((event) => shared(event, () => event)),
  };
  const stillFails = (candidate: Events<G>): boolean => {
    spent += candidate.length / REMEMBERED_PER_EVENT;
    const failure = failureLike(found.broken, board, tester, candidate);
    if (failure && failure.events.length <= best.events.length) best = failure;
    return failure !== undefined;
  };
  /** The rules may throw for another reason while a candidate is built. That candidate is then skipped. */
  const tryOut = (propose: () => Events<G> | undefined): void => {
    const candidate = toUndefined(tryCatch(propose));
    if (candidate) stillFails(candidate);
  };

  tryOut(() => withoutLoops(board, best.events, (state) => state));
  tryOut(() => withoutLoops(board, best.events, (state) => positionKeyOf(board.game, state)));
  const types = new Set(best.events.map(({ type }) => type));
  for (const kept of types) tryOut(() => best.events.filter(({ type }) => type === kept));
  for (const cut of types) tryOut(() => best.events.filter(({ type }) => type !== cut));
  const limit = spent + budget * SEARCH_SHARE;
  tryOut(() => searchBreadthFirst(board, metered, best, () => spent < limit));
  shrinkList(best.events, stillFails, () => spent < budget);
  return best;
};
