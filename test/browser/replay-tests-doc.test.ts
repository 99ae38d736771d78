// Runs each example of docs/guides/test.md and docs/reference/formats.md as a reader would.
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { countEvents } from "../../src/core/log/events.js";
import { parseRecording, replay } from "../../src/core/index.js";
import { rightOf } from "../support/either.js";
import { ensureChromium } from "./support/chromium.js";
import { useProject } from "./support/project.js";
import { startServer } from "./support/server.js";

const project = useProject("docs/guides/test.md");
const { node } = project;
project.write("snake-pit.json", readFileSync("test/recordings/snake-pit-loss.json", "utf8"));
mkdirSync(join(project.folder, "recordings"));
const win = readFileSync("test/recordings/snake-pit-win.json", "utf8");
project.write("recordings/win.json", win);

test("Vitest finds only its own examples, of which one fails on a lost game, for that reason", async () => {
  const { code, output } = await project.vitest("--update");
  expect(code).toBe(1);
  expect(output).toContain("expected 'lost' to be 'playing'");
  expect(output).toContain("Test Files  1 failed | 1 passed (2)");
});

test("the suite of traces writes a file, and then points at the event that differs", async () => {
  const kept = readFileSync("test/recordings/snake-pit-win.trace", "utf8");
  expect((await project.vitest("traces", "--update")).code).toBe(0);
  expect(project.read("recordings/win.trace")).toBe(kept);
  project.write("recordings/win.trace", kept.replace("ticks 2 → 3", "ticks 2 → 4"));
  const { code, output } = await project.vitest("traces");
  expect([code, output.match(/^[-+] \d+ \w+/gm)]).toEqual([1, ["- 6 tick", "+ 6 tick"]]);
});

test("the shrinking example writes a shorter loss", async () => {
  expect(await node("shrink.js")).toEqual({ code: 0, output: "" });
  const small = rightOf(parseRecording(project.read("small.json")));
  expect(replay(small).status).toBe("lost");
  expect(countEvents(small.events)).toBeLessThan(30);
});

const freePort = async (): Promise<string> => {
  const server = await startServer({});
  server.close();
  return new URL(server.origin).port;
};

test("the Playwright example passes beside it, with its own config and server", async () => {
  vi.stubEnv("PORT", await freePort());
  project.write(
    "local.config.js",
    `import config from "./playwright.config.js";
    const launchOptions = { executablePath: ${JSON.stringify(ensureChromium())} };
    const patience = { timeout: 100_000, expect: { timeout: 30_000 } };
    export default { ...config, ...patience, use: { ...config.use, launchOptions } };`,
  );
  expect(
    await node("node_modules/@playwright/test/cli.js", "test", "-c", "local.config.js"),
  ).toEqual({
    code: 0,
    output: expect.stringContaining("1 passed"),
  });
});

test("the recording in the page on formats is a win", () => {
  const [, json] = /```json\n(.*?)```/s.exec(readFileSync("docs/reference/formats.md", "utf8"));
  expect(replay(rightOf(parseRecording(json))).status).toBe("won");
});
