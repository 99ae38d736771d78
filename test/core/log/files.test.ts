import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import {
  formatClassicSave,
  formatRecording,
  parseRecording,
  replay,
  verify,
} from "../../../src/core/index.js";
import { byContent } from "../../../src/core/log/events.js";
import cases from "../../cases/files.json";
import { recordings, SEEDED } from "../../support/arbitraries.js";
import { leftOf, rightOf } from "../../support/either.js";
import { corner, CORNER_WIN, pick, START, stripes, ticks, treadmill } from "../../support/games.js";
import { naiveFnv1a } from "../../support/naive-snake-pit.js";

const REFUSALS = {
  "that it is empty": ["empty", /is empty/],
  "150 cells where 196 are needed": ["invalid", /150 cells where 196 are needed/],
  "colour 6, and where it first stands": ["invalid", /colour 6 at \[0, 10\]/],
  "the turns": ["invalid", /turns .* -1/],
  "that only the full game ID can be read": ["unreadable", /only the full game ID/],
  "that the JSON is broken": ["unreadable", /JSON is broken/],
  "a newer version": ["newer-version", /written by a newer version/],
  "the game": ["wrong-game", /game is "chess"/],
  "the event and its field": ["invalid", /events\[1\]\.direction .* "north"/],
  "the limit on events": ["too-large", /limit of 1,000,000 events/],
  "the cell that is not adjacent": ["invalid", /\[5, 3\] is not adjacent/],
  "the shared cell": ["invalid", /\[25, 25\] shares its cell/],
  "the apple": ["invalid", /apples\[0\] at \[50, 0\] is outside/],
  "the limit on rows": ["invalid", /rows must be .* to 100/],
};

test.each(cases.filter((each) => each.snapshot))("opens $name", ({ text, snapshot }) => {
  expect(replay(rightOf(parseRecording(text)))).toEqual(snapshot);
});

test.each(cases.filter((each) => each.refusalNames))("refuses $name", ({ text, refusalNames }) => {
  const [code, message] = REFUSALS[refusalNames];
  expect(leftOf(parseRecording(text))).toEqual({ code, message: expect.stringMatching(message) });
});

