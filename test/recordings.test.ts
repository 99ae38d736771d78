// Every file in test/recordings/ is a test. Those there pin format 1, and test/cases/deals.json pins
// dealing: if one fails, the code has broken what users have stored. Never regenerate them.
// Beside each recording is its trace, whose diff then shows the first event that plays differently.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatRecording, parseRecording, trace, verify } from "../src/core/index.js";
import deals from "./cases/deals.json";
import { rightOf } from "./support/either.js";
import { dealHash } from "./support/fingerprints.js";

const folder = new URL("recordings/", import.meta.url);

const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
const read = (name: string) => rightOf(parseRecording(readFileSync(new URL(name, folder), "utf8")));

test.each(names)("%s replays exactly", (name) => {
  const recording = read(name);
  const rewritten = rightOf(parseRecording(formatRecording({ ...recording, checks: undefined })));
  expect(rightOf(verify(rewritten))).toEqual(rightOf(verify(recording)));
  expect(rewritten.events).toEqual(recording.events);
});

test.each(names)("%s plays as its trace says", async (name) => {
  await expect(trace(read(name))).toMatchFileSnapshot(
    `recordings/${name.replace(/json$/, "trace")}`,
  );
});

test.each(deals)("$game deals $seed with $options as it always has", (deal) => {
  expect(dealHash(deal)).toBe(deal.hash);
});
