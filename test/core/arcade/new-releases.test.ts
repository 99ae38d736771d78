// What players keep when an author publishes a new level, or new rules.

import { left, right } from "fp-ts/Either";
import { describe, expect, test } from "vitest";
import { dailyPreset } from "../../../src/core/arcade/days.js";
import { formatPlayerData, parsePlayerData } from "../../../src/core/arcade/player-data.js";
import { buildListing } from "../../../src/core/arcade/presets.js";
import { rateResult } from "../../../src/core/arcade/rating.js";
import { isNewBest, nextResultToRate, personalBestsOf } from "../../../src/core/arcade/scoring.js";
import { GAME } from "../../../src/core/game/definition.js";
import { runToCompletion } from "../../../src/core/game/work.js";
import { defineGame, object, variants, wholeNumber } from "../../../src/core/kit.js";
import { rightOf } from "../../support/either.js";
import { pageAt } from "./rig.js";

describe("a level that is added with a date", () => {
  const levels = (...ids) => Object.fromEntries(ids.map((id, size) => [id, { setup: { size } }]));
  const boardsIn = (month, definition) =>
    Array.from({ length: 28 }, (_, day) => {
      const date = `2027-${month}-${String(day + 1).padStart(2, "0")}`;
      return dailyPreset(buildListing("game", definition), date).id;
    });
  const before = { presets: levels("a", "b", "c") };

  test.for([
    { presets: levels("a", "b", "c", "new") },
    { presets: levels("a", "new", "b", "c") },
    { presets: levels("a", "b", "c", "new"), daily: ["a", "b", "c", "new"] },
  ])("leaves the dates before it their boards, and then takes its turn: %#", (definition) => {
    const after = { ...definition, added: { new: "2027-03-01" } };
    expect(boardsIn("02", after)).toEqual(boardsIn("02", before));
    expect(boardsIn("03", after).filter((id) => id === "new")).toHaveLength(7);
  });

  test("must be one of the presets", () => {
    expect(() => buildListing("game", { ...before, added: { d: "2027-03-01" } })).toThrow(
      'there is no "d"',
    );
  });
});

describe("when the version is raised", () => {
  const rulesOf = (version) =>
    defineGame({
      name: "throw",
      version,
      setup: object({}),
      event: variants({ throw: { metres: wholeNumber(1, 99) } }),
      deal: () => ({}),
      init: () => ({ status: "playing", metres: 0 }),
      update: (_, { metres }) => ({ status: "won", metres }),
      score: ({ metres }) => metres,
    })[GAME];

  /** Each visit stores what it has, and the next reads that back. */
  const visit = (version, stored) => {
    const games = [buildListing("throw", { tag: "a-b" })];
    const playerData = stored && rightOf(parsePlayerData(stored));
    const page = pageAt("", { games, rules: { throw: rulesOf(version) }, playerData });
    const events = (metres) => [{ type: "throw", metres }];
    return {
      ...page,
      throw: (metres, at) =>
        page.finish(
          { format: 1, game: "throw", version, seed: "s", setup: {}, events: events(metres) },
          { at },
        ),
      bests: () => personalBestsOf(page.current(), "throw").map(({ score }) => score),
      stored: () => formatPlayerData(page.current().playerData),
    };
  };

  test("bests begin afresh, outlast many later games, and the old ones come back with the old rules", () => {
    const first = visit(2);
    first.throw(90, 1);
    const second = visit(3, first.stored());
    expect(second.bests()).toEqual([]);
    const { entry } = second.throw(20, 2);
    expect(isNewBest(second.current(), entry)).toBe(true);
    for (let at = 3; at < 30; at++) {
      second.throw(5, at);
      const [latest] = second.current().playerData.games;
      second.send({ type: "rated", entry: { ...latest, stars: 0 } });
    }
    expect([3, 2].map((version) => visit(version, second.stored()).bests())).toEqual([[20], [90]]);
  });

  test.for([
    ["no version", (recording) => right(JSON.stringify(recording)), []],
    ["this version", (recording) => right(JSON.stringify({ ...recording, version: 2 })), [90]],
    ["been lost", () => left({ code: "empty", message: "" }), [90]],
  ])(
    "a result that was stored without one goes by its recording, which has %s",
    ([, textOf, bests]) => {
      const first = visit(undefined);
      const { recording } = first.throw(90, 1);
      first.send({ type: "rated", entry: { ...first.current().playerData.games[0], stars: 0 } });
      const second = visit(2, first.stored());
      const old = nextResultToRate(second.current());
      const entry = runToCompletion(rateResult(rulesOf(2), undefined, old, textOf(recording)));
      second.send({ type: "rated", entry });
      expect([second.bests(), nextResultToRate(second.current())]).toEqual([bests, undefined]);
    },
  );
});
