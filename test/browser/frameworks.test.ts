import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { snippet } from "../package/snippets.js";
import { START, ticks } from "../support/games.js";
import { useApps } from "./fixtures/apps.js";
import { picks, play, SMALL_BOARD, SMALL_PIT } from "./fixtures/states.js";
import { gameOn, heard, listenToGames } from "./support/game.js";
import { useSite, type OpenOptions } from "./support/site.js";

const fixture = (name: string): string => readFileSync(`test/browser/fixtures/${name}`, "utf8");

const vueMain = (file: string): string =>
  `import { createApp } from "vue"; import App from "./${file}"; createApp(App).mount("#root");`;

const apps = useApps({
  "main-react.jsx": fixture("host.jsx"),
  "Host.vue": fixture("host.vue"),
  "main-vue.js": vueMain("Host.vue"),

  // The snippets of docs/guides/frameworks.md.
  "main-bundler.ts": snippet("A bundler", "ts"),
  "Puzzle.tsx": snippet("React", "tsx"),
  "main-react-snippet.jsx": `import { createRoot } from "react-dom/client";
    import Puzzle from "./Puzzle.tsx";
    createRoot(document.getElementById("root")).render(<Puzzle />);`,
  "Puzzle.vue": snippet("Vue", "vue"),
  "main-vue-snippet.js": vueMain("Puzzle.vue"),
  "Snake.tsx": snippet("Rendering on a server", "tsx"),

  "main-hydrate.jsx": `import { hydrateRoot } from "react-dom/client";
    import Snake from "./Snake.tsx";
    hydrateRoot(document.getElementById("root"), <Snake />);`,
  "main-hydrate-bare.jsx": `import { useEffect } from "react";
    import { hydrateRoot } from "react-dom/client";
    const Bare = () => {
      useEffect(() => void (window.hydrated = true), []);
      return <colour-me rows={8} readonly />;
    };
    const root = document.getElementById("root");
    root.innerHTML = '<colour-me rows="8" readonly=""></colour-me>';
    window.define = () => import("rewind-arcade").then(() => root.firstChild.updateComplete);
    window.hydrate = () => void hydrateRoot(root, <Bare />);`,
});
const site = useSite(apps.folders);

const open = async (name: string, options?: OpenOptions) => {
  const page = await site.blank({ allowed: /Download the React DevTools/, ...options });
  await page.goto(`${site.server.origin}/apps/${name}.html`);
  return page;
};

describe.for(["react", "vue"])("in %s", (framework) => {
  const openHost = async () => {
    const page = await open(framework);
    const [flood, snake] = [gameOn(page, "colour-me"), gameOn(page, "snake-pit")];
    await expect.poll(snake.status).toBe("ready");
    const change = (changes: object) => page.evaluate((values) => window.change(values), changes);
    return { page, flood, snake, change, output: () => page.locator("output").innerText() };
  };

  test("properties go in and events come out", async () => {
    const { flood, snake, change, output } = await openHost();
    await change({ recording: SMALL_PIT });
    await expect.poll(async () => (await snake.recording()).setup).toMatchObject(SMALL_PIT.setup);
    await play(snake, START, ticks(9));
    await flood.call("open", SMALL_BOARD);
    await play(flood, ...picks(1, 2, 3));
    await flood.call("open", "");
    await expect.poll(output).toBe("snake-pit game-over,colour-me game-over,colour-me game-error");
    await snake.element.getByText("Again 3").waitFor({ state: "attached" });
    expect([await flood.status(), await snake.status()]).toEqual(["won", "lost"]);
  });

  test("a render or a move keeps the game, and a changed or removed option deals", async () => {
    const { page, flood, snake, change, output } = await openHost();
    await play(flood, ...picks(0, 1));
    const recordings = () => Promise.all([flood.recording(), snake.recording()]);
    const before = await recordings();
    await change({ order: ["snake-pit", "colour-me"] });
    await page.locator("snake-pit + colour-me").waitFor();
    expect(await recordings()).toEqual(before);

    const rows = async () => (await recordings()).map(({ setup }) => setup.rows);
    await change({ rows: 9 });
    await expect.poll(rows).toEqual([9, 9]);
    await change({ rows: undefined });
    await expect.poll(rows).toEqual([14, 50]);
    expect(await output()).toBe("");
  });

  test("the documented component counts moves", async () => {
    const page = await open(`${framework}-snippet`);
    const game = gameOn(page);
    await game.element.getByText("Another").waitFor({ state: "attached" });
    await game.element.locator('[part=colour][aria-disabled="false"]').first().click();
    await page.getByText("1 moves").waitFor();
    expect(await game.recording()).toMatchObject({ seed: "monday", setup: { rows: 10 } });
  });
});

test("the documented script for a bundler shows the score", async () => {
  const page = await open("bundler");
  const game = gameOn(page);
  await play(game, START, ticks(20));
  expect(await page.title()).toBe(`Score: ${(await game.snapshot()).score}`);
  expect((await game.recording()).setup).toMatchObject({ rows: 20, cols: 20 });
});

describe("React's hydration", () => {
  let html: string;
  beforeAll(async () => void (html = await apps.renderOnServer("Snake.tsx")));

  test("of the documented component is silent, and deals once", async () => {
    const shell = readFileSync(`${apps.folders()["/apps/"]}/hydrate.html`, "utf8");
    site.server.serve("/apps/served.html", shell.replace('<div id="root">', `$&${html}`));
    const page = await open("served", { before: listenToGames });
    const game = gameOn(page);
    await game.button("Go").waitFor();
    await expect.poll(game.status).toBe("ready");
    expect((await game.recording()).setup).toMatchObject({ rows: 20, tickMs: 80 });
    expect(await heard(page, "game-change")).toHaveLength(1);
    await play(game, START, ticks(20));
    await expect.poll(() => page.locator("output").innerText()).toBe(await game.status());
  });

  test("of a bare tag is silent before the element is defined", async () => {
    const page = await open("hydrate-bare");
    await page.evaluate(() => window.hydrate());
    await page.waitForFunction(() => window.hydrated);
    await page.evaluate(() => window.define());
    expect(await gameOn(page).status()).toBe("playing");
  });

  test("of a tag that began before the root was made reports `status`, and nothing else", async () => {
    const page = await open("hydrate-bare", { allowed: /React DevTools|A tree hydrated/ });
    await page.evaluate(() => window.define());
    const warning = page.waitForEvent("console", (message) => message.type() === "error");
    await page.evaluate(() => window.hydrate());
    const differences = (await warning).text().match(/^[-+] {2,}\S+/gm)!;
    expect(differences.map((line) => line.slice(1).trim())).toEqual(['status="playing"']);
  });
});
