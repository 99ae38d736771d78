import { expect, test, vi } from "vitest";
import { object, wholeNumber } from "../../../src/core/kit.js";

import {
  firstUnplayableEvent,
  rulesDifferenceOnLog,
} from "../../../src/core/time-travel/revision.js";

import { add, rules, scoring, throwingAt } from "../../support/sums.js";
import { listed, rig } from "./rig.js";

const start = (...amounts: number[]) => {
  const all = rig(rules());
  const play = (...more: number[]) => more.forEach((amount) => all.play(add(amount)));
  play(...amounts);
  const edit = async (next) => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    await all.game.redefine(next).settle();
    all.scheduler.flush();
    warn.mockRestore();
  };
  const found = ({ log }) => rulesDifferenceOnLog(all.inspection().differences, log);
  return {
    ...all,
    play,
    edit,
    found,
    marks: () => all.branches().map((each) => found(each)?.cursor),
  };
};

const threeIsWorth = (worth: number) => scoring((amount) => (amount === 3 ? worth : amount));

test("each branch has its own first difference, with the snapshots on both sides", async () => {
  const { play, game, edit, marks, found, tree } = start(1, 2, 3, 4);
  game.send("seek", { index: 1 });
  play(5, 6);
  game.send("seek", { index: 1 });
  play(3, 1);
  await edit(threeIsWorth(30));
  expect(marks()).toEqual([3, undefined, 2]);
  expect(found(tree().line)).toMatchObject({ before: { total: 4 }, after: { total: 31 } });

  game.send("seek", { index: 2 });
  play(9);
  game.send("seek", { index: 1 });
  play(8);
  expect(marks()).toEqual([3, undefined, 2, 2, undefined]);
});

test("a difference is found even if the game ends up the same, and in the try before a restart", async () => {
  const { game, play, edit, marks } = start(3, 3);
  game.send("restart");
  play(1, 3, 4);
  await edit(scoring((amount) => ({ 3: 4, 4: 3 })[amount] ?? amount));
  expect(marks()).toEqual([1, 2]);
});

test("nothing differs if only the order of the fields does", async () => {
  const { edit, inspection } = start(1, 2);
  await edit(rules({ snapshot: ({ status, goal, total }) => ({ total, goal, status }) }));
  expect(inspection().differences).toEqual([]);
});

test("a difference in what was undone can be reached", async () => {
  const { game, edit, act, tree, marks } = start(1, 3);
  game.send("undo");
  await edit(threeIsWorth(30));
  act({ type: "reach", index: marks()[0] });
  expect(tree()).toMatchObject({ cursor: 2, state: { total: 31 }, others: [] });
});

test("the scrubber's marks are those of the new rules", async () => {
  const { edit, inspection } = start(1, 3, 2);
  await edit(threeIsWorth(1000));
  expect(listed(inspection().logIndex.status)).toEqual([1]);
});

test("after rules that throw, the next are compared with the last that worked", async () => {
  const { edit, tree, marks, found } = start(1, 2, 3, 4);
  await edit(throwingAt(2));
  expect(firstUnplayableEvent(tree(), tree().timeline).index).toBe(1);
  expect(marks()).toEqual([undefined]);
  await edit(threeIsWorth(30));
  expect(found(tree().line)).toMatchObject({ cursor: 3, before: { total: 6 } });
});

test("to skip the event that new rules throw at plays the rest, and to skip another is refused", async () => {
  const { edit, act, tree, inspection } = start(1, 2, 3, 4);
  await edit(throwingAt(3));
  act({ type: "remove", cause: "skip" });
  expect(inspection().notice.problem.message).toMatch(/no 3/);
  act({ type: "seek", index: 3 }, { type: "remove", cause: "skip" });
  expect(tree().timeline.end.state.total).toBe(7);
});

test("a refused setup is explained, and the user's choices outlast it", async () => {
  const { edit, act, debug, inspection, marks } = start(3);
  act({ type: "choose", choices: { subject: "state" } });
  await edit(rules({ setup: object({ goal: wholeNumber(1, 5) }) }));
  expect(debug.current().absence.problem.message).toMatch(/refuse the setup/);
  await edit(threeIsWorth(30));
  expect([debug.current().absence, inspection().subject, marks()]).toEqual([
    undefined,
    "state",
    [1],
  ]);
});

test("rules that are loaded again before any move have nothing to explain", async () => {
  const { edit, inspection } = start();
  await edit(rules());
  expect([inspection().explaining, inspection().differences]).toEqual([undefined, undefined]);
});

test("the last rules that worked are remembered across several that cannot begin the game", async () => {
  const { edit, found, tree } = start(3);
  for (const most of [5, 6]) await edit(rules({ setup: object({ goal: wholeNumber(1, most) }) }));
  await edit(threeIsWorth(30));
  expect(found(tree().line)).toMatchObject({ before: { total: 3 }, after: { total: 30 } });
});

test("another game has nothing to explain", async () => {
  const { game, edit, inspection } = start(3);
  await edit(threeIsWorth(30));
  await game.send("newGame").settle();
  expect(inspection().differences).toBeUndefined();
});

test("the editor offers each event of each branch once, in the order of their words", () => {
  const { game, play, act, inspection } = start(2, 9, 2);
  game.send("seek", { index: 1 });
  play(1, 1);
  act({ type: "draft", cause: "insert" });
  expect(inspection().draft.offers).toEqual(
    [1, 2, 9].map((amount) => ({
      text: JSON.stringify(add(amount)),
      words: `add amount ${amount}`,
    })),
  );
});
