import { expect, test } from "vitest";
import { eights, playerView } from "../../examples/eights/rules.js";
import { four } from "../../examples/four/rules.js";
import { snakePit } from "../../src/core/index.js";
import { temporaryFolder } from "../support/room-clients.js";
import { expectAccessible } from "./support/axe.js";
import { gameOn } from "./support/game.js";
import { useRooms } from "./support/rooms.js";
import { documentOf } from "./support/server.js";

const { project, site, startServer, enter, browser } = useRooms();

const outcome = ({ element }) => element.locator('[part="outcome"]').innerText();
const roomText = ({ element }) => element.locator('[part="room"]').innerText();

test("Four is played to the end in two browsers, through a reload and a killed server", async () => {
  const directory = temporaryFolder();
  const server = await startServer({ directory });
  const room = `${server.url}/four`;
  const red = await enter(await browser(), "four", { room, player: "<img src=x>", autosave: "" });
  const yellowsPage = await browser();
  let yellow = await enter(yellowsPage, "four", { room, autosave: "" });
  expect(await yellow.seats()).toEqual(["<img src=x>\nRed · to move", "Yellow\nYou"]);
  await expectAccessible(yellowsPage);

  for (let move = 0; move < 7; move++) {
    const [mover, other] = move % 2 ? [yellow, red] : [red, yellow];
    if (move === 4) await server.kill();
    await mover.element.getByRole("button", { name: `Column ${1 + (move % 2)}` }).click();
    expect(await mover.get("eventCount")).toBe(move + 1);
    if (move === 4) {
      await expect.poll(() => roomText(other)).toContain("Connection lost");
      await startServer({ directory, port: server.port });
    }
    await expect.poll(() => other.get("eventCount")).toBe(move + 1);
    if (move !== 2) continue;
    await yellowsPage.goto("about:blank");
    await expect.poll(() => roomText(red)).toContain("offline");
    yellow = await enter(yellowsPage, "four", { room, autosave: "" });
  }
  await expect
    .poll(() => Promise.all([red, yellow].map(outcome)))
    .toEqual(["You win!", "<img src=x> wins!"]);
  expect(four.replay(await yellow.recording()).status).toBe("won");

  await Promise.all([red, yellow].map(({ button }) => button("Rematch").click()));
  await expect
    .poll(() => Promise.all([red, yellow].map(({ get }) => get("eventCount"))))
    .toEqual([0, 0]);
  const later = await enter(yellowsPage, "four", { autosave: "" });
  const games = await later.element.evaluate((game) => game.history());
  expect(games).toMatchObject([{ status: "won", eventCount: 7 }]);
});

test("Crazy Eights is played to the end, and no frame to a seat has more than that seat's view", async () => {
  const room = `${(await startServer({ directory: temporaryFolder() })).url}/eights`;
  const first = await enter(await browser(), "eights", { room, player: "Ann" });
  const [page, frames] = [await browser(), []];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => frames.push(payload)),
  );
  const second = await enter(page, "eights", { room });
  expect(await second.recording()).toBeUndefined();
  expect(await second.part("advice").innerText()).toBe("Ann to move");
  expect(await first.part("title").count()).toBe(0);

  const playIfAble = ({ element }) =>
    element.evaluate(async (game) => {
      const [move] = game.status === "playing" ? game.snapshot.moves : [];
      if (move) game.dispatch(move);
      await game.updateComplete;
      return game.status;
    });
  const round = async () => [await playIfAble(first), await playIfAble(second)];
  await expect.poll(round, { interval: 1, timeout: 90_000 }).not.toContain("playing");
  const recording = await second.recording();
  expect(await first.recording()).toEqual({ ...recording, player: "Ann" });

  const states = [eights.init(recording.setup)];
  for (const event of eights.eventsOf(recording)) states.push(eights.update(states.at(-1), event));
  const sight = (state, moments = []) => ({
    status: "playing",
    turn: state.turn,
    moments,
    view: playerView(state, 1),
  });
  const messages = frames
    .filter((frame) => frame.startsWith("42"))
    .map((frame) => JSON.parse(frame.slice(2)));
  // Socket.IO's own frames are its handshake and its pings.
  for (const frame of frames.filter((each) => !each.startsWith("42")))
    expect(frame).toMatch(/^(0|40)\{"sid":[^{]*$|^2$/);
  const roster = {
    hasComputer: true,
    seats: ["Ann", ""].map((name) => ({
      type: "person",
      name,
      wantsRematch: false,
      isConnected: true,
      hasLeft: false,
      result: null,
    })),
  };
  const [welcome, ...rest] = messages;
  expect(welcome).toEqual([
    "game",
    {
      ...{ id: expect.stringMatching(/^\w{16}$/), seat: 1, isHidden: true, roster },
      ...{ setup: { players: 2, sight: sight(states[0]) }, logs: [{ events: [], check: null }] },
    },
  ]);
  const expected = [...eights.eventsOf(recording)].slice(0, -1).map((event, at) => {
    const afterwards = sight(states[at + 1], [{ type: event.type, isPublic: true }]);
    return [
      "played",
      0,
      at,
      [{ ...(states[at].turn === 1 ? event : { type: "hidden" }), afterwards }],
      null,
    ];
  });
  expect(rest.slice(0, -1)).toEqual(expected);
  expect(rest.at(-1)).toMatchObject(["game", { isHidden: false, setup: recording.setup }]);
});

