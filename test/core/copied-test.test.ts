// The test that the debugger writes is source code, made from text that may be a stranger's.

import * as t from "io-ts";
import { expect, test } from "vitest";
import { GAME } from "../../src/core/game/definition.js";
import { runToCompletion } from "../../src/core/game/work.js";
import { openRecording } from "../../src/core/log/tree-file.js";
import { decodeRecordingInSlices } from "../../src/core/log/recording.js";
import { testFileText } from "../../src/core/time-travel/test-file.js";
import { rightOf } from "../support/either.js";
import { add, byHand, overshootWith } from "../support/small-rules.js";

/** Runs the test that is copied from a recording, and gives whatever called `escaped`. */
const runCopied = (game, recording): unknown[] => {
  const rules = game[GAME];
  const source = testFileText(
    rightOf(
      runToCompletion(openRecording("tree", rules, decodeRecordingInSlices(rules, recording))),
    ),
  );
  const calls: unknown[] = [];
  const run = new Function("rules", "test", "expect", "escaped", source.replace(/^import.*/gm, ""));
  run(
    { game },
    (_, body) => body(),
    expect,
    (call) => calls.push(call),
  );
  return calls;
};

const notes = overshootWith({
  event: t.unknown,
  update: (_, { note }) => ({ status: "playing", note: JSON.stringify(note), raw: note }),
});
const note = (value) => ({ type: "note", note: value });

test.each(["\u2028", "\u2029", "\n"])("text that holds a line break stays text: %#", (end) => {
  expect(runCopied(notes, byHand(note(`${end}escaped(1)//`), note("next")))).toEqual([]);
});

test("a field named __proto__ stays a field", () => {
  expect(runCopied(notes, byHand(note(JSON.parse('{"__proto__":{"a":1}}'))))).toEqual([]);
});

test("a game of the first edition is replayed under it", () => {
  expect(runCopied(overshootWith(), { ...byHand(add(7), add(-2)), edition: 1 })).toEqual([]);
});
