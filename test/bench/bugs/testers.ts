// Three ways to hunt for a bug. Each gives the length of the shortest failing game that it has, if it finds one.

import fc from "fast-check";
import { GAME } from "../../../src/core/game/definition.js";
import { dice } from "../../../src/core/game/random.js";
import { checkGame } from "../../../src/core/kit.js";
import { countEvents } from "../../../src/core/log/events.js";
import { cpuMs } from "../measure.js";

export const explorer = (game, { events, options }, invariants, seed: string, steps: number) => {
  const { left } = checkGame(game, { events, options, invariants, seed, steps });
  if (left && left.law !== "invariant") throw new Error(left.message);
  return left && countEvents(left.recording.events);
};

/** Long enough for a whole game of any of the seven. */
const MAX_EVENTS = 10_000;

/** Plays with no checks but the invariant, and gives the number of the event that breaks it. */
const breakingEvent = (game, setup, holds, next): number | undefined => {
  const { summary, endings, withMath } = game[GAME];
  return withMath(() => {
    let state = game.init(setup);
    for (let count = 1; count <= MAX_EVENTS && !endings.includes(summary(state).status); count++) {
      const event = next(count - 1);
      if (!event) break;
      state = game.update(state, event);
      if (!holds(state)) return count;
    }
    return undefined;
  });
};

/** In a game with a clock, each game has its own share of ticks, as the explorer's tries do. */
const PACES = [2, 8, 32];

export const randomPlay = (game, { events, options }, holds, seed: string, ms: number) => {
  const [random, { clock }] = [dice(seed), game[GAME]];
  for (let round = 0, end = cpuMs() + ms; round % 16 > 0 || cpuMs() < end; round++) {
    const pace = clock ? PACES[round % PACES.length]! : 1;
    const next = () => (random.below(pace) > 0 ? clock.tick : events[random.below(events.length)]);
    const found = breakingEvent(game, game.deal(`${seed}-${round}`, options).right, holds, next);
    if (found) return found;
  }
  return undefined;
};

/** The most in each list. Longer lists would only make it slower, for a game that has long since ended. */
const LIST_LENGTHS = [50, 500, 5000];

export const fastCheck = (game, { events, options }, holds, seed: string, ms: number) => {
  const { clock } = game[GAME];
  const chosen = fc.constantFrom(...events);
  const event = clock
    ? fc.oneof(chosen, { arbitrary: fc.constant(clock.tick), weight: 7 })
    : chosen;
  const breaks = (deal: number, list: readonly object[]) =>
    breakingEvent(game, game.deal(`${seed}-${deal}`, options).right, holds, (at) => list[at]);
  const random = dice(seed);
  // It runs in batches, since its own limit is on the clock's time and not the processor's.
  for (let round = 0, end = cpuMs() + ms; cpuMs() < end; round++) {
    const maxLength = LIST_LENGTHS[round % LIST_LENGTHS.length]!;
    const lists = fc.array(event, { maxLength, size: "max" });
    const property = fc.property(fc.noShrink(fc.nat()), lists, (deal, list) => !breaks(deal, list));
    const limits = { numRuns: 100_000 / maxLength, interruptAfterTimeLimit: ms };
    const { counterexample } = fc.check(property, { ...limits, seed: random.below(1e9) });
    if (counterexample) return breaks(...counterexample);
  }
  return undefined;
};