test("the manual's SnakePit race is played to the end in two browsers", async () => {
  const { url } = await startServer({}, "server.js");
  project.write("room.html", project.read("room.html").replace("http://127.0.0.1:8080", url));
  const racers = [];
  for (const count of [1, 2]) {
    const page = await browser();
    await page.goto(`${site.server.origin}/project/room.html`);
    await expect.poll(() => page.getByRole("listitem").count()).toBe(count);
    racers.push({ ...gameOn(page), page });
  }
  await racers[0].button("Start").click();
  await expect.poll(() => racers[1].get("eventCount")).toBeGreaterThan(0);
  await racers[1].call("dispatch", { type: "turn", direction: "up" });
  for (const racer of racers) {
    await racer.button("Rematch").waitFor({ timeout: 60_000 });
    await expect
      .poll(() => racer.page.getByRole("listitem").allInnerTexts())
      .toEqual(Array(2).fill(expect.stringMatching(/#[12] · Score/)));
  }
  const recordings = await Promise.all(racers.map(({ recording }) => recording()));
  expect(recordings[0].setup).toEqual(recordings[1].setup);
  for (const [seat, recording] of recordings.entries()) {
    const shown = await racers[1 - seat].page.getByRole("listitem").nth(seat).innerText();
    expect(shown).toContain(`Score ${snakePit.replay(recording).score}`);
  }
});

test("an arcade with rooms gives a link, which a second window of the same browser joins as another player", async () => {
  const { url } = await startServer({ directory: temporaryFolder() });
  const script = `<script type="module">
    import { defineArcade } from "/cdn/arcade.js";
    const presets = { tiny: { rows: 4, cols: 4, colours: 3 } };
    defineArcade("my-arcade", { title: "Mine", rooms: "${url}/", games: [{ tag: "colour-me", presets }] });
  </script><my-arcade></my-arcade>`;
  const page = await browser({ permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto(site.server.serve("/rooms-arcade.html", documentOf(script, ["colour-me"])));
  await page.getByRole("button", { name: "Play a friend" }).click();
  await page.getByLabel("Your name").fill("Ann");
  await page.getByRole("button", { name: "Copy link" }).click();
  await page.getByText("Copied.").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/\?game=colour-me&preset=tiny&room=[a-z\d]{16}$/);
  const seats = (each) =>
    each.getByRole("list", { name: "Players" }).getByRole("listitem").allInnerTexts();
  await expect.poll(() => seats(page)).toHaveLength(1);

  const second = await page.context().newPage();
  await second.goto(link);
  const whoIsYou = async (each) => (await seats(each)).map((text) => text.includes("You"));
  await expect.poll(() => whoIsYou(second)).toEqual([false, true]);
  await expectAccessible(second);
  await page.getByRole("link", { name: "Leave" }).click();
  await second.reload();
  await expect
    .poll(() => seats(second))
    .toEqual([expect.stringMatching(/^Ann\noffline/), expect.stringContaining("You")]);
  await page.goBack();
  await expect.poll(() => whoIsYou(page)).toEqual([true, false]);
});

test("a site without rooms offers none and refuses a room's link, and a page without one fetches none of the code", async () => {
  const [page, fetched] = [await browser(), []];
  page.on("request", (request) => fetched.push(request.url()));
  page.on("websocket", (socket) => fetched.push(socket.url()));
  await page.goto(`${site.server.origin}/site/?game=four&room=abc`);
  expect(await page.getByRole("alert").innerText()).toContain("this site has none");
  await page.getByRole("button", { name: "Column 1" }).click();
  await expect.poll(() => gameOn(page, "#game").get("eventCount")).toBe(2);
  expect(await page.getByText("Play a friend").count()).toBe(0);
  const scripts = await Promise.all(fetched.map(async (url) => (await fetch(url)).text()));
  expect(scripts.filter((text) => text.includes("socket.io"))).toEqual([]);
  expect(await (await fetch(`${site.server.origin}/site/sw.js`)).text()).not.toContain("rooms-");
});

test("an element whose server does not accept its site says so, and deals no game of its own", async () => {
  const { url } = await startServer({
    directory: temporaryFolder(),
    origins: ["https://example.org"],
  });
  const game = await enter(await browser(), "four", { room: `${url}/abc` });
  expect(await game.element.locator('[part="error"]').innerText()).toContain(
    "does not accept this site",
  );
  expect(await game.snapshot()).toBeUndefined();
});
