import { isRight, right } from "fp-ts/Either";
import fc from "fast-check";
import { expect, test } from "vitest";
import { recordingOf } from "../../../src/core/log/playthrough.js";
import { unplayed } from "../../../src/core/log/recording.js";
import { eventsOf } from "../../../src/core/log/timeline.js";
import { rebuilding } from "../../../src/core/time-travel/rebuilding.js";
import { MAX_STORED_CHARACTERS, parseBranches } from "../../../src/core/time-travel/stored.js";
import { add, tally, WAIT } from "../../support/tiny-game.js";
import { fakeStorage, KEY, tallyRig } from "./rig.js";

const GOAL = 1_000_000;
const seek = (index: number) => ({ type: "seek", index }) as const;
const SKIP = { type: "remove", cause: "skip" } as const;

/** Has played 1, 2 and 3, and then skipped the 2. */
const edited = () => {
  const storage = fakeStorage();
  const tab = tallyRig(GOAL, {}, storage);
  for (const amount of [1, 2, 3]) tab.play(add(amount));
  tab.act(seek(2), SKIP);
  return { storage, tab };
};

/** A new page, whose game has come back with this tab's log. */
const reloaded = (tab, storage) => {
  const next = tallyRig(GOAL, { recording: recordingOf(tab.playthrough()) }, storage);
  next.scheduler.flush();
  return next;
};

const scores = (tab) => tab.branches().map(({ cause, timeline }) => [cause, timeline.end.state.score]);

test("after a reload the edit and the original are there, and a skip can be restored", () => {
  const { storage, tab } = edited();
  const next = reloaded(tab, storage);
  expect(scores(next)).toEqual(scores(tab));
  next.act({ type: "restore", place: 0 });
  expect(next.inspection().branches.current.cause).toBe("original");
  expect(next.branches()).toHaveLength(2);
});

test("the stored form is the documented one", () => {
  const [id, setup] = [
    expect.stringMatching(/^[0-9a-f]{8}$/),
    expect.stringMatching(/^[0-9a-f]{8}$/),
  ];
  expect(JSON.parse(edited().storage.values.get(KEY))).toEqual({
    format: 1,
    branches: [
      { id, setup, cause: "original", at: 0, events: [1, 2, 3].map(add), skipped: [] },
      {
        id,
        setup,
        cause: "skip",
        at: 1,
        events: [1, 3].map(add),
        skipped: [{ index: 1, event: add(2) }],
      },
    ],
  });
});

test("play writes nothing, and still belongs to its branch after a reload", () => {
  const { storage, tab } = edited();
  tab.act(seek(Infinity));
  for (let tick = 0; tick < 100; tick++) tab.play(add(1));
  expect(storage.writes).toBe(1);
  expect(scores(reloaded(tab, storage))).toEqual([
    ["original", 6],
    ["skip", 104],
  ]);
});

test("a game that forked while no debugger watched is a new branch", () => {
  const { storage } = edited();
  const unwatched = tallyRig(GOAL);
  for (const amount of [1, 9]) unwatched.play(add(amount));
  expect(scores(reloaded(unwatched, storage))).toEqual([
    ["original", 6],
    ["skip", 4],
    ["fork", 10],
  ]);
});

test("two tabs keep each other's branches, on one setup or on two", () => {
  const { storage, tab } = edited();
  const [second, third] = [reloaded(tab, storage), tallyRig(50, {}, storage)];
  second.write("insert", add(9));
  third.play(add(7));
  third.act(SKIP);
  tab.write("insert", add(5));
  expect(scores(reloaded(tab, storage)).map(([, score]) => score)).toEqual([6, 4, 9, 13]);
  expect(scores(reloaded(third, storage))).toEqual([
    ["original", 7],
    ["skip", 0],
  ]);
});

test("a removed branch stays removed", () => {
  const { storage, tab } = edited();
  const next = reloaded(tab, storage);
  next.act({ type: "removeBranch", id: 1 });
  expect(scores(reloaded(next, storage))).toEqual([["skip", 4]]);
});

