import { describe, expect, test } from "vitest";
import { four } from "../../../examples/four/rules.js";
import { MAX_WATCHERS, MAX_IDLE_MS, MAX_ROOMS } from "../../../src/effects/rooms/server/limits.js";
import { memoryStore, network, ROOM } from "../../support/rooms.js";
import { add, counting, countingRules } from "../../support/seated-games.js";

const drop = (column) => ({ type: "drop", column });
const eventsOf = ({ game }) => [...four.eventsOf(game.recording())];

const fourInARoom = async (...attributes) => {
  const net = network([four]);
  return [net, ...(await net.seat(four, ...(attributes.length > 0 ? attributes : [{}, {}])))];
};

const playToTheEnd = async (net, red, yellow) => {
  for (let move = 0; move < 7; move++) {
    [red, yellow][move % 2].input(drop(move % 2));
    await net.run();
  }
};

describe("seats", () => {
  test("they go in order of arrival, and later arrivals watch", async () => {
    const [net, red, yellow, watcher] = await fourInARoom({ player: "Ann" }, {}, {});
    expect([red, yellow, watcher].map(({ seat }) => seat())).toEqual([0, 1, undefined]);
    expect([red, yellow, watcher].map(({ game }) => game.context().canPlay)).toEqual([
      true,
      false,
      false,
    ]);
    red.input(drop(3));
    await net.run();
    expect(eventsOf(watcher)).toEqual([drop(3)]);
    expect(watcher.roster().seats.map(({ name }) => name)).toEqual(["Ann", ""]);
  });

  test("a read-only element watches, at the end of the log, and leaves the seat free", async () => {
    const [net, red] = await fourInARoom({});
    red.input(drop(3));
    await net.run();
    const [screen, yellow] = await net.seat(four, { readonly: true }, {});
    expect([screen.seat(), screen.game.tree().cursor, yellow.seat()]).toEqual([undefined, 1, 1]);
  });

  test("a browser's second window takes a free seat, and its third is its first player again", async () => {
    const net = network([four]);
    const windows = [];
    for (const window of [0, 1, 2]) {
      windows.push(net.join(four, {}, { profile: "one", window }));
      await net.run();
    }
    expect(windows.map(({ seat }) => seat())).toEqual([0, 1, 0]);
  });

  test("when two windows of one seat move at once, one move stands and the other window is told", async () => {
    const [net, first] = await fourInARoom();
    const second = net.join(four, {}, { profile: first.profile, window: 1 });
    await net.run();
    first.input(drop(1));
    second.input(drop(2));
    await net.run();
    expect([first, second].map(eventsOf)).toEqual([[drop(1)], [drop(1)]]);
    expect([first.errors(), second.errors()]).toEqual([[], [expect.stringContaining("moved on")]]);
  });

  test("two windows of one seat do not fight over its name", async () => {
    const [net, first] = await fourInARoom({ player: "Ann" }, {});
    net.join(four, { player: "Annie" }, { profile: first.profile });
    await net.run(5000);
    expect([first.roster().seats[0].name, net.store.rooms.get("abc").length]).toEqual(["Annie", 4]);
  });

  test("the room has its maker's options, whatever the others have", async () => {
    const game = counting();
    const net = network([game]);
    const players = await net.seat(game, { players: 3 }, { players: 5 }, {});
    expect(players.map((each) => [each.seat(), each.game.snapshot().players])).toEqual([
      [0, 3],
      [1, 3],
      [2, 3],
    ]);
    players[1].game.set({ players: 4, seats: "hard hard" });
    await net.run();
    expect(players[1].game.context()).toMatchObject({
      setup: { players: 3 },
      seats: ["human", "human", "human"],
    });
  });

  test("the others see who has lost their connection, and a new name", async () => {
    const [net, red, yellow] = await fourInARoom();
    yellow.goOffline();
    await net.run();
    expect(red.roster().seats.map(({ isConnected }) => isConnected)).toEqual([true, false]);
    yellow.isOffline = false;
    yellow.game.set({ player: ` ${"😀".repeat(50)}` });
    await net.run(500);
    expect(red.roster().seats[1]).toMatchObject({ isConnected: true, name: "😀".repeat(40) });
  });

  test("the computer takes the empty seats when it is asked to, or those that the maker names", async () => {
    const game = counting();
    const net = network([game]);
    const [person] = await net.seat(game, { seats: "human easy human" });
    person.input(add(1));
    await net.run(2000);
    expect(net.storedEvents()).toHaveLength(2);
    person.pressMain();
    await net.run(2000);
    expect(person.game.recording().seats).toEqual(["human", "easy", "normal"]);
    expect([person.game.tree().cursor, person.game.context().canPlay]).toEqual([3, true]);
    expect(person.errors()).toEqual([]);
  });

  test("watchers are limited, and cannot keep a player out", async () => {
    const [net, red] = await fourInARoom();
    red.goOffline();
    const crowd = Array.from({ length: MAX_WATCHERS + 1 }, () => net.join(four));
    await net.run();
    expect(crowd.flatMap(({ errors }) => errors())).toEqual(["The room is full."]);
    red.isOffline = false;
    red.input(drop(0));
    await net.run();
    expect(net.storedEvents()).toEqual([drop(0)]);
  });
});

