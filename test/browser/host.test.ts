import { describe, expect, test } from "vitest";
import { replay } from "../../src/core/index.js";
import { corner, CORNER_WIN, pick, START, stripes, ticks, turn } from "../support/games.js";
import { gameOn, heard, listenToGames } from "./support/game.js";
import { useSite } from "./support/site.js";

const site = useSite();

const opened = async (html: string, options = {}) => {
  const page = await site.open(html, { before: listenToGames, ...options });
  return { page, game: gameOn(page) };
};

test("methods take effect at once, and their events come when the element shows the result", async () => {
  const { game } = await opened("<colour-me></colour-me>");
  const log = await game.element.evaluate(
    async (element, text) => {
      const seen = [];
      element.open(text);
      await element.updateComplete;
      element.addEventListener("game-over", () =>
        seen.push(element.shadowRoot.textContent.includes("You win!")),
      );
      element.dispatch({ type: "pick", colour: 3 });
      seen.push(element.snapshot.status, element.getAttribute("status"));
      await element.updateComplete;
      element.seek(1);
      seen.push(element.cursor, element.eventCount, element.status);
      return seen;
    },
    JSON.stringify(stripes(pick(1), pick(2))),
  );
  expect(log).toEqual(["won", "won", true, 1, 3, "playing"]);
});

test.each([
  ["the real clock", "", (element) => element.dispatch({ type: "start" })],
  [
    "a loop that never waits",
    'clock="manual"',
    (element) => {
      element.dispatch({ type: "start" });
      for (let tick = 0; tick < 5; tick++) element.dispatch({ type: "tick" });
    },
  ],
])("a bot's turn from a listener lands before the next tick of %s", async (_, clock, drive) => {
  const { page, game } = await opened(`<snake-pit ${clock}></snake-pit>`);
  await game.set({ recording: corner() });
  await game.element.evaluate((element) =>
    element.addEventListener("game-change", ({ detail }) => {
      if (detail.event?.type === "tick" && element.snapshot.ticks === 2)
        element.dispatch({ type: "turn", direction: "up" });
    }),
  );
  await game.element.evaluate(drive);
  const recording = corner(...CORNER_WIN);
  await expect
    .poll(() => heard(page, "game-over"))
    .toEqual([{ snapshot: replay(recording), recording }]);
});

test("a recording is of the game as it was when it was read, and is the host's to change", async () => {
  const page = await site.open('<colour-me seed="a"></colour-me>');
  const seen = await page.$eval("colour-me", (game) => {
    const pick = () => game.dispatch({ type: "pick", colour: (+game.snapshot.cells[0] + 1) % 6 });
    pick();
    const [kept, grown, emptied] = [game.recording, game.recording, game.recording];
    pick();
    grown.events.push({ type: "pick", colour: 0 }, { type: "pick", colour: 1 });
    emptied.events = [];
    const copies = [structuredClone(kept), JSON.parse(JSON.stringify(grown)), { ...emptied }];
    return [...copies, game.recording].map(({ events }) => events.length);
  });
  expect(seen).toEqual([1, 3, 0, 2]);
});

test("nothing that the element takes or gives can be used to change its log", async () => {
  const { game } = await opened('<snake-pit clock="manual"></snake-pit>');
  await game.element.evaluate(async (element, recording) => {
    element.addEventListener(
      "game-change",
      ({ detail }) => detail.event && (detail.event.direction = "down"),
    );
    element.recording = recording;
    element.dispatch({ type: "turn", direction: "up" });
    await element.updateComplete;
    for (const { setup, events } of [recording, element.recording])
      [setup.apples[0][0], events[0].type] = [9, "pause"];
    element.snapshot.queued.pop();
  }, corner(START));
  expect(await game.recording()).toEqual(corner(START, turn("up")));
  expect((await game.snapshot()).queued).toEqual(["up"]);
});

test.each([
  ["dispatch", { type: "turn", direction: "north" }, /^event\.direction must be/],
  ["dispatch", ticks(NaN), /^event\.times must be/],
  ["dispatch", null, /^event must be an object/],
  ["seek", 1.5, /^index must be a whole number/],
  ["open", 7, /^The file must be text/],
  ["open", JSON.stringify(stripes()), /game is "colour-me", where "snake-pit" is needed/],
])(
  "%s(%j) shows a message, fires game-error and leaves the game",
  async (method, argument, message) => {
    const { page, game } = await opened('<snake-pit clock="manual"></snake-pit>');
    await game.set({ recording: corner(START) });
    await game.call(method, argument);
    const [problem] = await heard(page, "game-error");
    expect(problem.message).toMatch(message);
    expect(await game.part("error").innerText()).toBe(problem.message);
    expect(await game.recording()).toEqual(corner(START));
  },
);

describe("src", () => {
  test("is awaited by updateComplete, with no other board before it", async () => {
    const url = site.server.serve("/run.json", JSON.stringify(stripes(pick(1))));
    const { page, game } = await opened(`<colour-me src="${url}" seed="a"></colour-me>`);
    expect(await game.recording()).toEqual(stripes(pick(1)));
    expect(await heard(page, "game-change")).toHaveLength(1);
  });

  test("that is missing names the URL and the answer", async () => {
    const { page } = await opened('<colour-me src="/none.json"></colour-me>', { allowed: /404/ });
    expect(await heard(page, "game-error")).toEqual([
      {
        code: "network",
        message: 'The file at "/none.json" could not be fetched: the server answered 404.',
      },
    ]);
  });

  test("with readonly opens at the start, takes no input, and still obeys methods", async () => {
    const url = site.server.serve("/viewer.json", JSON.stringify(stripes(pick(1), pick(2))));
    const { page, game } = await opened(`<colour-me src="${url}" readonly autofocus></colour-me>`);
    await page.keyboard.type("3nr");
    await game.part("board").click();
    expect(await game.part("colours").isVisible()).toBe(false);
    await game.part("colour").nth(3).dispatchEvent("click");
    expect([await game.get("cursor"), await game.recording()]).toEqual([
      0,
      stripes(pick(1), pick(2)),
    ]);
    await game.call("seek", Infinity);
    await game.call("dispatch", pick(3));
    expect(await game.status()).toBe("won");
  });
});
