// Some hosts freeze `globalThis`. That cannot be undone, so each case has a process of its own.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { formatRecording } from "../../../src/core/index.js";
import { math } from "../../../src/core/kit.js";
import { colourMeWin, SNAKE_SEEDS, snakePitWin } from "../../support/wins.js";

const folder = mkdtempSync(join(tmpdir(), "frozen-"));

beforeAll(async () => {
  const entry = { core: "src/core/index.ts", kit: "src/core/kit.ts" };
  const lib = { entry, formats: ["es"] };
  await build({
    configFile: false,
    logLevel: "error",
    build: { lib, outDir: folder, minify: false },
  });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
});

afterAll(() => rmSync(folder, { recursive: true }));

const ANGLE = Array.from({ length: 99 }, (_, n) => n).find((n) => Math.cos(n) !== math.cos(n));

const OURS = [
  [formatRecording(colourMeWin("a")), { game: "colour-me", seed: "a" }],
  [formatRecording(snakePitWin(SNAKE_SEEDS[0])), { game: "snake-pit", seed: SNAKE_SEEDS[0] }],
];

const verdictsWhere = (freeze: string, when: "before" | "after") => {
  const script = `
    const hostCos = Math.cos;
    ${when === "before" ? freeze : ""}
    const { judge } = await import("./core.js");
    const { defineGame, object, variants } = await import("./kit.js");
    ${when === "after" ? freeze : ""}
    const gameOf = (value, more) => defineGame({
      name: "one-move", setup: object({}), event: variants({ go: {} }), deal: () => ({}),
      init: () => ({ status: "playing" }), update: () => ({ status: "won", value: value() }), ...more,
    });
    const file = { format: 1, game: "one-move", setup: {}, events: [{ type: "go" }] };
    const judged = (game) => game.judge(JSON.stringify(file), { seed: "a" });
    const thrownBy = (work) => { try { work(); } catch ({ message }) { return message; } };
    const curved = gameOf(() => Math.cos(${ANGLE}));
    console.log(JSON.stringify({
      ours: ${JSON.stringify(OURS)}.map((each) => judge(...each).right?.snapshot.status),
      whole: judged(gameOf(() => Math.floor(7 / 2))),
      declared: judged(gameOf(() => Math.floor(7 / 2), { sameInEveryEdition: true })),
      curved: judged(curved),
      thrown: thrownBy(() => curved.replay(file)),
      broken: judged(gameOf(() => JSON.parse("{"))).left.code,
      isMathPutBack: Math.cos === hostCos,
    }));`;
  const options = { cwd: folder, input: script, encoding: "utf8" } as const;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module"], options));
};

const wonWith = (value: number) => ({ right: { snapshot: { status: "won", value } } });

describe.each(["before", "after"] as const)("%s the package loads", (when) => {
  const always = { ours: ["won", "won"], declared: wonWith(3), isMathPutBack: true };

  test.each(["Object.freeze(globalThis);", "Object.freeze(Math);"])(
    "%s stops no game, and each has the kit's Math",
    (freeze) => {
      expect(verdictsWhere(freeze, when)).toMatchObject({
        ...always,
        whole: wonWith(3),
        curved: wonWith(math.cos(ANGLE)),
        broken: "fault",
      });
    },
  );

  test("to freeze both refuses a game that may need the kit's Math, in one sentence", () => {
    const message = expect.stringMatching(/^one-move cannot be played here, .*frozen[^.]*\.$/);
    expect(verdictsWhere("Object.freeze(globalThis); Object.freeze(Math);", when)).toMatchObject({
      ...always,
      curved: { left: { code: "fault", message } },
      thrown: message,
    });
  });
});
