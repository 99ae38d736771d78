// Runs docs/guides/hunt-bugs.md as a reader would, against the built package.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { useProject } from "./support/project.js";

const PAGE = "docs/guides/hunt-bugs.md";
const FOLDER = "__recordings__/dungeon.test.js/dungeon";
const project = useProject(PAGE);
const files = () => readdirSync(join(project.folder, FOLDER));
const [rules, suite] = ["dungeon.js", "dungeon.test.js"].map(project.read);
/** With this, only a replay can find the bug. */
const withNoSearch = suite.replace("events:", "games: 1, length: 0, goals: {}, events:");

test("the matcher prints a trace, keeps the recording, and replays it first until the bug is gone", async () => {
  const [, printed] = /```text\n(.*?)```/s.exec(readFileSync(PAGE, "utf8"));
  const first = await project.vitest();
  expect([first.code, first.output]).toEqual([1, expect.stringContaining(printed)]);
  expect(first.output).toContain('12 buy: status "playing" → "won", gold 11 → -1');
  const written = files();
  expect(first.output).toContain(`${FOLDER}/${written}`);

  project.write("dungeon.test.js", withNoSearch);
  expect((await project.vitest()).output).toContain(printed);

  project.write("dungeon.test.js", suite);
  project.write("dungeon.js", rules.replace("KEY_PRICE - 1", "KEY_PRICE"));
  expect([(await project.vitest()).code, files()]).toEqual([0, written]);
});

test("a report in the folder is cut down once, and a file that is no recording is named", async () => {
  rmSync(join(project.folder, FOLDER, files()[0]));
  project.write("dungeon.js", rules);
  project.write("dungeon.test.js", withNoSearch);
  const events = [{ type: "dig" }, { type: "gamble" }, { type: "dig", times: 11 }, { type: "buy" }];
  const json = JSON.stringify({ format: 1, game: "dungeon", setup: {}, events });
  project.write(
    `${FOLDER}/from-a-player.txt`,
    `It went wrong!\nProblem report for dungeon\n${json}\n`,
  );
  expect((await project.vitest()).output).toMatch(
    /at event 12 .*cut down from \S+from-a-player\.txt/s,
  );
  expect([(await project.vitest()).code, files().length]).toEqual([1, 2]);

  project.write("dungeon.js", rules.replace("KEY_PRICE - 1", "KEY_PRICE"));
  project.write(`${FOLDER}/notes.txt`, "Hello");
  expect((await project.vitest()).output).toContain("notes.txt: The text is not a recording");
});
