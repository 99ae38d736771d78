import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { ready, switchTo, useArcade } from "./support/arcade.js";
import { gameOn } from "./support/game.js";

const { open } = useArcade();

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

const debuggerOn = (page: Page) => {
  const debug = page.locator(".debugger");
  return {
    debug,
    button: (name: string | RegExp) => debug.getByRole("button", { name, exact: true }),
    names: () => debug.locator(".branch b").allTextContents(),
  };
};

const switchOn = async (page: Page) => {
  await page.getByRole("switch").click();
  await page.locator(".debugger").getByRole("slider").waitFor();
  return debuggerOn(page);
};

/** ColourMe after a few moves, with the debugger on. */
const played = async (options = {}) => {
  const page = await open("?preset=small-fair", options);
  await page.keyboard.type("123453");
  return { page, game: gameOn(page), ...(await switchOn(page)) };
};

/** Whether its top and its bottom are both on the screen, with nothing over them. */
const isInSight = (locator: Locator) => () =>
  locator.evaluate((element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const root = element.getRootNode();
    return [top + 2, bottom - 2].every((y) =>
      element.contains(root.elementFromPoint(left + width / 2, y)),
    );
  });

test("branches survive a visit to another game, and a reload", async () => {
  const { page, game, button, names } = await played();
  await button("Skip").click();
  const [before, { events }] = [await names(), await game.recording()];
  expect(before).toHaveLength(2);
  await switchTo(page, "SnakePit");
  await expect.poll(names).toEqual(["Original"]);
  await switchTo(page, "ColourMe");
  await expect.poll(names).toEqual(before);

  await page.reload();
  await switchOn(await ready(page));
  await expect.poll(names).toEqual(before);
  expect((await game.recording()).events).toEqual(events);
  await button(/^Original/).click();
  expect(await game.get("eventCount")).toBe(events.length + 1);
});

test("a write that fails is said beside the branches", async () => {
  const { page, debug, button } = await played();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = IDBObjectStore.prototype.add = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await button("Skip").click();
  expect(await debug.locator("[part=branches] [role=alert]").innerText()).toContain("is full");
});

test("the scrubber is one Tab from the switch, and events are in the game's words", async () => {
  const { page, debug } = await played();
  await page.keyboard.press("Tab");
  expect(await debug.locator("[type=range]:focus").count()).toBe(1);
  expect(await debug.getByRole("treeitem").last().innerText()).toContain("pick button 3");
});

test.each([
  ["colour-me", 390, 664],
  ["snake-pit", 390, 664],
  ["colour-me", 750, 342],
  ["snake-pit", 750, 342],
])(
  "all of %s's board and controls are in sight with the scrubber at %i × %i",
  async (name, width, height) => {
    const page = await open(`?game=${name}`, { ...PHONE, viewport: { width, height } });
    const { debug } = await switchOn(page);
    await expect.poll(isInSight(page.locator('#game [part~="board"]'))).toBe(true);
    await expect.poll(isInSight(debug.getByRole("slider"))).toBe(true);
    const controls = await page.locator("#game button:visible").all();
    expect(controls.length).toBeGreaterThanOrEqual(7);
    for (const control of controls)
      expect(await isInSight(control)(), await control.innerText()).toBe(true);
  },
);

test("on a phone each answer is in sight with its button, and no field makes iOS zoom", async () => {
  const { page, debug, button } = await played(PHONE);
  const answers = async (name: string, words: string, choose = async () => {}) => {
    await button(name).evaluate((element) => element.scrollIntoView({ block: "end" }));
    await Promise.all([choose(), button(name).click()]);
    await expect.poll(isInSight(debug.locator(".answer", { hasText: words }))).toBe(true);
    expect(await isInSight(button(name))()).toBe(true);
  };
  await answers("Next", "No event");
  await answers("Skip", "worked out again");
  await answers("First difference", "The other goes on");
  await answers("Import", "not a recording", async () => {
    const file = { name: "a.json", mimeType: "text/plain", buffer: Buffer.from("{}") };
    await (await page.waitForEvent("filechooser")).setFiles(file);
  });
  expect(await page.locator("#game [part=error]").count()).toBe(0);

  await button("Edit").click();
  await page.keyboard.press("Enter");
  await expect.poll(isInSight(debug.getByText("nothing has changed"))).toBe(true);

  await button("Edit").click();
  const sizes = await debug
    .locator("select, input:not([type])")
    .evaluateAll((fields) => fields.map((field) => getComputedStyle(field).fontSize));
  expect(sizes).toEqual(["16px", "16px", "16px", "16px", "16px"]);
});

test("a held key makes one branch", async () => {
  const { page, debug, button, names } = await played();
  for (const [control, key, count] of [
    [debug.getByRole("tree"), "Delete", 2],
    [button("Delete"), "Enter", 3],
  ] as const) {
    await control.focus();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    expect(await names()).toHaveLength(count);
  }
});

test("branches have names of their own, the current one stays in view, and others can go", async () => {
  const { page, game, debug, button, names } = await played({
    viewport: { width: 1280, height: 1600 },
  });
  for (const times of [2, 3, 4, 5, 6, 7]) {
    await game.call("seek", 1);
    await button("Edit").click();
    await debug.getByLabel("as JSON").fill(JSON.stringify({ type: "pick", colour: 0, times }));
    await page.keyboard.press("Enter");
  }
  const all = await names();
  expect(all.slice(0, 4)).toEqual(["Original", "Edited 1", "Edited 1 (2)", "Edited 1 (3)"]);
  await expect.poll(isInSight(debug.locator(".branch[aria-current=true]"))).toBe(true);
  await button("Remove").nth(4).dblclick();
  expect(await names()).toHaveLength(all.length - 1);
  await button("Put it back").click();
  expect(await names()).toEqual(all);
});

test("Escape works where a click leaves a button without the focus, as in Safari", async () => {
  const { page, debug, button } = await played();
  await button("Edit").click();
  await button("Copy as test").evaluate((element) =>
    element.addEventListener("mousedown", (event) => {
      event.preventDefault();
      element.getRootNode().activeElement.blur();
      element.closest("[tabindex]")?.focus();
    }),
  );
  await button("Copy as test").click();
  await page.keyboard.press("Escape");
  await debug.getByLabel("as JSON").waitFor({ state: "detached" });
});

test("right to left, the step buttons run the way that the scrubber does", async () => {
  const { page, debug, button } = await played();
  await page.evaluate(() => (document.dir = "rtl"));
  const [back, forward] = await Promise.all(
    ["Step back", "Step forward"].map((name) => button(name).boundingBox()),
  );
  expect(back.x).toBeLessThan(forward.x);
  await debug.getByRole("slider").click({ position: { x: 2, y: 10 } });
  expect(await gameOn(page).get("cursor")).toBe(0);
});
