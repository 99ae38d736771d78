// What is played is what a file gives back.

import { runInNewContext } from "node:vm";
import { type } from "arktype";
import fc from "fast-check";
import * as t from "io-ts";
import * as v from "valibot";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { z as z3 } from "zod/v3";
import { GAME } from "../../../src/core/game/definition.js";
import { checked, object, text, wholeNumber } from "../../../src/core/kit.js";
import { SEEDED } from "../../support/arbitraries.js";
import { leftOf, rightOf } from "../../support/either.js";
import { add, byHand, overshootWith } from "../../support/small-rules.js";

const adding = (amount) => z.object({ type: z.literal("add"), amount });
const played = (event, value) => overshootWith({ event })[GAME].decodeEvent(value, "event");
const anySetup = (setup) => overshootWith({ setup: t.unknown, deal: () => setup });

const RULE = "A schema must give back unchanged what it gave, but in a saved game";

describe("a schema that changes what it gave", () => {
  const lessOne = adding(z.number().transform((column) => column - 1));

  test.each([
    ["a transform", lessOne],
    ["a change in place", z.preprocess((event) => (event.amount--, event), adding(z.number()))],
  ])("is refused at the first such event: %s", (_, event) => {
    expect(leftOf(played(event, add(5)))).toEqual({
      code: "invalid",
      message: `${RULE} event.amount would go from 4 to 3.`,
    });
  });

  test("is refused in a file, by judge and for a bot", () => {
    const game = overshootWith({ event: lessOne });
    const file = JSON.stringify(byHand(add(6)));
    const bot = game.playBot({ goal: 5 }, () => add(6));
    for (const result of [game.parseRecording(file), game.judge(file, { seed: "a" }), bot]) {
      expect(leftOf(result).message).toContain(RULE);
    }
  });

  test("is refused where it could not read its own result", () => {
    const letter = adding(z.enum(["a", "b"]).transform((each) => "ab".indexOf(each)));
    expect(leftOf(played(letter, add("b"))).message).toMatch(`${RULE} event.amount is not valid`);
  });

  test("is refused in a setup", () => {
    const setup = z.object({ goal: z.number().transform((goal) => goal * 2) });
    expect(leftOf(overshootWith({ setup }).deal("a")).message).toBe(
      `${RULE} setup.goal would go from 10 to 20.`,
    );
  });

  test("may fill in, round and reorder, so long as a second reading changes no value", () => {
    const event = z
      .object({ by: z.string().optional(), type: z.string(), amount: z.number() })
      .transform((given) => ({ ...given, amount: Math.round(given.amount), by: given.by ?? "me" }));
    const once = rightOf(played(event, add(1.6)));
    expect(once).toEqual({ ...add(2), by: "me" });
    expect(JSON.stringify(rightOf(played(event, once)))).toBe(JSON.stringify(once));
  });
});

describe("what JSON cannot hold", () => {
  const ring = {};
  ring.next = ring;

  test.each([
    [{ limit: Infinity }, "setup.limit must be plain JSON, but it is Infinity."],
    [{ walls: new Set([1]) }, "setup.walls must be plain JSON, but it is an instance of Set."],
    [{ rows: [[1, NaN]] }, "setup.rows[0][1] must be plain JSON, but it is NaN."],
    [{ cells: Array(2) }, "setup.cells[0] must be plain JSON, but it is undefined."],
    [{ on: new Date(0) }, "setup.on must be plain JSON, but it is an instance of Date."],
    [{ big: 1n }, "setup.big must be plain JSON, but it is a bigint."],
    [{ toJSON: () => 1 }, "setup.toJSON must be plain JSON, but it is a function."],
    [ring, "setup.next must be plain JSON, but it is an object that holds itself."],
  ])("is refused in a deal, by its field: %#", (setup, message) => {
    expect(leftOf(anySetup(setup).deal("a"))).toEqual({ code: "invalid", message });
  });

  test("is refused in an event and in an option", () => {
    expect(leftOf(played(adding(z.any()), add(Infinity))).message).toMatch(/^event.amount must/);
    const game = overshootWith({ defaults: { limit: 1 } });
    expect(leftOf(game.deal("a", { limit: Infinity })).message).toMatch(/^limit must be plain/);
  });

  test("does not include an undefined field, a shared part or another frame's object", () => {
    const part = runInNewContext("({ list: [1] })");
    const setup = { no: undefined, a: part, b: part, bare: Object.create(null), zero: -0 };
    const given = { a: { list: [1] }, b: { list: [1] }, bare: {}, zero: 0 };
    expect(rightOf(anySetup(setup).deal("a"))).toStrictEqual(given);
  });

  test("nor any JSON", () => {
    const { decodeSetup } = anySetup({})[GAME];
    fc.assert(
      fc.property(fc.json(), (json) => {
        const value = { held: JSON.parse(json) };
        expect(JSON.stringify(rightOf(decodeSetup(value)))).toBe(JSON.stringify(value));
      }),
      SEEDED,
    );
  });
});