describe("moves", () => {
  test("a player's own shows at once, and the other sees it only once it is stored", async () => {
    const [net, red, yellow] = await fourInARoom();
    const { append } = net.store;
    let store;
    net.store.append = (...args) => new Promise((done) => (store = () => done(append(...args))));
    net.restart();
    await net.run();
    red.input(drop(3));
    expect(eventsOf(red)).toEqual([drop(3)]);
    await net.run();
    expect([eventsOf(yellow), red.frames.filter((frame) => frame.includes("drop"))]).toEqual([
      [],
      [],
    ]);
    store();
    await net.run();
    expect(eventsOf(yellow)).toEqual([drop(3)]);
    expect(red.game.heard("game-change").filter(({ cause }) => cause === "play")).toHaveLength(1);
  });

  const position = /position that the game is not in/;
  test.for([
    ["twice", "red", { at: 0, events: [drop(0)] }, position],
    ["late", "yellow", { at: 0, events: [drop(1)] }, position],
    ["too early", "yellow", { at: 5, events: [drop(1)] }, position],
    ["out of turn", "red", { at: 1, events: [drop(1)] }, /not this player's move/],
    [
      "for the next seat too",
      "yellow",
      { at: 1, events: [drop(1), drop(2)] },
      /not this player's move/,
    ],
    ["by a watcher", "watcher", { at: 1, events: [drop(1)] }, /watching/],
    ["against the schema", "yellow", { at: 1, events: [drop(7)] }, /event.column must be/],
    [
      "a billion times",
      "yellow",
      { at: 1, events: [{ ...drop(1), times: 1e9 }] },
      /up to 250 events/,
    ],
    ["for another game", "yellow", { at: 1, events: [drop(1)], gameId: "old" }, /earlier game/],
  ])(
    "one that is sent %s is refused, and only its sender is told",
    async ([, who, fields, reason]) => {
      const [net, red, yellow, watcher] = await fourInARoom({}, {}, {});
      red.input(drop(0));
      await net.run();
      const sender = { red, yellow, watcher }[who];
      sender.request({ type: "play", gameId: sender.gameId(), ...fields });
      await net.run();
      expect(net.storedEvents()).toEqual([drop(0)]);
      expect(net.players.flatMap(({ refusals }) => refusals())).toEqual([
        expect.stringMatching(reason),
      ]);
      expect(sender.refusals()).toHaveLength(1);
    },
  );

  test("the element itself refuses the host's calls that would change the game", async () => {
    const [net, red, yellow] = await fourInARoom();
    red.input(drop(0));
    await net.run();
    red.game.play(drop(1)).send("undo").send("restart").send("newGame").send("load");
    red.game.open({ ...red.game.recording(), events: [] });
    yellow.game.send("seek", { index: 0 }).play(drop(1));
    await net.run();
    expect([red, yellow].map(eventsOf)).toEqual([[drop(0)], [drop(0)]]);
    expect(
      [red, yellow].map(({ game }) => game.heard("game-error").map(({ code }) => code)),
    ).toEqual([Array(6).fill("refused"), ["refused"]]);
    expect(red.game.buttons()).toEqual([]);
  });

  test("a move that arrives while the past is on show does not fork the game", async () => {
    const [net, red, yellow] = await fourInARoom();
    red.input(drop(0));
    red.game.send("seek", { index: 0 });
    await net.run();
    yellow.input(drop(1));
    await net.run();
    expect(red.game.tree()).toMatchObject({ cursor: 2, others: [], line: { help: [] } });
  });
});

describe("absence", () => {
  test("a move that is made with no connection is sent later, even after a reload", async () => {
    const [net, red, yellow] = await fourInARoom();
    red.goOffline();
    red.input(drop(2));
    await red.reload();
    expect(red.errors()).toEqual([expect.stringContaining("cannot be reached")]);
    red.isOffline = false;
    await net.run();
    expect([red, yellow].map(eventsOf)).toEqual([[drop(2)], [drop(2)]]);
    expect(red.game.session().notice).toBeUndefined();
  });

  test("a server that dies between storing a move and confirming it plays that move once", async () => {
    const [net, red, yellow] = await fourInARoom();
    net.processes[0].diesAfterNextWrite = true;
    red.input(drop(2));
    await net.run();
    net.restart();
    await net.run();
    expect([eventsOf(red), eventsOf(yellow), net.storedEvents()]).toEqual(Array(3).fill([drop(2)]));
    expect(red.errors()).toEqual([]);
  });

  test("a store that fails confirms nothing, and the move goes through once it is back", async () => {
    const store = memoryStore();
    let isFull = false;
    const append = (...args) =>
      isFull ? Promise.reject(new Error("disk full")) : store.append(...args);
    const net = network([four], { store: { ...store, append } });
    const [red, yellow] = await net.seat(four, {}, {});
    isFull = true;
    red.input(drop(2));
    await net.run();
    expect([eventsOf(yellow), net.errors]).toEqual([[], ["Error: disk full"]]);
    isFull = false;
    await net.run();
    expect(eventsOf(yellow)).toEqual([drop(2)]);
  });

  test("a room lasts while someone is in it and for 30 days after, and is then made afresh", async () => {
    const [net, red, yellow] = await fourInARoom();
    const passDays = async (days) => {
      for (let day = 0; day < days; day++) {
        net.wait(MAX_IDLE_MS / 30);
        await net.run();
      }
    };
    red.input(drop(2));
    await passDays(40);
    [red, yellow].forEach(({ close }) => close());
    await passDays(29);
    const back = net.join(four, {}, { profile: yellow.profile });
    await net.run();
    expect([back.seat(), eventsOf(back)]).toEqual([1, [drop(2)]]);
    back.close();
    await passDays(32);
    expect(net.store.rooms.size).toBe(0);
  });

  test("past its limit a server makes no room", async () => {
    const net = network([four], { store: { ...memoryStore(), countRooms: async () => MAX_ROOMS } });
    const [red] = await net.seat(four, {});
    expect(red.errors()).toEqual(["The server has reached its limit of 100,000 rooms."]);
  });
});

describe("the end", () => {
  test("the game goes into each player's history once, and only when it is over", async () => {
    const [net, red, yellow, watcher] = await fourInARoom(...Array(3).fill({ autosave: true }));
    const lengths = () =>
      Promise.all(
        [red, yellow, watcher].map(async ({ game }) =>
          (await game.history()).map(({ eventCount }) => eventCount),
        ),
      );
    red.input(drop(6));
    await net.run();
    yellow.input(drop(6));
    await net.run();
    expect(await lengths()).toEqual([[], [], []]);
    await playToTheEnd(net, red, yellow);
    expect([red, yellow].map(({ game }) => game.slots().verdict.text)).toEqual([
      "You win!",
      "Player 1 wins!",
    ]);
    expect([red, yellow].map(({ game }) => game.heard("game-over").length)).toEqual([1, 1]);
    await yellow.game.settle();
    await yellow.reload();
    await net.run();
    expect(await lengths()).toEqual([[9], [9], []]);

    yellow.game.set({ room: undefined });
    await (await yellow.game.settle()).send("bringBack").settle();
    expect(yellow.game.send("undo").tree().cursor).toBe(8);
  });

  test("a winning move that the server never takes fires no game-over, even after reloads", async () => {
    const [net, red, yellow] = await fourInARoom();
    for (let move = 0; move < 6; move++) {
      [red, yellow][move % 2].input(drop(move % 2));
      await net.run();
    }
    const other = net.join(four, {}, { profile: red.profile });
    await net.run();
    red.goOffline();
    red.input(drop(0));
    other.input(drop(5));
    await net.run();
    expect([red.game.snapshot().status, red.game.heard("game-over")]).toEqual(["won", []]);
    red.isOffline = false;
    for (const errors of [[expect.stringContaining("moved on")], []]) {
      await red.reload();
      await net.run();
      expect([red.game.snapshot().status, red.errors()]).toEqual(["playing", errors]);
    }
  });

  test("an element that leaves its room resumes the game that it had before", async () => {
    const net = network([four]);
    const red = net.join(four, { room: undefined, autosave: true });
    (await red.game.settle()).play(drop(5));
    (await red.game.settle()).set({ room: ROOM });
    red.input(drop(4));
    await net.run();
    await playToTheEnd(net, red, ...(await net.seat(four, {})));
    (await red.game.settle()).set({ room: undefined });
    await red.game.settle();
    expect([eventsOf(red), red.game.tree().remote]).toEqual([[drop(5)], undefined]);
  });

  test("a rematch waits for both, keeps the seats, and leaves only itself in the store", async () => {
    const [net, red, yellow] = await fourInARoom();
    await playToTheEnd(net, red, yellow);
    yellow.goOffline();
    red.pressMain();
    red.pressMain();
    await net.run();
    expect(red.game.snapshot().status).toBe("won");
    yellow.isOffline = false;
    await net.run();
    yellow.pressMain();
    await net.run();
    expect([red, yellow].map((each) => [each.seat(), eventsOf(each)])).toEqual([
      [0, []],
      [1, []],
    ]);
    expect(net.store.rooms.get("abc")).toHaveLength(1);
    net.restart();
    await playToTheEnd(net, red, yellow);
    expect((await red.game.history()).map(({ eventCount }) => eventCount)).toEqual([7, 7]);
  });
});

describe("other rules", () => {
  test.for([
    ["another version", counting({ version: 2 }), "wrong-version"],
    ["another game", four, "wrong-game"],
  ])("a browser with %s says so, has no board, and takes no seat", async ([, rules, code]) => {
    const net = network([counting(), four]);
    const [first] = await net.seat(counting(), {});
    const [other] = await net.seat(rules, {});
    expect(other.game.heard("game-error")).toMatchObject([{ code }]);
    expect([other.game.tree(), first.roster().seats[1].type]).toEqual([undefined, "empty"]);
  });

  test("a browser whose state differs says so, and does not play on", async () => {
    const { update } = countingRules();
    const edited = counting({ update: (state, event) => ({ ...update(state, event), ticks: 7 }) });
    const net = network([counting()]);
    const [[first], [second]] = [await net.seat(counting(), {}), await net.seat(edited, {})];
    first.input(add(1));
    await net.run();
    second.input(add(1));
    await net.run();
    expect(second.game.heard("game-error")).toMatchObject([{ code: "check-failed" }]);
    expect([net.storedEvents(), second.game.context().canPlay]).toEqual([[add(1)], false]);
  });

  test.for([
    ["with a new version", counting({ version: 2 })],
    ["without one", counting({}, 1)],
  ])("a room is closed if the server's rules have changed %s", async ([, rules]) => {
    const net = network([counting()]);
    const [first] = await net.seat(counting(), {});
    first.input(add(1));
    await net.run();
    net.restart(0, [rules]);
    await first.reload(rules);
    await net.run();
    expect(first.errors()).toEqual([
      expect.stringContaining("rules have changed since this room was made"),
    ]);
  });

  test("a move at which the server's rules throw is taken back, and the room plays on", async () => {
    const { update } = countingRules();
    const throwing = counting({
      update: (state, event) => {
        if (event.amount === 2) throw new Error("the secret is 42");
        return update(state, event);
      },
    });
    const net = network([throwing]);
    const [first, second] = await net.seat(counting(), {}, {});
    first.input(add(2));
    await net.run();
    expect([first.game.tree().cursor, first.errors()]).toEqual([
      0,
      ["The game met a fault on the server."],
    ]);
    expect(net.errors).toEqual([expect.stringContaining("the secret is 42")]);
    first.input(add(1));
    await net.run();
    expect(second.game.snapshot().total).toBe(1);
  });
});

describe("a game of turns with a clock", () => {
  const timed = counting({ tickMs: () => 250 });

  test.for([1, 2])(
    "%i server processes tick it at its own pace, once the seats are taken",
    async (processes) => {
      const net = network([timed], { processes });
      const [first] = await net.seat(timed, {});
      await net.run(1000);
      expect([first.game.snapshot().ticks, first.game.context().canPlay]).toEqual([0, false]);
      const [second] = await net.seat(timed, {});
      await net.run(2200);
      expect([first, second].map(({ game }) => game.snapshot().ticks)).toEqual([8, 8]);
    },
  );

  test("a move that crosses a tick is played after it, and a player cannot tick", async () => {
    const net = network([timed]);
    const [first, second] = await net.seat(timed, {}, {});
    await net.run(150);
    first.input(add(2));
    net.wait(300);
    await net.tasksDone();
    await net.run();
    second.game.play({ type: "tick" });
    await net.run();
    const log = [{ type: "tick" }, add(2)];
    expect([eventsOf(first), eventsOf(second), net.storedEvents()]).toEqual([log, log, log]);
    expect([first.errors(), second.errors()]).toEqual([
      [],
      ["Only the server runs this game's clock."],
    ]);
  });
});
