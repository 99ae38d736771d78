import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { GAME } from "../../../src/core/game/definition.js";
import { runToCompletion } from "../../../src/core/game/work.js";
import { defineGame, variants, wholeNumber } from "../../../src/core/kit.js";
import { parseFileOfAnyGame } from "../../../src/core/log/any-file.js";
import { leftOf, rightOf } from "../../support/either.js";
import { harness } from "../../support/harness.js";
import { byHand, overshoot } from "../../support/small-rules.js";
import { go, oldFile, second, step, toSecond, WAVE } from "../../support/versions.js";

const file = oldFile([step(1), WAVE, step(3)]);
const MIGRATED = [
  { ...go(1), times: 2 },
  { ...go(6), times: 1 },
];
const parsedWith = (migrate, text = file) => second({ migrate }).parseRecording(text);
const edited = (changes) => JSON.stringify({ ...JSON.parse(file), ...changes });

test("a file of another version is migrated, loses its checks and gets the new version", () => {
  const migrate = vi.fn(toSecond);
  expect(rightOf(parsedWith(migrate))).toStrictEqual({
    format: 1,
    game: "walk",
    version: 2,
    edition: 2,
    setup: { far: 1000 },
    events: MIGRATED,
  });
  expect(migrate.mock.calls).toEqual([[JSON.parse(file), 1]]);
});

test("the notes and the edition are the old recording's, whatever migrate says", () => {
  const notes = { seed: "s", player: "Ann", opponent: "hard", assisted: true, rewinds: 2 };
  const laundering = (old) => {
    delete old.assisted;
    return { ...old, ...toSecond(old), player: "Bo", rewinds: 0, edition: 2, version: 9 };
  };
  const recording = rightOf(parsedWith(laundering, edited({ ...notes, edition: undefined })));
  expect(recording).toMatchObject({ ...notes, edition: 1, version: 2 });
  expect(recording).not.toHaveProperty("checks");
});

test.each([
  ["today's version", 2, 2, undefined],
  ["today's version, as text", 2, "2", undefined],
  ["a later version", 2, 3, "wrong-version"],
  ["a later version, where one is a text", "10", 11, "wrong-version"],
])("migrate is not asked about %s", (_, version, made, code) => {
  const migrate = vi.fn(toSecond);
  const text = edited({ version: made, setup: { far: 5 }, events: [] });
  expect(second({ version, migrate }).parseRecording(text).left?.code).toBe(code);
  expect(migrate).not.toHaveBeenCalled();
});

test("versions that are texts have no order, so migrate decides", () => {
  const game = second({ version: "1.10", migrate: (old, from) => from === "1.9" && toSecond(old) });
  expect(rightOf(game.parseRecording(edited({ version: "1.9" }))).version).toBe("1.10");
});

test("undefined is the same refusal as having no migrate", () => {
  expect(leftOf(parsedWith(() => undefined))).toEqual(leftOf(parsedWith(undefined)));
  expect(leftOf(parsedWith(undefined)).code).toBe("wrong-version");
});

const nested = (depth) => (depth === 0 ? 0 : [nested(depth - 1)]);
const giving = (changes) => (old) => ({ ...toSecond(old), ...changes });

test.each([
  ["throws", () => JSON.parse("{"), "fault", /^migrate failed on a recording of version "1" \(Syn/],
  ["gives what JSON cannot write", giving({ setup: { far: 1n } }), "fault", /^migrate failed/],
  ["gives null", () => null, "invalid", /migrate .* the result must be an object, but it is null/],
  ["is asynchronous", async (old) => toSecond(old), "invalid", /migrate .* setup must be/],
  ["leaves an old event", giving({ events: [WAVE] }), "invalid", /migrate .* events\[0\]\.type/],
  ["gives too many events", giving({ events: [{ ...go(1), times: 2e6 }] }), "too-large", /migrate/],
  ["nests too deep", giving({ setup: { far: 1, x: nested(200) } }), "too-large", /migrate/],
])("a migrate that %s is named in the problem", (_, migrate, code, message) => {
  expect(leftOf(parsedWith(migrate))).toEqual({ code, message: expect.stringMatching(message) });
});

test.each([
  [{ game: "other" }, "wrong-game"],
  [{ format: 2 }, "newer-version"],
  [{ edition: 3 }, "newer-version"],
  [{ seed: 7 }, "invalid"],
  [{ setup: null }, "invalid"],
  [{ events: [{}] }, "invalid"],
  [{ events: [{ ...WAVE, times: -1 }] }, "invalid"],
  [{ events: [{ ...WAVE, times: 1e12 }] }, "too-large"],
])("a file with %j never reaches migrate", (changes, code) => {
  const migrate = vi.fn(toSecond);
  expect(leftOf(parsedWith(migrate, edited(changes))).code).toBe(code);
  expect(migrate).not.toHaveBeenCalled();
});

test("judge, verify and replay do not migrate", () => {
  const [game, won] = [second(), oldFile([step(1000)])];
  expect(leftOf(game.judge(won, { seed: "s" })).code).toBe("wrong-version");
  expect(leftOf(game.verify(JSON.parse(won))).code).toBe("wrong-version");
  expect(() => game.replay(JSON.parse(won))).toThrow(/made under version "1"/);
  expect(game.replay(rightOf(game.parseRecording(won))).status).toBe("won");
});

test("a link's file is migrated", () => {
  const reading = parseFileOfAnyGame([second()[GAME]], file, vi.fn());
  expect(rightOf(runToCompletion(reading)).events).toEqual(MIGRATED);
});

describe("an element", () => {
  const start = harness(second());
  const assisted = oldFile([step(1), WAVE, step(3)], { assisted: true });

  test.each([
    ["a file", (game) => game.open(assisted)],
    ["src", (game) => (game.set({ src: "old.json" }), game.fetched(assisted))],
    ["recording", (game) => game.set({ recording: JSON.parse(assisted) })],
  ])("migrates %s", async (_, open) => {
    const game = start();
    await open(game);
    expect([game.snapshot().at, game.heard("game-error")]).toEqual([4, []]);
    expect(game.recording()).toMatchObject({ version: 2, assisted: true });
  });

  test("migrates a ghost", async () => {
    const game = await harness(second({ score: ({ at }) => at }))({
      ghost: JSON.parse(file),
    }).settle();
    expect(game.context().race.ghostAtEnd.at).toBe(4);
  });

  test("does not let migrate change the host's own recording", () => {
    const recording = JSON.parse(file);
    const migrate = (old) => (old.events.pop(), toSecond(old));
    expect(harness(second({ migrate }))({ recording }).snapshot().at).toBe(1);
    expect(recording).toEqual(JSON.parse(file));
  });
});

test("the example in the page on formats migrates a run of rolls", () => {
  const [, code] = /```js\n(\/\/ Version 2.*?)```/s.exec(
    readFileSync("docs/reference/formats.md", "utf8"),
  );
  const rules = { ...overshoot, event: variants({ roll: { die: wholeNumber(2) } }) };
  let game;
  new Function("defineGame", "rules", code)((each) => (game = defineGame(each)), rules);
  const text = JSON.stringify(byHand({ type: "roll", sides: 6, times: 3 }));
  expect(rightOf(game.parseRecording(text)).events).toEqual([{ type: "roll", die: 6, times: 3 }]);
});
