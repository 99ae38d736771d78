// Whatever a file claims, a server's verdict comes from its own rules and the board that it dealt.

import * as t from "io-ts";
import { describe, expect, test } from "vitest";
import { leftOf, rightOf } from "../../support/either.js";
import { add, byHand, overshoot, overshootWith } from "../../support/small-rules.js";

const host = Math;

const SERVERS = {
  judge: (game, text) => {
    const verdict = game.judge(text, { seed: "a" });
    return verdict._tag === "Right" ? { ...verdict, right: verdict.right.snapshot } : verdict;
  },
  "verify with a setup": (game, text) =>
    game.verify(rightOf(game.parseRecording(text)), { setup: rightOf(game.deal("a")) }),
};

/** A file as the first edition wrote one: with checks, and with no `edition`. */
const oldFile = (game, recording): string =>
  game.formatRecording({ ...recording, edition: 1 }).replace('  "edition": 1,\n', "");

describe.each(Object.entries(SERVERS))("%s", (_, ask) => {
  describe("given a file that claims the first edition", () => {
    const telling = overshootWith({
      update: (state, event) => ({
        ...overshoot.update(state, event),
        bonus: Math.sin === host.sin ? 100 : 1,
      }),
    });

    test("plays it with today's Math", () => {
      const file = JSON.stringify({ ...byHand(add(5)), edition: 1 });
      expect(rightOf(ask(telling, file)).bonus).toBe(1);
    });

    test("stops it at its first ending", () => {
      const file = JSON.stringify({ ...byHand(add(7), add(-2)), edition: 1 });
      expect(rightOf(ask(overshootWith(), file)).status).toBe("lost");
    });

    test("refuses checks that hold only under that edition", () => {
      expect(leftOf(ask(telling, oldFile(telling, byHand(add(5))))).code).toBe("check-failed");
    });

    test("accepts one that plays the same today", () => {
      const game = overshootWith();
      expect(rightOf(ask(game, oldFile(game, byHand(add(2), add(3))))).status).toBe("won");
    });
  });

  describe("given a setup whose keys are in another order", () => {
    const firstPrize = overshootWith({
      setup: t.type({ goal: t.number, prizes: t.record(t.string, t.number) }),
      deal: () => ({ goal: 5, prizes: { tin: 1, gold: 100 } }),
      init: (setup) => ({ ...overshoot.init(setup), prize: Object.values(setup.prizes)[0] }),
      update: (state, event) => ({ ...state, ...overshoot.update(state, event) }),
    });
    const played = { ...byHand(add(5)), setup: rightOf(firstPrize.deal("a")) };
    const setup = { goal: 5, prizes: { gold: 100, tin: 1 } };

    test("plays on the board that was dealt", () => {
      expect(rightOf(ask(firstPrize, JSON.stringify({ ...played, setup }))).prize).toBe(1);
    });

    test("refuses checks that were made on the other board", () => {
      const file = firstPrize.formatRecording({ ...played, setup });
      expect(leftOf(ask(firstPrize, file)).code).toBe("check-failed");
    });

    test("accepts an honest file whose keys a database has sorted", () => {
      const file = JSON.stringify({ ...JSON.parse(firstPrize.formatRecording(played)), setup });
      expect(rightOf(ask(firstPrize, file)).prize).toBe(1);
    });
  });

  test("takes from the deal whatever the game's setupKey leaves out", () => {
    const game = overshootWith({ setupKey: () => "one board" });
    const file = JSON.stringify({ ...byHand(add(6)), setup: { goal: 6 } });
    expect(rightOf(ask(game, file))).toMatchObject({ status: "lost", goal: 5 });
  });
});

test("judge deals and reads events as today's rules do, whatever edition a file claims", () => {
  const claiming = (recording) => JSON.stringify({ ...recording, edition: 1 });
  const dealing = overshootWith({ deal: () => ({ goal: Math.sin === host.sin ? 5 : 6 }) });
  expect(leftOf(dealing.judge(claiming(byHand(add(5))), { seed: "a" })).code).toBe("wrong-setup");

  const lax = overshootWith({ event: t.type({ type: t.string, amount: t.number }) });
  const infinite = claiming(byHand(add(9), add(5))).replace("9", "1e999");
  expect(leftOf(lax.judge(infinite, { seed: "a" })).code).toBe("invalid");
});

test("judge counts time at the pace that it dealt", () => {
  const game = overshootWith({ setupKey: () => "", tickMs: ({ goal }) => goal });
  const file = JSON.stringify({ ...byHand({ type: "tick" }, add(5)), setup: { goal: 1 } });
  expect(rightOf(game.judge(file, { seed: "a" })).playedMs).toBe(5);
});