describe("recordings", () => {
  const refusal = (json: object) => leftOf(parseRecording(JSON.stringify(json))).message;

  test("what is written is read back the same, and verifies", () => {
    fc.assert(
      fc.property(recordings, (recording) => {
        const read = rightOf(parseRecording(formatRecording(recording)));
        expect(read).toEqual({ ...recording, checks: expect.any(Array) });
        expect(rightOf(verify(read))).toEqual(replay(recording));
      }),
      SEEDED,
    );
  });

  test("the longest file that the limit on events allows is read back", () => {
    const turns = ["right", "left"].map((direction) => ({ type: "turn", direction, times: 1 }));
    const events = Array.from({ length: 1_000_000 }, (_, index) => turns[index % 2]);
    const read = rightOf(parseRecording(formatRecording({ ...corner(), events })));
    expect([read.events.length, read.events.at(-1)]).toEqual([1_000_000, turns[1]]);
  });

  test("checks are FNV-1a of the snapshot's JSON, at most 64, from 0 to the end", () => {
    const recording = treadmill(START, ticks(999));
    const { checks } = JSON.parse(formatRecording(recording));
    expect([checks.length, checks[0].at, checks.at(-1).at]).toEqual([64, 0, 1000]);
    for (const { at, hash } of checks) {
      expect(hash).toBe(
        naiveFnv1a(JSON.stringify(replay(recording, at)))
          .toString(16)
          .padStart(8, "0"),
      );
    }
  });

  test("checks that a recording already has are written as they are", () => {
    const checks = [{ at: 0, hash: "00000000" }];
    expect(JSON.parse(formatRecording({ ...corner(), checks })).checks).toEqual(checks);
  });

  test("unknown fields are dropped at every level", () => {
    const { setup } = corner();
    const noisy = { ...corner({ ...START, x: 1 }), setup: { ...setup, x: 1 }, x: 1 };
    expect(rightOf(parseRecording(JSON.stringify(noisy)))).toStrictEqual(corner(START));
  });

  test.each([
    [{}, "This is not a recording: format must be a whole number, 1 or more, but it is missing."],
    [{ ...corner(), setup: undefined }, "setup must be an object, but it is missing."],
    [{ ...corner(), events: {} }, "events must be a list, but it is an object."],
    [corner(START, null), "events[1] must be an object, but it is null."],
    [
      corner({ type: "jump" }),
      'events[0].type must be "start", "pause", "turn" or "tick", but it is "jump".',
    ],
    [corner(ticks(0)), "events[0].times must be a whole number, 1 or more, but it is 0."],
    [stripes(pick(1.5)), "events[0].colour must be a whole number, 0 or more, but it is 1.5."],
    [
      { ...corner(), checks: [{ at: 0, hash: "x" }] },
      'checks[0].hash must be 8 hex digits, but it is "x".',
    ],
    [{ ...corner(), player: 7 }, "player must be text, but it is 7."],
  ])("a refusal names the place and the cause: %#", (json, message) => {
    expect(refusal(json)).toBe(message);
  });

  test("the limits are exact", () => {
    expect(
      rightOf(parseRecording(JSON.stringify(treadmill(START, ticks(999_999))))).events,
    ).toHaveLength(2);
    expect(refusal(treadmill(START, ticks(1_000_000)))).toMatch(/limit of 1,000,000 events/);
    const padded = JSON.stringify(corner()).padEnd(64_000_000);
    expect(rightOf(parseRecording(padded))).toEqual(corner());
    expect(leftOf(parseRecording(`${padded} `)).message).toMatch(/limit of 64,000,000 characters/);
  });
});

describe("classic saves", () => {
  const { text: save, snapshot } = cases[0];
  const [header, cells] = save.split("\n");

  test("are written exactly, from the final position", () => {
    const opened = rightOf(parseRecording(save));
    expect(rightOf(formatClassicSave(opened))).toBe(save);
    const lost = { ...opened, setup: { ...opened.setup, turns: 1 }, events: [pick(1)] };
    expect(rightOf(formatClassicSave(lost))).toMatch(/^true false 0 14\n1 1 1 4( \d){192}\n$/);
  });

  test("hold only a classic board", () => {
    expect(leftOf(formatClassicSave(stripes())).message).toMatch(/has 2 × 4 in 4/);
    expect(leftOf(formatClassicSave(corner())).code).toBe("wrong-game");
  });

  test.each([
    ["old Mac line ends", save.replaceAll("\n", "\r")],
    [
      "tabs and no-break spaces",
      `${header.replaceAll(" ", "\t")}\n${cells.replaceAll(" ", "\u00a0")}`,
    ],
    ["quoted cells", save.replace(/\w+/g, '"$&"').replaceAll(" ", ",")],
    ["numbers with a point", save.replace(/\d+/g, "$&.0")],
    ["numbers with an exponent", save.replace(/\b\d\b/g, "$&E+00")],
    ["a code fence around it", `\`\`\`\n${save}\`\`\``],
    ["a value a line", save.replaceAll(" ", "\r\n")],
    ["a title that looks like a game ID", `14:30, true story\n${save}`],
    ["a title in braces", `{draft} my game\n${save}`],
  ])("open with %s", (_, text) => {
    expect(replay(rightOf(parseRecording(text)))).toEqual(snapshot);
  });

  test.each([
    ["false false 17 13", /"cells connected" as 13, but its board gives 14/],
    ["TRUE false 17 14", /"game has ended" as TRUE, but its board gives false/],
    ["false true 17 14", /"user has won" as true, but its board gives false/],
  ])("strict refuses %s, with both values", (wrong, message) => {
    expect(replay(rightOf(parseRecording(`${wrong}\n${cells}`)))).toEqual(snapshot);
    expect(leftOf(parseRecording(`${wrong}\n${cells}`, { strict: true })).message).toMatch(message);
    expect(replay(rightOf(parseRecording(save, { strict: true })))).toEqual(snapshot);
  });

  test.each([
    [`${save} 1`, /197 cells where 196/],
    [`${header}\n2 2 x`, /"x", which is no colour, after 2 cells/],
    [`${header}\n2 2.5`, /"2.5", which is no colour, after 1 cells/],
    [`${header}\n2 2e1`, /"2e1", which is no colour/],
    ["false false many 3", /"turns remaining" must be a whole number, but it is "many"/],
    [cells, /not a recording .* a classic save .* or a Flood game ID/],
    [`${header}\n${cells.replace(/^((?:\d ){16})\d/, "$112")}`, /"12" at row 2, column 3/],
    [
      `${header}\n${cells
        .replaceAll(" ", "")
        .replace(/\d{14}/g, "$&\n")
        .replace(/\n\d/, "\n")}`,
      /at row 2, column 1, .* 195 cells/,
    ],
    ["\ufffdPNG\r\n\x1a\n\0\0\0\rIHDR".repeat(20_000), /^The file is a picture/],
    ["SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\n", /save file from Flood/],
    [formatRecording(corner()).slice(0, 70), /broken: it is cut short/],
    [formatRecording(corner()).replace('"game":', '"game"'), /broken: .* on line 3\.$/],
  ])("a fault is named: %#", (text, message) => {
    expect(leftOf(parseRecording(text)).message).toMatch(message);
  });
});

