import { setTimeout } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { startDevServer } from "./support/dev-server.js";
import { gameOn } from "./support/game.js";
import { useProject } from "./support/project.js";
import { useSite } from "./support/site.js";

const project = useProject("docs/tutorial.md", "docs/guides/live-rules.md");
const site = useSite(() => ({ "/copy/": inject("cdnDir") }));

describe("under Vite, with the game of the docs", () => {
  const [rules, element] = [project.read("dice.js"), project.read("element.js")];
  let vite;

  /** Vite's watcher ignores a change that comes within 50 ms of the last one to the same file. */
  const save = async (name: string, text: string) => {
    await setTimeout(60);
    project.write(name, text);
  };

  beforeAll(async () => {
    const mount = `import { createApp } from "vue"; import Game from "./Game.vue"; createApp(Game).mount("main");`;
    project.write("vue.html", `<main></main><script type="module">${mount}</script>`);
    project.write("plain.html", "");
    vite = await startDevServer(project.folder);
  });
  afterAll(() => vite.close());

  test.each([
    ["plain HTML", "index.html"],
    ["a Vue component", "vue.html"],
  ])("saving a file changes the game that is running in %s", async (_, path) => {
    project.write("dice.js", rules);
    project.write("element.js", element);
    const page = await site.blank({ allowed: /\[vite\]|dev mode|unlucky|favicon|404/ });
    await page.goto(vite.url + path);
    const [game, debug] = [gameOn(page, "dice-game"), gameOn(page, "time-travel")];
    await expect.poll(game.status).toBe("playing");
    const events = [2, 2, 6, 2].map((sides) => ({ type: "roll", sides }));
    const setup = { goal: 500, seed: "monday" };
    await game.call("open", JSON.stringify({ format: 1, game: "dice", setup, events }));
    await game.button("Toss a coin (2)").click();
    await game.button("Roll a die (6)").focus();
    await page.evaluate(() => (window.first = document.querySelector("dice-game")));
    const { total } = await game.snapshot();
    const focused = () => page.evaluate(() => window.first.shadowRoot.activeElement?.textContent);
    const bonus = rules.replace("face + 1;", "face + 1 + (sides === 6 ? 100 : 0);");

    await save("dice.js", bonus);
    await page.getByText(`${total + 100} of 500`).waitFor();
    await page.getByText("The new rules first differ at event 3.").waitFor();
    expect(await focused()).toBe("Roll a die (6)");
    await debug.button("Go there").click();
    const third = (await game.snapshot()).total;
    const row = await debug.part("revision").locator("tbody :is(th, td)").allInnerTexts();
    expect(row).toEqual(["total", `${third - 100}`, `${third}`]);
    expect(await debug.part("branches").innerText()).toContain("differs at 3");
    expect(await debug.part("scrubber").locator(".differs").count()).toBe(1);
    await debug.button("Live").click();

    const throwing = `if (sides === 6) throw new Error("unlucky"); const total`;
    await save("dice.js", rules.replace("const total", throwing));
    await debug
      .part("error")
      .getByText("The new rules fail at event 3 (Error: unlucky).")
      .waitFor();
    await save("dice.js", bonus);
    await page.getByText("Nothing differs under the new rules.").waitFor();
    expect(await game.snapshot()).toMatchObject({ total: total + 100 });

    const edited = element.replace("} of $", "} towards $").replace("keys: { 2:", "keys: { c:");
    await save("element.js", edited.replace("font-size: 2em", "font-size: 50px"));
    const figure = page.getByText(`${total + 100} towards 500`);
    expect(await figure.evaluate((node) => getComputedStyle(node).fontSize)).toBe("50px");
    await game.part("board").press("2");
    await game.part("board").press("c");
    expect(await page.evaluate(() => window.first.isConnected && window.first.eventCount)).toBe(6);

    const played = await game.snapshot();
    await page.reload();
    await page.getByText("Your game is as you left it.").waitFor();
    expect(await game.snapshot()).toEqual(played);
  });
});

