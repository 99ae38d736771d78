import { expect, test } from "vitest";
import { assertValid } from "../../../src/core/game/problem.js";
import { harness } from "../../support/harness.js";
import { network } from "../../support/rooms.js";
import { add, secretive } from "../../support/seated-games.js";

const game = secretive({}, 6);

const threeAndAWatcher = async (attributes = {}) => {
  const net = network([game]);
  return [net, ...(await net.seat(game, { players: 3, ...attributes }, {}, {}, {}))];
};

const storedDeal = (net) => JSON.parse(net.store.rooms.get("abc")[0].text);

test("until the end, no frame to a seat has another's secret, its move, the setup or the seed", async () => {
  const [net, ...players] = await threeAndAWatcher();
  for (const seat of [0, 1, 2, 0, 1]) {
    players[seat].input(add(1));
    await net.run();
    await players[1].reload();
    await net.run();
  }
  const { seed, setup } = storedDeal(net);
  const heard = players.map(({ frames }) => frames.join());
  expect(heard.map((text) => [...new Set(text.match(/secret-\d/g))])).toEqual([
    ["secret-0"],
    ["secret-1"],
    ["secret-2"],
    [],
  ]);
  for (const text of heard)
    for (const secret of [seed, setup.seed, "whisper"]) expect(text).not.toContain(secret);
  expect(heard.map((text) => text.includes("amount"))).toEqual([true, true, true, false]);
  expect(heard[2].match(/amount/g)).toHaveLength(1);
  expect(players[3].game.context()).toBeUndefined();
});

test("the maker's seed and board are not used", async () => {
  const setup = assertValid(game.deal("known", { players: 3 }));
  const [net] = await threeAndAWatcher({ seed: "known", recording: { setup } });
  expect(storedDeal(net).seed).toMatch(/^128-/);
  expect(storedDeal(net).setup.seed).not.toBe(setup.seed);
});

test("the view is given what it would be given offline", async () => {
  const [net, first, second] = await threeAndAWatcher();
  const offline = harness(game)({ players: 3 });
  const fieldsOf = ({ seat, snapshot, seats, cursor, cost, canPlay, move }) => ({
    seat,
    snapshot,
    seats,
    cursor,
    cost,
    canPlay,
    move,
  });
  first.input(add(2));
  await net.run();
  offline.play(add(2)).send("uncover");
  expect(fieldsOf(second.game.context())).toEqual(fieldsOf(offline.context()));
  expect(first.game.context().move).toMatchObject({
    seat: 0,
    event: add(2),
    moments: [{ type: "added" }],
  });
});

test("a move waits for the server, and a second is not taken meanwhile", async () => {
  const [net, first] = await threeAndAWatcher();
  first.input(add(9));
  await net.run();
  expect(first.errors()).toEqual(["The rules do not allow that move."]);
  first.input(add(2));
  first.input(add(1));
  expect(first.game.context()).toMatchObject({ canPlay: false, snapshot: { total: 0 } });
  await net.run();
  expect([net.storedEvents(), first.errors().length]).toEqual([[add(2)], 1]);
});

test("at the end everyone gets the real recording, with no mark of help for a debugger", async () => {
  const [net, ...players] = await threeAndAWatcher();
  players[0].game.send("inspect", { isInspected: true });
  for (const seat of [0, 1, 2]) {
    players[seat].input(add(2));
    await net.run();
  }
  for (const player of players) {
    const [{ recording, help }, ...more] = player.game.heard("game-over");
    expect([recording.setup, help, more]).toEqual([storedDeal(net).setup, undefined, []]);
    expect(game.replay(recording)).toMatchObject({ status: "won", total: 6 });
  }
  expect(await players[1].game.history()).toMatchObject([{ eventCount: 3, status: "won" }]);
});

test("a move after which some seat's view would throw is not stored", async () => {
  const fragile = secretive({
    playerView: ({ total }, seat) => (total === 2 && seat === 1 ? null.hand : { total }),
  });
  const net = network([fragile]);
  const [first] = await net.seat(fragile, {}, {});
  first.input(add(2));
  await net.run();
  expect([net.storedEvents(), first.errors()]).toEqual([
    [],
    ["The game met a fault on the server."],
  ]);
});

test("new rules in a browser take the room's game again, with no complaint", async () => {
  const [net, first] = await threeAndAWatcher();
  first.input(add(1));
  await net.run();
  await first.game.redefine(secretive({}, 6)).settle();
  await net.run();
  expect([first.game.snapshot().total, first.errors()]).toEqual([1, []]);
});

test("whoever comes back to a game with a clock gets one view for a whole run of ticks", async () => {
  const timed = secretive({ tickMs: () => 20, playerView: ({ ticks }) => ({ ticks }) });
  const net = network([timed]);
  const [first, second] = await net.seat(timed, {}, {});
  await net.run(1000);
  first.input(add(1));
  first.goOffline();
  await net.run(9000);
  first.isOffline = false;
  await second.reload();
  await net.run();
  expect(second.frames.findLast((frame) => frame.startsWith('["game"')).length).toBeLessThan(1500);
  for (const { game } of [first, second])
    expect([game.tree().cursor, game.snapshot().ticks]).toEqual([
      net.storedEvents().length,
      net.storedEvents().length - 1,
    ]);
});
