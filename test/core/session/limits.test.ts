import fc from "fast-check";
import * as t from "io-ts";
import { describe, expect, test } from "vitest";
import { GAME } from "../../../src/core/game/definition.js";
import { runToCompletion } from "../../../src/core/game/work.js";
import { defineGame, object, oneOf } from "../../../src/core/kit.js";
import { LIMITS, measuring, unmeasured } from "../../../src/core/log/measure.js";
import * as T from "../../../src/core/log/timeline.js";
import { recordingFileText } from "../../../src/core/log/tree-file.js";
import { newTree } from "../../../src/core/log/tree.js";
import { leftOf, rightOf } from "../../support/either.js";
import { harness } from "../../support/harness.js";

// Whatever play writes, a reader accepts. This game logs any JSON that it is given.

const notes = defineGame({
  name: "notes",
  setup: object({}),
  event: object({ type: oneOf(["note"]), body: t.unknown }),
  deal: () => ({}),
  init: () => ({ status: "playing", count: 0 }),
  update: (state) => ({ ...state, count: state.count + 1 }),
});

const note = (body: unknown) => ({ type: "note", body });
const listOf = (length: number, item: (index: number) => unknown) =>
  Array.from({ length }, (_, index) => item(index));
const fields = (count: number, prefix: string, value = 0) =>
  Object.fromEntries(listOf(count, (index) => [`${prefix}${index}`, value]));
const nested = (depth: number): unknown => (depth === 0 ? 0 : [nested(depth - 1)]);

const expectReadable = (game, recording = game.recording()) => {
  const read = rightOf(notes.parseRecording(recordingFileText(game.tree(), "Ann")));
  expect(JSON.stringify(read.events) === JSON.stringify(recording.events)).toBe(true);
};

test("2,000 events of 200 named fields are played, written and read", () => {
  const game = harness(notes)();
  game.play(...listOf(2000, (index) => note(fields(200, "field", index))));
  expect([game.heard("game-error"), game.snapshot().count]).toEqual([[], 2000]);
  const { events } = rightOf(notes.parseRecording(notes.formatRecording(game.recording())));
  expect(events).toHaveLength(2000);
});

describe("play stops with a message, and its file opens, at the limit of", () => {
  test.for<[string, (index: number) => unknown]>([
    ["64,000,000 characters", (index) => `${index}`.padEnd(4e6, "a")],
    ["5,000,000 values", (index) => Array(500_000).fill(index)],
    ["2,000,000 objects and lists", (index) => [index, ...Array(200_000).fill([])]],
    ["200,000 fields with a rare name or order", (index) => fields(20_000, `${index}-`)],
    ["100 levels of nesting", (index) => nested(90 + index)],
    ["1,000 characters in a field's name", (index) => ({ ["a".repeat(995 + index)]: 0 })],
  ])("%s", ([limit, body]) => {
    const game = harness(notes)();
    let tried = 0;
    while (tried < 20 && game.heard("game-error").length === 0) game.play(note(body(tried++)));
    const message = `Play has stopped at the limit of ${limit}; the recording is whole.`;
    expect(game.heard("game-error")).toEqual([{ code: "too-large", message }]);
    expect(game.session().notice.problem.message).toBe(message);
    expect(game.snapshot().count).toBe(tried - 1);
    const recording = game.recording();
    expectReadable(game, recording);

    // Play did not stop early: a reader refuses the file with the event that was dropped.
    const events = [...recording.events, note(body(tried - 1))];
    const refusal = leftOf(notes.parseRecording(JSON.stringify({ ...recording, events })));
    expect(refusal.message).toContain(limit);

    // An undo gives its room back.
    game.send("undo");
    game.play(note(body(tried - 2)));
    expect([game.heard("game-error").length, game.snapshot().count]).toEqual([1, tried - 1]);
  });
});

test("a bot is stopped at a limit too, and its file opens", () => {
  const { code, recording } = leftOf(
    notes.playBot({}, ({ snapshot }) => note(nested(90 + snapshot.count)), { maxEvents: 20 }),
  );
  expect([code, recording.events.length]).toEqual(["too-large", 8]);
  expect(rightOf(notes.parseRecording(notes.formatRecording(recording)))).toMatchObject(recording);
});

test("whatever is played and undone, the file opens", () => {
  const body = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: 94, max: 101 }).map(nested),
    fc.integer({ min: 496, max: 504 }).map((length) => ({ ["\n".repeat(length)]: 0 })),
    // So many first names that the later ones are rare at each use.
    fc.nat(3).map((kind) => listOf(70_000, (index) => ({ [`${kind}-${index % 3000}`]: 0 }))),
  );
  const step = fc.oneof(
    { arbitrary: fc.tuple(body, fc.integer({ min: 1, max: 3 })), weight: 6 },
    fc.constant("undo"),
  );
  const met = new Set();
  const property = fc.property(fc.array(step, { minLength: 16, maxLength: 24 }), (steps) => {
    const game = harness(notes)();
    for (const each of steps) {
      if (each === "undo") game.send("undo");
      else game.play({ ...note(each[0]), times: each[1] });
    }
    game.heard("game-error").forEach(({ message }) => met.add(message));
    expectReadable(game);
  });
  fc.assert(property, { seed: 1, numRuns: 3, endOnFailure: true });
  expect(met.size).toBe(3);
});

test("a timeline's size covers its file, and depends on its events alone", () => {
  const game = notes[GAME];
  const name = fc.constantFrom("a", "b", "c", 'q"', "times");
  const event = fc.dictionary(name, fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.nat(1))).map(note);
  // Each step takes any earlier timeline, cuts it, and adds events that may have come before.
  const step = fc.tuple(fc.nat(), fc.nat(), fc.array(fc.nat(), { maxLength: 300, size: "max" }));
  const figures = ({ size: { totals, characters } }) => [
    characters,
    totals.values,
    totals.containers,
    totals.rare,
  ];
  const start = newTree("a", game, {});
  const figuresOfFile = (timeline) => {
    const [text, totals] = [
      recordingFileText({ ...start, timeline }).split('"checks"')[0],
      unmeasured(),
    ];
    runToCompletion(measuring(text, totals, LIMITS));
    return figures({ size: { totals, characters: text.length } });
  };
  const heading = figuresOfFile(start.timeline);

  const property = fc.property(fc.array(event, { minLength: 1 }), fc.array(step), (pool, steps) => {
    const timelines = [T.emptyTimeline(game, {})];
    for (const [which, cut, picks] of steps) {
      const from = timelines[which % timelines.length];
      const events = picks.map((pick) => pool[pick % pool.length]);
      const timeline = T.append(T.truncate(from, cut % (from.length + 1)), events);
      timelines.push(timeline);
      const afresh = [...T.eventsOf(timeline)].reduce(
        (grown, each) => T.playAndLogEvent(grown, { ...each }),
        T.emptyTimeline(game, {}),
      );
      expect(figures(timeline)).toEqual(figures(afresh));
      figuresOfFile(timeline).forEach((figure, index) =>
        expect(figures(timeline)[index] + heading[index]).toBeGreaterThanOrEqual(figure),
      );
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