describe("a check that throws", () => {
  const OPEN = [[true]];
  const isOpen = ({ row, col }) => OPEN[row][col];
  const cell = (lib) => ({ type: lib.string(), row: lib.number(), col: lib.number() });
  const ours = object({ type: text, row: wholeNumber(0), col: wholeNumber(0) });

  /** The rejections that nothing has handled, on any of which Node would exit. */
  const unhandledIn = async (work: () => void): Promise<unknown[]> => {
    const reasons: unknown[] = [];
    const hear = (reason: unknown) => reasons.push(reason);
    process.on("unhandledRejection", hear);
    onTestFinished(() => void process.off("unhandledRejection", hear));
    work();
    await new Promise(setImmediate);
    return reasons;
  };

  const file = JSON.stringify(byHand({ type: "add", row: 7, col: 0 }));

  test.each([
    ["Zod", z.object(cell(z)).refine(isOpen)],
    ["Zod Mini", mini.object(cell(mini)).check(mini.refine(isOpen))],
    ["Zod 3", z3.object(cell(z3)).refine(isOpen)],
    ["Valibot", v.pipe(v.object(cell(v)), v.check(isOpen))],
    ["ArkType", type({ type: "string", row: "number", col: "number" }).narrow(isOpen)],
    ["the kit's codecs", checked(ours, (event) => isOpen(event) && t.success(event))],
  ])("refuses a stranger's event as invalid, in %s", async (_, event) => {
    const judging = () =>
      expect(leftOf(overshootWith({ event }).judge(file, { seed: "a" }))).toEqual({
        code: "invalid",
        message: expect.stringMatching(/^events\[0\] is not valid \(its schema threw TypeError/),
      });
    expect(await unhandledIn(judging)).toEqual([]);
  });

  test("is not mistaken for an asynchronous one by defineGame", async () => {
    const setup = z.preprocess((given) => ({ ...given, size: given.rows.length }), z.any());
    const event = z.preprocess((given) => ({ ...given, to: given.to.trim() }), z.any());
    const dealing = () => {
      const game = overshootWith({ setup, event, deal: () => ({ rows: [1, 2] }) });
      expect(rightOf(game.deal("a"))).toEqual({ rows: [1, 2], size: 2 });
    };
    expect(await unhandledIn(dealing)).toEqual([]);
  });

  test.each([
    ["Zod", z.object(cell(z)).refine(async () => true)],
    ["Zod 3", z3.object(cell(z3)).refine(async () => true)],
  ])("is told from an asynchronous one in %s, which is the game's fault", (_, event) => {
    expect(leftOf(overshootWith({ event }).judge(file, { seed: "a" }))).toEqual({
      code: "fault",
      message: expect.stringContaining("event must be a synchronous schema"),
    });
  });

  test("leaves no rejection unhandled, in a library that only gives promises", async () => {
    const event = { "~standard": { validate: () => Promise.reject(new Error("Late")) } };
    const defining = () => expect(() => overshootWith({ event })).toThrow(/synchronous/);
    expect(await unhandledIn(defining)).toEqual([]);
  });
});