test("a second copy of the package changes nothing that can be seen", async () => {
  const page = await site.open(`<colour-me seed="a"></colour-me><snake-pit seed="a"></snake-pit>`);
  const seen = await page.evaluate(`(async () => {
    const [flood, snake] = document.querySelectorAll("colour-me, snake-pit");
    const drawn = () => [flood.shadowRoot.firstElementChild.innerText, flood.snapshot];
    const rulesOf = (game) => game.constructor[Symbol.for("rewind-arcade.definitions")].value.declaration.game;
    const [before, rules, heard] = [drawn(), rulesOf(snake), []];
    snake.focus();
    snake.shadowRoot.querySelector("[part~=start]").click();
    for (const name of ["game-change", "game-error"]) {
      document.addEventListener(name, ({ detail }) => detail.cause === "play" || heard.push(detail));
    }
    await Promise.all([import("/copy/colour-me.js"), import("/copy/snake-pit.js")]);
    await Promise.all([flood.updateComplete, snake.updateComplete]);
    const isPaused = snake.status === "paused";
    return { before, after: drawn(), heard, isPaused, isNew: rulesOf(snake) !== rules };
  })()`);
  expect(seen).toMatchObject({ after: seen.before, heard: [], isPaused: false, isNew: true });
  expect(await page.evaluate(() => document.activeElement.localName)).toBe("snake-pit");
});

test("an element off the page catches up, local state stays, and another game's tag is left alone", async () => {
  const page = await site.open("", { entries: [], allowed: /is taken by another element/ });
  const warning = page.waitForEvent("console");
  const seen = await page.evaluate(`import("/cdn/kit.js").then(async (kit) => {
    const define = (name, step) => kit.defineElement("a-count", kit.defineGame({
      name,
      setup: kit.object({}),
      event: kit.variants({ up: {} }),
      deal: () => ({}),
      init: () => ({ status: "playing", count: 0 }),
      update: (state) => ({ ...state, count: state.count + step }),
    }), {
      local: { init: 0, update: (local) => local + 1, afterChange: () => 0 },
      view: ({ local, send }) => kit.html\`<button id="own" @click=\${send}>\${local}</button>\`,
    });
    const first = define("count", 1);
    const game = document.body.appendChild(new first());
    game.dispatch({ type: "up" });
    await game.updateComplete;
    game.shadowRoot.querySelector("#own").click();
    const isSameClass = define("count", 1) === first;
    await game.updateComplete;
    const local = game.shadowRoot.querySelector("#own").textContent;
    game.remove();
    define("count", 5);
    define("other", 7);
    document.body.append(game);
    await game.updateComplete;
    return [isSameClass, local, game.snapshot.count];
  })`);
  expect(seen).toEqual([true, "1", 5]);
  expect((await warning).text()).toMatch(/<a-count> is taken/);
});

test("the debugger shows the state, offers events in words, and skips one for a double click", async () => {
  const body = `<colour-me id="game" seed="a"></colour-me><time-travel for="game"></time-travel>`;
  const page = await site.open(body, { entries: ["colour-me", "time-travel"] });
  const [game, debug] = [gameOn(page, "colour-me"), gameOn(page, "time-travel")];
  for (const colour of [0, 1, 2, 3, 4]) await game.call("dispatch", { type: "pick", colour });
  const count = () => page.evaluate(() => document.querySelector("colour-me").eventCount);
  const played = await count();
  await debug.button("Skip").dblclick();
  expect(await count()).toBe(played - 1);

  await debug.button("Insert").click();
  await page.getByLabel("Events seen so far").selectOption({ label: "pick button 3" });
  expect(await page.locator("#draft").inputValue()).toBe('{"type":"pick","colour":2}');
  await page.locator("#draft").fill('{"type":"pick","colour":0,"times":2}');
  expect(await page.locator("#words").innerText()).toBe("pick button 1 ×2");

  const keys = (name: string) => page.getByRole("group", { name }).locator(".key").allInnerTexts();
  const promised = await keys("Snapshot");
  await debug.button("State").click();
  const held = await page.evaluate(() => {
    let state;
    const { changes$ } = document.querySelector("colour-me")[Symbol.for("rewind-arcade.port")];
    changes$.subscribe(({ session }) => (state = session.board.tree.state)).unsubscribe();
    return Object.keys(state);
  });
  expect(await keys("State")).toEqual(held);
  expect(held).not.toEqual(promised);
});
