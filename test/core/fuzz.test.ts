// Every reader of outside text gives a value or one short sentence, whatever is done to its input.
// FUZZ_RUNS makes it a long run.

import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRoute } from "../../src/core/arcade/address.js";
import { parsePlayerData } from "../../src/core/arcade/player-data.js";
import { parseRecordsFile } from "../../src/core/arcade/records-file.js";
import { GAME } from "../../src/core/game/definition.js";
import { colourMe } from "../../src/core/games/colour-me/game.js";
import { listingForLink, parseLinkJson, readLinkDetails } from "../../src/core/arcade/link.js";
import { runToCompletion, ifRightThenWork } from "../../src/core/game/work.js";
import { formatRecording, parseRecording } from "../../src/core/index.js";
import { parseFormat1Recording } from "../../src/core/history/migration/format-1.js";
import { packLink as pack, unpackJson } from "../../src/effects/arcade/links.js";
import cases from "../cases/files.json";
import { GAMES, RULES } from "./arcade/rig.js";
import stored from "../release/stored.json";
import { corner, CORNER_WIN, pick, stripes } from "../support/games.js";

const game = colourMe[GAME];

const saved = { ...stripes(pick(1)), cursor: 0, origin: {}, previous: stripes(pick(2)) };
const route = (query: string) => parseRoute(`https://example.org/?${query}`, GAMES);

const readLink = async (packed: string) =>
  runToCompletion(
    ifRightThenWork(
      runToCompletion(ifRightThenWork(await unpackJson(packed), parseLinkJson)),
      (json) => {
        const listing = listingForLink(GAMES, json);
        return readLinkDetails(listing, RULES[listing.name], json);
      },
    ),
  );

const READERS = [
  ["a recording", parseRecording, formatRecording(corner(...CORNER_WIN))],
  ["a classic save", parseRecording, cases[0].text],
  ["a Flood link", parseRecording, "https://example.org/flood.html#4x3%3A450540420153,7"],
  ["a link", readLink, await pack(corner(...CORNER_WIN))],
  ["an address", route, "game=snake-pit&daily=2027-01-31&preset=small-wrap-brisk"],
  ["a link's address", route, "to=race#1.abc"],
  ["a save", (text) => parseFormat1Recording(game, text), JSON.stringify(saved)],
  ["the records", parsePlayerData, stored.page.storage["rewind-arcade:page"]],
  [
    "a file of records",
    (text) => parseRecordsFile(text, GAMES),
    stored.page.storage["rewind-arcade:page"],
  ],
];

const scraps = fc.oneof(
  fc.string({ unit: "binary", maxLength: 2 }),
  fc.constantFrom("", "0", "-1", "1e999", "9".repeat(20), "null", "true", "[]", "{}", "__proto__"),
  fc.constantFrom(...',"\\\n[]{}#%&=:.'),
);

test.each(READERS)("%s", { timeout: 3_600_000 }, async (_, read, clean) => {
  const outcomes = new Set();
  const edit = fc.tuple(fc.nat(clean.length), fc.nat(3), scraps, fc.constantFrom(1, 1, 1, 500));
  const property = fc.asyncProperty(fc.array(edit, { maxLength: 3 }), async (edits) => {
    const text = edits.reduce(
      (each, [at, cut, scrap, times]) =>
        each.slice(0, at) + scrap.repeat(times) + each.slice(at + cut),
      clean,
    );
    const result = await read(text);
    outcomes.add(result._tag);
    if (result._tag === "Right") return;
    expect(result.left.code).not.toBe("fault");
    expect(result.left.message).toMatch(/^[^\n]{10,400}\.$/);
  });
  await fc.assert(property, { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 400) });
  expect(outcomes.size).toBe(2);
});
