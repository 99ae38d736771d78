import { expect, test } from "vitest";
import { assertValid } from "../../../src/core/game/problem.js";
import { colourMe, snakePit, solveColourMe } from "../../../src/core/index.js";
import { GRACE_MS } from "../../../src/core/rooms/server/presence.js";
import { network } from "../../support/rooms.js";

const SMALL = { rows: 5, cols: 5, colours: 3 };
const WRAPPING = { rows: 10, cols: 10, apples: 9, length: 3, wrap: true, seed: "field" };

const started = async (game, ...attributes) => {
  const net = network([game]);
  const players = await net.seat(game, ...attributes);
  players[0].pressMain();
  await net.run(3000);
  return [net, ...players];
};

const winningPicks = ({ game }) =>
  solveColourMe(game.recording().setup).moves.map((colour) => ({ type: "pick", colour }));

test("eight people get one board, and the ninth watches", async () => {
  const net = network([colourMe]);
  const players = await net.seat(colourMe, { ...SMALL, turns: "par+1" }, ...Array(8).fill({}));
  expect(players.map(({ seat }) => seat())).toEqual([0, 1, 2, 3, 4, 5, 6, 7, undefined]);
  expect(new Set(players.map(({ game }) => JSON.stringify(game.recording().setup))).size).toBe(1);
  expect(players[3].game.context().race.ghosts).toHaveLength(7);
});

test("nobody plays before the count-in, which one press starts for all", async () => {
  const net = network([snakePit]);
  const [first] = await net.seat(snakePit, WRAPPING);
  first.pressMain();
  first.request({ type: "play", gameId: first.gameId(), at: 0, events: [{ type: "start" }] });
  await net.run();
  expect(first.refusals()).toEqual([
    "A race needs at least two people.",
    "The game has not started.",
  ]);
  const [second, away] = await net.seat(snakePit, {}, {});
  away.isVisible = false;
  second.pressMain();
  const counts = [];
  for (let second = 0; second < 3; second++) {
    await net.run(500);
    first.input({ type: "turn", direction: "up" });
    counts.push([first.game.slots().announcement, first.game.tree().cursor]);
    await net.run(500);
  }
  expect(counts).toEqual([
    ["3", 0],
    ["2", 0],
    ["1", 0],
  ]);
  expect([first, second, away].map(({ game }) => game.snapshot().status)).toEqual([
    "playing",
    "playing",
    "ready",
  ]);
  const [late] = await net.seat(snakePit, {});
  await net.run(1000);
  expect(late.seat()).toBeUndefined();
  expect(late.game.tree().cursor).toBe(net.storedEvents(0).length);
});

test("a run does not wait for the network, and its ghost catches up", async () => {
  const [net, first, second] = await started(snakePit, WRAPPING, {});
  first.goOffline();
  await net.run(40_000);
  const { ticks } = first.game.snapshot();
  expect(ticks).toBeGreaterThan(300);
  expect([second.game.snapshot().ticks, second.game.context().race.ghost.ticks]).toEqual([
    ticks,
    0,
  ]);
  first.isOffline = false;
  await net.run(1000);
  expect(first.game.snapshot().ticks).toBe(second.game.snapshot().ticks);
  expect(second.game.context().race.ghost.ticks).toBeGreaterThan(ticks);
});

test("after a reload a run is whole and paused", async () => {
  const [net, first] = await started(snakePit, WRAPPING, {});
  await net.run(1030);
  const before = first.game.snapshot();
  await first.reload();
  await net.run(1000);
  expect(first.game.snapshot()).toEqual({ ...before, status: "paused" });
  expect(net.storedEvents(0)).toEqual([...snakePit.eventsOf(first.game.recording())]);
});

test("there is no rewind and no autopilot", async () => {
  const [net, first, second] = await started(snakePit, { ...WRAPPING, autopilot: true }, {});
  await net.run(1000);
  first.game.send("rewind");
  await net.run(1000);
  expect(first.game.recording()).toEqual(second.game.recording());
});