test("a Flood game ID gives the width first, and its colours by the highest digit", () => {
  const setupOf = (id: string) => rightOf(parseRecording(id)).setup;
  expect(setupOf("4x3:450540\r\n420153, 7")).toEqual({
    rows: 3,
    cols: 4,
    colours: 6,
    turns: 7,
    cells: "450540420153",
  });
  expect(setupOf("2m5c6:0000,0")).toMatchObject({ rows: 2, cols: 2, colours: 2 });
  expect(leftOf(parseRecording("2x2:0112")).message).toMatch(/a comma and the turns/);
  expect(leftOf(parseRecording("2x2:011,3")).message).toMatch(/3 cells where 4/);
});

test.each([
  "https://example.org/puzzles/js/flood.html#4x3:450540420153,7",
  "<https://example.org/flood.html#4x3%3A450540420153%2c7>.",
  "flood.html%234x3%3A450540420153%2C7",
])("the link %s opens as its game ID", (link) => {
  expect(parseRecording(link)).toEqual(parseRecording("4x3:450540420153,7"));
});

describe("a text that would be costly to parse", () => {
  const withField = (json: string) => `{"x":${json},${JSON.stringify(stripes()).slice(1)}`;
  const listOf = (count: number, item: (index: number) => string) =>
    `[${Array.from({ length: count }, (_, index) => item(index))}]`;

  test.each([
    [() => "[".repeat(100) + "]".repeat(100), /100 levels of nesting/],
    [() => `[${"0,".repeat(5e6)}0]`, /5,000,000 values/],
    [() => `[${"{},".repeat(2e6)}0]`, /2,000,000 objects and lists/],
    [() => listOf(200_001, (index) => `{"${index}":0}`), /200,000 fields with a rare name/],
    [() => listOf(500_000, (index) => `{"k${index % 2000}":0}`), /200,000 fields with a rare/],
    [
      () => listOf(110_000, (index) => `{"a${index % 400}":0,"b${index % 401}":0,"c":0}`),
      /200,000 fields with a rare name or order/,
    ],
    [() => `{"${"a".repeat(1001)}":0}`, /1,000 characters in a field's name/],
  ])("is refused past a limit: %#", (json, message) => {
    const problem = { code: "too-large", message: expect.stringMatching(message) };
    expect(leftOf(parseRecording(withField(json())))).toEqual(problem);
  });

  test.each([
    "[".repeat(99) + "]".repeat(99),
    JSON.stringify('\\"[{:'.repeat(2000)),
    `{"${"a".repeat(1000)}":0}`,
  ])("opens within the limits: %#", (json) => {
    expect(rightOf(parseRecording(withField(json)))).toEqual(stripes());
  });

  test("keeps no long event as a key", () => {
    const [once, make] = [byContent(), vi.fn(() => 1)];
    for (const note of ["a", "a".repeat(300)]) [1, 2].forEach(() => once({ note }, make));
    expect(make).toHaveBeenCalledTimes(3);
  });
});

describe("fuzzing gives only a problem or a recording that replays", () => {
  const outcomes = new Set();
  const check = (text: string) => {
    const result = parseRecording(text, { strict: text.length % 2 === 0 });
    outcomes.add(result._tag);
    if (result._tag === "Right") expect(replay(result.right).status).toEqual(expect.any(String));
    else expect(result.left.message).toMatch(/^[^\n]{10,300}\.$/);
  };
  const files = [
    cases[0].text,
    "4x3:450540420153,7",
    formatRecording(corner(...CORNER_WIN)),
    formatRecording(stripes(pick(1))),
  ];

  test.each(files)("edits to the text of a file: %#", (file) => {
    outcomes.clear();
    const scraps = fc.oneof(
      fc.string({ unit: "binary", maxLength: 2 }),
      fc.constantFrom("", "0", "3", "-1", "1e999", "99999999999", ",", '"', "\n", "null", "[", "#"),
    );
    const edits = fc.array(fc.tuple(fc.nat(file.length), fc.nat(2), scraps), {
      minLength: 1,
      maxLength: 3,
    });
    fc.assert(
      fc.property(edits, (all) =>
        check(
          all.reduce(
            (text, [at, cut, scrap]) => text.slice(0, at) + scrap + text.slice(at + cut),
            file,
          ),
        ),
      ),
      { seed: 5, numRuns: 2000 },
    );
    expect(outcomes.size).toBe(2);
  });

  test("any JSON value in any place of a recording", () => {
    fc.assert(
      fc.property(
        recordings,
        fc.nat(40),
        fc.jsonValue({ maxDepth: 2 }),
        (recording, place, value) => {
          let count = 0;
          check(JSON.stringify(recording, (_, original) => (count++ === place ? value : original)));
        },
      ),
      { seed: 6, numRuns: 1500 },
    );
  });

  test.each([" ", ",", "\n", "1", "[", '{"a":', "true ", "1x", "\n,", "c6", "\u2028", "\u2029"])(
    "a long run of %j",
    (scrap) => {
      for (const start of ["", "x", "2", "false false", '{"format":'])
        check(`${start}${scrap.repeat(90_000 / scrap.length)}!`);
    },
  );
});

test.each([
  ["```json\n", JSON.stringify(corner())],
  ["```\r\n", "4x3:450540420153,7"],
])("a text in a code fence that opens with %j reads as it does bare", (fence, text) => {
  expect(rightOf(parseRecording(`${fence}${text}\n\`\`\`\n`))).toEqual(
    rightOf(parseRecording(text)),
  );
});

test.for([
  [100, 2, 1000, "Right"],
  [2, 100, 5, "Right"],
  [1, 5, 5, "invalid"],
  [5, 1, 5, "invalid"],
  [101, 2, 5, "invalid"],
  [2, 101, 5, "invalid"],
  [5, 5, 1001, "invalid"],
])("a Flood game ID of %i by %i, with %i turns, is %s", ([width, height, turns, outcome]) => {
  const parsed = parseRecording(`${width}x${height}:${"9".padEnd(width * height, "0")},${turns}`);
  expect(parsed.left?.code ?? parsed._tag).toBe(outcome);
});
