// Runs the server of docs/guides/leaderboards.md as a reader would.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { beforeAll, expect, test } from "vitest";
import { playBot, snakePit } from "../../src/core/index.js";
import { rightOf } from "../support/either.js";
import { START, turn } from "../support/games.js";
import { gameOn } from "./support/game.js";
import { useProject } from "./support/project.js";
import { useSite } from "./support/site.js";

const site = useSite();
const project = useProject("docs/guides/leaderboards.md");
let origin: string;

beforeAll(async () => {
  const env = { ...process.env, PORT: "0" };
  const server = spawn(process.execPath, ["server.js"], { cwd: project.folder, env });
  server.stderr.pipe(process.stderr);
  origin = String(await once(server.stdout, "data")).trim();
  return () => server.kill();
});

const post = async (path: string, body?: BodyInit) => {
  const response = await fetch(origin + path, { method: "POST", body, duplex: "half" });
  return [response.status, await response.json()];
};

/** Goes round a square for five minutes of the game's time, and then into a wall. */
const dawdler = ({ snapshot: { ticks } }) =>
  ticks < 3000 ? turn(["up", "left", "down", "right"][Math.floor(ticks / 8) % 4]) : undefined;

const playedAtOnce = async () => {
  const [, { seed, options }] = await post("/deal");
  const played = rightOf(playBot(snakePit, rightOf(snakePit.deal(seed, options)), dawdler));
  return { path: `/scores/${seed}`, recording: { ...played, player: "Ann" } };
};

test("each game played on the page enters the table, with its name as text", async () => {
  const page = await site.blank({ allowed: /404/ });
  await page.goto(origin);
  await page.getByLabel("Your name").fill("<b>Zoë</b>");
  const game = gameOn(page);
  const seeds = [undefined];
  for (const count of [1, 2]) {
    await expect.poll(() => game.get("seed")).not.toBe(seeds.at(-1));
    seeds.push(await game.get("seed"));
    await game.button("Start").click();
    await expect.poll(() => page.locator("body > ol > li").count()).toBe(count);
    await page.getByRole("button", { name: "New board" }).click();
  }
  expect(await page.locator("body > ol > li").first().textContent()).toMatch(/^<b>Zoë<\/b>: \d+$/);
});

test.for([
  ["came back too soon", {}, 422, "sooner than it can be played"],
  ["is assisted", { assisted: true }, 422, "assisted"],
  ["is unfinished", { events: [START] }, 422, "not over"],
  ["is on another board", { setup: rightOf(snakePit.deal("easy")) }, 422, "another setup"],
  ["has a long name", { player: "x".repeat(5000) }, 422, "A name has"],
  ["has no name", { player: undefined }, 422, "A name has"],
  ["is too large", { player: "x".repeat(200_000) }, 413, "too large"],
])("a game that %s is refused, and spends its seed", async ([, change, status, words]) => {
  const { path, recording } = await playedAtOnce();
  const body = JSON.stringify({ ...recording, ...change });
  expect(await post(path, body)).toEqual([status, expect.stringContaining(words)]);
  expect(await post(path, "{}")).toEqual([403, expect.stringContaining("used")]);
});

test("a seed that was never dealt, and a body of no stated length, are refused", async () => {
  expect((await post("/scores/mine", "{}"))[0]).toBe(403);
  const { path } = await playedAtOnce();
  expect((await post(path, new Blob(["{}"]).stream()))[0]).toBe(411);
});
