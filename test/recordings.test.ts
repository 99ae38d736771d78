// Every file in test/recordings/ is a test. Those there pin format 1, and test/cases/deals.json pins
// dealing: if one fails, the code has broken what users have stored. Never regenerate them.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatRecording, parseRecording, verify } from "../src/core/index.js";
import deals from "./cases/deals.json";
import { rightOf } from "./support/either.js";
import { dealHash } from "./support/fingerprints.js";

const folder = new URL("recordings/", import.meta.url);

test.each(readdirSync(folder).filter((name) => !name.startsWith(".")))(
  "%s replays exactly",
  (name) => {
    const recording = rightOf(parseRecording(readFileSync(new URL(name, folder), "utf8")));
    const rewritten = rightOf(parseRecording(formatRecording({ ...recording, checks: undefined })));
    expect(rightOf(verify(rewritten))).toEqual(rightOf(verify(recording)));
    expect(rewritten.events).toEqual(recording.events);
  },
);

test.each(deals)("$game deals $seed with $options as it always has", (deal) => {
  expect(dealHash(deal)).toBe(deal.hash);
});
