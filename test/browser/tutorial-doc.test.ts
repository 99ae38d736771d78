// Follows the tutorial, the README and the first guides to making a game, as a reader would.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gameOn } from "./support/game.js";
import { useProject } from "./support/project.js";
import { useSite } from "./support/site.js";

const project = useProject(
  "README.md",
  "docs/tutorial.md",
  ...["frameworks", "write-rules", "draw"].map((name) => `docs/guides/${name}.md`),
);
const site = useSite(() => ({ "/app/": project.folder }));

const open = async (path: string) => {
  const page = await site.blank({ permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto(`${site.server.origin}/app/${path}`);
  const game = gameOn(page, "dice-game");
  await expect.poll(game.status).toBe("playing");
  return { page, game, debug: gameOn(page, "time-travel") };
};

test("with a bundler, the game plays, undoes, and resumes after a reload", async () => {
  const built = await project.node("node_modules/vite/bin/vite.js", "build");
  expect(built.code, built.output).toBe(0);
  const { page, game } = await open("dist/index.html");
  await game.button("Toss a coin (2)").click();
  await page.keyboard.type("22u");
  const played = await game.recording();
  expect(played.events).toEqual([{ type: "roll", sides: 2, times: 2 }]);
  expect(played.setup.goal).toBeGreaterThanOrEqual(12);
  await page.reload();
  await expect.poll(game.recording).toEqual(played);
});

test("with a bare script, the past can be edited, and the copied test passes", async () => {
  const { page, game, debug } = await open("plain.html");
  await game.call("dispatch", { type: "roll", sides: 2, times: 2 });
  await debug.button("Edit").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.type('{"type":"roll","sides":5}\n');
  expect((await game.recording()).events.map(({ sides }) => sides)).toEqual([2, 5]);
  await debug.button("Copy as test").click();
  await page.getByText("The test is on the clipboard.").waitFor();
  project.write("copied.test.ts", await page.evaluate(() => navigator.clipboard.readText()));
  expect(await project.vitest("copied")).toMatchObject({ code: 0 });
});

test("the replay test fails for the bug, and passes with the mended rule", async () => {
  const failing = await project.vitest("dice.test");
  expect(failing.output).toMatch(/1 failed \| 1 passed/);
  expect(failing.output).toMatch(/- +"status": "won",\n\+ +"status": "lost",\n +"total"/);
  const [mended] = /^const status = .*/m.exec(readFileSync("docs/tutorial.md", "utf8"));
  project.write("dice.js", project.read("dice.js").replace(/const status = .*/, mended));
  expect(await project.vitest("dice.test")).toMatchObject({ code: 0 });
});

test("the published site has the presets and a daily board, from any path", async () => {
  const [, html] = /```html\n(<!doctype.*?)```/s.exec(readFileSync("docs/tutorial.md", "utf8"));
  project.write("index.html", html);
  const built = await project.node("node_modules/vite/bin/vite.js", "build");
  expect(built.code, built.output).toBe(0);
  const { page, game } = await open("dist/index.html");
  await page.getByRole("link", { name: "Long" }).click();
  await expect.poll(async () => (await game.recording())?.setup.goal).toBeGreaterThanOrEqual(30);
  await page.getByRole("link", { name: "Daily", exact: true }).click();
  await expect.poll(async () => (await game.recording())?.seed).toMatch(/^dice-\d{4}-/);
});

test("the README's replay test passes", async () => {
  expect(await project.vitest("snake.test")).toMatchObject({ code: 0 });
});

test("the guides' game of catch can be won", async () => {
  const html = project.read("plain.html").replace("element.js", "catch-element.js");
  project.write(
    "catch.html",
    html.replace(/<dice-game.*/s, '<catch-game balls="1" clock="manual"></catch-game>'),
  );
  const page = await site.blank();
  await page.goto(`${site.server.origin}/app/catch.html`);
  const game = gameOn(page, "catch-game");
  await expect.poll(game.status).toBe("playing");
  await game.call("dispatch", { type: "tick", times: 4 });
  await game.button("Swing").click();
  expect(await game.part("outcome").innerText()).toBe("You win!");
});

test("the README's game can be won, and can be imported on a server", async () => {
  expect(await project.node("tally.js")).toEqual({ code: 0, output: "" });
  const cdn = "./node_modules/rewind-arcade/dist/cdn";
  const html = project
    .read("plain.html")
    .replace("element.js", "tally.js")
    .replace('"imports": {', `$& "rewind-arcade/arcade": "${cdn}/arcade.js",`)
    .replace(/<dice-game.*/s, "<my-arcade></my-arcade>");
  project.write("tally.html", html);
  const page = await site.blank();
  await page.goto(`${site.server.origin}/app/tally.html`);
  const game = gameOn(page, "tally-game");
  await expect.poll(game.status).toBe("playing");
  const { left } = await game.snapshot();
  await game.part("board").getByRole("button").click({ clickCount: left });
  expect(await game.part("outcome").innerText()).toBe("You win!");
});