test("the server ranks the runs by the game's own measure, and not by who finished first", async () => {
  const [net, hasty, careful] = await started(
    colourMe,
    { rows: 8, cols: 8, colours: 4, turns: 40, seed: "race", autosave: true },
    {},
  );
  for (let pick = 0; hasty.game.snapshot().status === "playing"; pick++)
    hasty.input({ type: "pick", colour: pick % 4 });
  await net.run();
  expect(hasty.game.slots().verdict.text).toBe("Waiting for the others…");
  const best = winningPicks(careful);
  expect(best.length).toBeLessThan(hasty.game.tree().cursor);
  best.forEach(careful.input);
  await net.run();
  expect(
    hasty
      .roster()
      .seats.slice(0, 2)
      .map(({ result }) => [result.place, result.cost]),
  ).toEqual([
    [2, hasty.game.tree().cursor],
    [1, best.length],
  ]);
  expect([hasty, careful].map(({ game }) => game.slots().verdict.text)).toEqual([
    "Player 2 wins!",
    "You win!",
  ]);
  expect(await hasty.game.history()).toMatchObject([{ eventCount: hasty.game.tree().cursor }]);
});

const finish = (...players) =>
  players.forEach((player) => winningPicks(player).forEach(player.input));

test("a race waits a minute for someone who has lost their connection, even after a restart", async () => {
  const [net, first, second, slow] = await started(colourMe, { ...SMALL, seed: "race" }, {}, {});
  slow.goOffline();
  finish(first, second, slow);
  await net.run();
  [first, second].forEach(({ pressMain }) => pressMain());
  await net.run(GRACE_MS / 2);
  net.restart();
  await net.run(GRACE_MS - 1000);
  expect(first.game.slots().verdict.text).toBe("Waiting for the others…");
  slow.isOffline = false;
  await net.run();
  expect(
    first
      .roster()
      .seats.slice(0, 3)
      .map(({ result }) => result.place),
  ).toEqual([1, 1, 1]);
});

test("after that, a rematch deals afresh and frees their seat, and they keep their run and are told", async () => {
  const [net, first, second, gone] = await started(colourMe, { ...SMALL, seed: "race" }, {}, {});
  const [watcher] = await net.seat(colourMe, {});
  gone.goOffline();
  finish(first, second, gone);
  await net.run(GRACE_MS + 100);
  expect(first.game.slots().verdict.text).toBe("A dead heat");
  const { setup } = first.game.recording();
  [first, second].forEach(({ pressMain }) => pressMain());
  await net.run(3000);
  expect(first.game.recording().setup).not.toEqual(setup);
  expect([watcher.seat(), watcher.game.context().canPlay]).toEqual([2, true]);
  gone.isOffline = false;
  await net.run();
  expect(gone.errors()).toEqual([expect.stringContaining("while you were away")]);
  expect(await gone.game.history()).toMatchObject([{ status: "won" }]);
});

test("someone who is left alone gets a new board, and may start it with whoever was watching", async () => {
  const [net, gone, last] = await started(colourMe, { ...SMALL, seed: "race" }, {});
  gone.close();
  const [watcher] = await net.seat(colourMe, {});
  finish(last);
  await net.run();
  expect(watcher.game.snapshot().status).toBe("won");
  last.pressMain();
  await net.run(GRACE_MS + 100);
  watcher.pressMain();
  await net.run(3000);
  expect([watcher, last].map((each) => [each.seat(), each.game.context().canPlay])).toEqual([
    [0, true],
    [1, true],
  ]);
});

test("bad options make no room, and mended ones do", async () => {
  const net = network([colourMe]);
  const [maker] = await net.seat(colourMe, { rows: 9999 });
  expect([net.store.rooms.size, maker.game.session().notice.problem.code]).toEqual([0, "invalid"]);
  maker.game.set({ rows: 7 });
  await net.run();
  expect(maker.game.recording().setup.rows).toBe(7);
});

test("the maker's own level is raced, without its moves", async () => {
  const setup = assertValid(colourMe.deal("level", SMALL));
  const recording = {
    format: 1,
    game: "colour-me",
    setup,
    events: [
      { type: "pick", colour: 0 },
      { type: "pick", colour: 1 },
    ],
  };
  const [, , second] = await started(colourMe, { recording }, {});
  expect(second.game.recording()).toMatchObject({ setup, events: [] });
});
