// Whole games, while messages are delayed and repeated, connections are cut, pages are reloaded and
// servers are killed. `WALKS=500` runs more of them.

import { expect, test } from "vitest";
import { eights } from "../../../examples/eights/rules.js";
import { four } from "../../../examples/four/rules.js";
import { dice } from "../../../src/core/game/random.js";
import { snakePit } from "../../../src/core/index.js";
import { network } from "../../support/rooms.js";
import { add, counting } from "../../support/seated-games.js";

const WALKS = Number(process.env.WALKS ?? 12);
const DIRECTIONS = ["up", "down", "left", "right"];

const GAMES = {
  four: [four, [{}, {}, {}], ({ below }) => ({ type: "drop", column: below(7) })],
  eights: [eights, [{ players: 3 }, {}, {}], ({ below }, { moves }) => moves[below(moves.length)]],
  "a clock and a computer": [
    counting({ tickMs: () => 100 }, 30),
    [{ seats: "human easy human" }, {}],
    ({ below }) => add(1 + below(2)),
  ],
  "a race": [
    snakePit,
    [{ rows: 20, cols: 20, apples: 5, length: 3, seed: "field" }, {}, {}],
    ({ below }) => ({ type: "turn", direction: DIRECTIONS[below(4)] }),
  ],
};

const isOver = ({ game }) =>
  ["won", "lost", "drawn"].includes(game.tree() && game.snapshot().status);

/** The longest that any browser has been told each log is. */
const confirmedLength = (players, log) =>
  Math.max(
    0,
    ...players.flatMap(({ frames }) =>
      frames
        .map((frame) => JSON.parse(frame))
        .filter(([type, index]) => type === "played" && index === log)
        .map(([, , at, events]) => events.reduce((sum, { times = 1 }) => sum + times, at)),
    ),
  );

const walk = async (seed, [rules, attributes, chooseMove]) => {
  const random = dice(seed);
  const pick = (items) => items[random.below(items.length)];
  const net = network([rules], { processes: 1 + random.below(2) });
  const players = await net.seat(rules, ...attributes);
  const isRace = rules === snakePit;
  if (isRace) {
    players[0].pressMain();
    await net.run(3000);
  }
  net.route = () => random.below(2);
  net.losesAnnouncement = () => random.below(4) === 0;

  const move = (player) => {
    const context = player.game.context();
    const event = context?.canPlay && !isOver(player) && chooseMove(random, context.snapshot);
    if (event) player.input(event);
  };
  const anyProcess = () => random.below(net.processes.length);
  const mishaps = [
    (player) => player.link && net.cut(player.link),
    (player) => player.lastRequest && player.request(player.lastRequest),
    (player) => player.lastRequest && player.request(player.lastRequest),
    (player) => player.reload(),
    () => net.restart(anyProcess()),
    () => (net.processes[anyProcess()].diesAfterNextWrite = true),
  ];
  const recover = () => {
    net.processes.forEach(({ isAlive }, index) => isAlive || net.restart(index));
    net.redial();
    net.poll();
  };

  for (let step = 0; step < 40_000 && !players.every(isOver); step++) {
    const roll = random.below(100);
    if (roll < 55) pick(net.queues())?.shift()();
    else if (roll < 75) move(pick(players));
    else if (roll < 85) net.wait(random.below(120));
    else if (roll < 92) recover();
    else if (roll < 96) await pick(mishaps)(pick(players));
    // Otherwise several things happen before a server has got round to the first.
    if (random.below(3) > 0) await net.tasksDone();
  }
  net.processes.forEach((process) => (process.diesAfterNextWrite = false));
  recover();
  await net.run(500);
  net.poll();
  await net.run();

  expect(net.errors).toEqual([]);
  for (const player of players) {
    const log = isRace ? player.seat() : 0;
    expect(isOver(player)).toBe(true);
    expect([...rules.eventsOf(player.game.recording())]).toEqual(net.storedEvents(log));
    expect(confirmedLength(players, log)).toBeLessThanOrEqual(net.storedEvents(log).length);
    expect(player.errors().filter((message) => !message.includes("cannot be reached"))).toEqual([]);
  }
  players.forEach(({ game }) => game.crash());
};

test.for(Object.keys(GAMES))(
  "%s ends with the same log in every browser and in the store",
  async (name) => {
    for (let seed = 0; seed < WALKS; seed++) await walk(`${name} ${seed}`, GAMES[name]);
  },
);
