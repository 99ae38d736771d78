// A link or a record must not show another game than the one that was played, or win a record by its claims.

import { right } from "fp-ts/Either";
import * as t from "io-ts";
import { describe, expect, test } from "vitest";
import { readLinkDetails, recordingToPack } from "../../../src/core/arcade/link.js";
import { buildListing } from "../../../src/core/arcade/presets.js";
import { GAME } from "../../../src/core/game/definition.js";
import { runToCompletion } from "../../../src/core/game/work.js";
import { packLink, unpackLink } from "../../../src/effects/arcade/links.js";
import { recordingForHost } from "../../../src/view/element/recording.js";
import { leftOf, rightOf } from "../../support/either.js";
import { add, byHand, overshoot, overshootWith } from "../../support/small-rules.js";
import { entry, pageAt, rated, TODAY, treeOf } from "./rig.js";

const listing = buildListing("overshoot", { tag: "a-b" });

const scored = { score: ({ total }) => total, stars: () => 3 };
const game = overshootWith(scored)[GAME];
const offByOne = overshootWith({
  ...scored,
  init: (setup) => ({ ...overshoot.init(setup), total: 1 }),
})[GAME];

const WIN = byHand(add(2), add(3));
const tree = treeOf(WIN, {}, game);

const read = (rules, json) => runToCompletion(readLinkDetails(listing, rules, json));
const throughLink = async (recording) =>
  JSON.parse(rightOf(await unpackLink(await packLink(recording))));
const pageWith = (rules) => pageAt("", { games: [listing], rules: { overshoot: rules } });

describe.each([
  ["the page's link to a game", () => recordingToPack(tree, "Ann")],
  ["the page's link to a board", () => recordingToPack(tree, "Ann", "board")],
  ["a record", () => pageWith(game).finish(WIN).recording],
  ["a host's link to an element's recording", () => recordingForHost(tree)],
  [
    "that link, once the host has cut the log",
    () => Object.assign(recordingForHost(tree), { events: [add(2)] }),
  ],
])("%s", (_, make) => {
  test("has one check, and opens under the rules that made it", async () => {
    const json = await throughLink(make());
    expect(rightOf(read(game, json)).recording.checks).toHaveLength(1);
  });

  test("is refused where it would play differently", async () => {
    expect(leftOf(read(offByOne, await throughLink(make())))).toEqual({
      code: "check-failed",
      message: expect.stringContaining("plays differently here"),
    });
  });
});

test("a link with no check, as earlier releases made them, still opens", async () => {
  expect(rightOf(read(game, await throughLink(WIN))).outcome.status).toBe("won");
});

test("a record that now plays differently is not rated by its replay", () => {
  const text = right(JSON.stringify(recordingToPack(tree)));
  const unrated = entry(1, { game: "overshoot", stars: undefined });
  expect(rated(unrated, text, game).stars).toBe(3);
  expect(rated(unrated, text, offByOne).stars).toBe(0);
});

describe("a board whose keys have been put in another order", () => {
  const prized = overshootWith({
    setup: t.type({ goal: t.number, prizes: t.record(t.string, t.number) }),
    deal: () => ({ goal: 5, prizes: { tin: 1, gold: 100 } }),
  })[GAME];
  const [dealt, reordered] = [
    { tin: 1, gold: 100 },
    { gold: 100, tin: 1 },
  ].map((prizes) => ({ ...WIN, seed: `overshoot-${TODAY}`, setup: { goal: 5, prizes } }));

  test("is not the daily board", () => {
    expect(rightOf(read(prized, dealt)).daily).toBe(TODAY);
    expect(rightOf(read(prized, reordered)).daily).toBeUndefined();
  });

  test("sets no record for a preset", () => {
    expect(pageWith(prized).finish(dealt).entry.preset).toBe("standard");
    expect(pageWith(prized).finish(reordered).entry.preset).toBeUndefined();
  });
});
