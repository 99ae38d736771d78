import { readdirSync, readFileSync } from "node:fs";
import { checkGame } from "rewind-arcade/kit";
import { expect, test } from "vitest";
import { lights } from "./rules.js";

// To add a test, download a game from its menu into this folder, and run `npm test -- -u`.
const files = readdirSync("recordings").filter((name) => name.endsWith(".json"));

test.for(files)("%s plays as it did", async (name) => {
  const recording = JSON.parse(readFileSync(`recordings/${name}`, "utf8"));
  await expect(lights.trace(recording)).toMatchFileSnapshot(`recordings/${name}.trace`);
});

test("random games keep the laws that a replay depends on", () => {
  expect(checkGame(lights, { games: 20, length: 50 })).toMatchObject({ _tag: "Right" });
});
