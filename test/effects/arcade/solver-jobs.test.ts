import { right } from "fp-ts/Either";
import { asyncScheduler, EMPTY, firstValueFrom, of } from "rxjs";
import { afterEach, expect, test, vi } from "vitest";
import { GAME } from "../../../src/core/game/definition.js";
import { defineGame } from "../../../src/core/kit.js";
import { packJson } from "../../../src/effects/arcade/links.js";
import { findLinkPreset, rateResultEntry } from "../../../src/effects/arcade/solver-jobs.js";
import { harness } from "../../support/harness.js";
import { add, climbRules } from "../../support/solver.js";

afterEach(() => vi.restoreAllMocks());

const WIN = { format: 1, game: "climb", setup: { goal: 7 }, events: [add(3), add(3), add(1)] };

/** A page whose game's solver takes so long, on a virtual clock. */
const pageWithSolverOf = (ms: number, more = {}) => {
  const clock = { ms: 0 };
  vi.spyOn(asyncScheduler, "now").mockImplementation(() => clock.ms);
  const rules = defineGame({
    ...climbRules,
    ...more,
    *solve() {
      for (const end = clock.ms + ms; clock.ms < end; clock.ms += 250) yield;
      return { events: WIN.events, isProven: true };
    },
  });
  const game = rules[GAME];
  const page = {
    changes$: () => EMPTY,
    loadGame: async () => right({ game }),
    loadSolver: async () => game.solve,
  };
  return { clock, rules, page };
};

const rate = async (page) => {
  const packed = await packJson(JSON.stringify(WIN));
  const entry = { at: 1, game: "climb", status: "won", score: 7, cost: 3, packed };
  const { stars, par } = (await firstValueFrom(rateResultEntry(page, entry))).entry;
  return { stars, par };
};

test("a win gets its par and stars on a slow device", async () => {
  expect(await rate(pageWithSolverOf(5000).page)).toEqual({ stars: 3, par: 3 });
});

test("a win whose par takes too long is rated for good, with no par and one star", async () => {
  const { page, clock } = pageWithSolverOf(60_000, {
    stars: ({ cost, par }) => (cost <= par ? 3 : 1),
  });
  expect([await rate(page), clock.ms]).toEqual([{ stars: 1, par: undefined }, 15_000]);
});

test("a par that the element has found is not searched for again", async () => {
  const { page, clock, rules } = pageWithSolverOf(1000);
  const game = await harness(rules)({ recording: WIN }).settle();
  clock.ms = 0;
  const rated = await rate({ ...page, changes$: () => of({ session: game.session() }) });
  expect([rated, clock.ms]).toEqual([{ stars: 3, par: 3 }, 0]);
});

test("the search for the preset that dealt a link stops after 2 s", async () => {
  const { page, clock } = pageWithSolverOf(60_000, { atPar: () => (setup) => setup });
  const listing = { name: "climb", presets: [{ id: "only", values: {} }] };
  const { preset } = await firstValueFrom(findLinkPreset(page, listing, { ...WIN, seed: "a" }));
  expect([preset, clock.ms]).toEqual([undefined, 2000]);
});