test("a setup that comes back after a reload has its branches", () => {
  const { storage, tab } = edited();
  const text = right(JSON.stringify(recordingOf(tab.playthrough())));
  tab.act({ type: "import", text: right(JSON.stringify(unplayed(tally, { goal: 5 }))) });
  const next = reloaded(tab, storage);
  expect(next.branches()).toHaveLength(1);
  next.act({ type: "import", text });
  expect(scores(next)).toEqual([
    ["original", 6],
    ["skip", 4],
  ]);
});

test("a failed write is said until one has worked", () => {
  const { storage, tab } = edited();
  storage.isFull = true;
  tab.act(SKIP, seek(0));
  tab.play(WAIT);
  expect(tab.inspection().persistence.writeProblem.code).toBe("storage");
  storage.isFull = false;
  tab.act(SKIP);
  expect(tab.inspection().persistence.writeProblem).toBeUndefined();
  expect(scores(reloaded(tab, storage))).toEqual(scores(tab));
});

test("what does not fit is left out and said, and the original stays", () => {
  const storage = fakeStorage();
  const tab = tallyRig(GOAL, {}, storage);
  for (let move = 0; move < 8000; move++) tab.play(add(1 + (move % 2)));
  tab.act(SKIP, SKIP);
  expect(storage.values.get(KEY).length).toBeLessThanOrEqual(MAX_STORED_CHARACTERS);
  expect(tab.inspection().persistence.writeProblem.code).toBe("too-large");
  expect(
    reloaded(tab, storage)
      .branches()
      .map(({ timeline }) => timeline.length),
  ).toEqual([8000, 7998]);
});

test.each(["?", '{"format":2}', '{"format":1,"branches":[{}]}'])(
  "%s is said, and never written over",
  (text) => {
    const storage = fakeStorage();
    storage.values.set(KEY, text);
    const tab = tallyRig(GOAL, {}, storage);
    expect(tab.inspection().persistence.readProblem.message).toContain("has been kept");
    tab.play(add(1));
    tab.act(SKIP);
    expect(storage.values.get(KEY)).toBe(text);
    expect(reloaded(tab, storage).branches()).toHaveLength(2);
  },
);

test("a branch that the rules refuse stays in storage, and costs no other", () => {
  const { storage, tab } = edited();
  storage.values.set(KEY, storage.values.get(KEY).replace('"amount":2', '"amount":77'));
  const next = reloaded(tab, storage);
  expect([scores(next), next.inspection().persistence.readProblem.code]).toEqual([
    [["skip", 4]],
    "invalid",
  ]);
  expect(storage.values.get(KEY)).toContain('"amount":77');
});

test("a long log is rebuilt in slices", () => {
  const { timeline } = edited().tab.playthrough();
  const events = [add(1), { ...WAIT, times: 200_000 }, add(4)];
  const work = rebuilding(timeline, [{ cause: "fork", at: 1, events, skipped: [] }]);
  let [step, slices] = [work.next(), 1];
  for (; !step.done; slices++) step = work.next();
  expect(slices).toBeGreaterThan(100);
  expect(step.value[0].timeline).toMatchObject({
    length: 200_002,
    end: { state: { score: 5, waits: 200_000 } },
  });
});

test("no damage to a stored value throws, or costs the game its log", () => {
  const { storage, tab } = edited();
  const text = storage.values.get(KEY);
  const patch = fc.constantFrom("", "9", "-1", "null", "[", "{}", '"', "1e99", "99999");
  const property = fc.property(fc.nat(text.length), fc.nat(3), patch, (at, cut, put) => {
    const damaged = fakeStorage();
    damaged.values.set(KEY, text.slice(0, at) + put + text.slice(at + cut));
    const { branches, notice, persistence } = reloaded(tab, damaged).inspection();
    expect([...eventsOf(branches.current.timeline)]).toEqual(tab.log());
    expect(notice).toBeUndefined();
    expect(isRight(parseBranches(damaged.values.get(KEY))) || persistence.readProblem).toBeTruthy();
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});
