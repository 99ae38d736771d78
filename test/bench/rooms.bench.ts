// Four in many rooms at once, on our server beside boardgame.io's. Each server has a process of its
// own, on loopback, and is charged its processor time on all threads. Ours flushes each move to the
// disk before it confirms it, and boardgame.io's keeps its matches in memory, which is its default.
import { fork } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { io } from "socket.io-client";
import { drop, four, moves, start } from "../../examples/four/rules.js";
import { dice } from "../../src/core/game/random.js";
import { PROTOCOL_VERSION } from "../../src/core/rooms/protocol.js";
import { serveRooms } from "../../src/effects/rooms/server/index.js";
import { cpuMs, figure, target } from "./measure.js";

const ORIGIN = "http://localhost";

const SERVERS = {
  ours: async (directory) => (await serveRooms({ games: [four], port: 0, directory })).url,
  theirs: async () => {
    const { Server } = createRequire(import.meta.url)("boardgame.io/server");
    const game = {
      name: "four",
      setup: () => start,
      moves: { drop: ({ G }, column) => drop(G, column) },
      turn: { minMoves: 1, maxMoves: 1 },
      endIf: ({ G }) => (G.status === "playing" ? undefined : G.status),
    };
    // It takes only a port, which it passes to `listen`.
    const { appServer } = await Server({ games: [game], origins: [ORIGIN] }).run({
      port: { port: 0, host: "127.0.0.1" },
    });
    return `http://127.0.0.1:${appServer.address().port}`;
  },
};

/** Answers each message with the processor time, the bytes sent and, if it is asked, the heap. */
const runServer = async (name, directory) => {
  const sockets = [];
  let closedBytes = 0;
  subscribe("net.server.socket", ({ socket }) => {
    sockets.push(socket);
    socket.once("close", () => {
      closedBytes += socket.bytesWritten;
      sockets.splice(sockets.indexOf(socket), 1);
    });
  });
  process.on("message", (wantsHeap) => {
    if (wantsHeap) globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    const bytes = sockets.reduce((sum, socket) => sum + socket.bytesWritten, closedBytes);
    process.send({ ms: cpuMs(), bytes, heap: heapUsed + external });
  });
  process.on("disconnect", () => process.exit());
  process.send(await SERVERS[name](directory));
};

const heard = (socket, name) => new Promise((resolve) => socket.once(name, resolve));

const connect = (url, options) =>
  io(url, {
    transports: ["websocket"],
    forceNew: true,
    extraHeaders: { origin: ORIGIN },
    ...options,
  });

/** Each gives a room's two sockets, and a function that plays a move and waits until both have heard of it. */
const CLIENTS = {
  ours: async (url, code) => {
    const sockets = [];
    let gameId;
    for (const window of [0, 1]) {
      const who = { code, token: "t".repeat(32), window, name: "", wantsSeat: true };
      const what = { protocol: PROTOCOL_VERSION, game: "four", version: 1, options: {}, seats: [] };
      sockets.push(connect(url, { auth: { ...who, ...what } }));
      gameId = (await heard(sockets[window], "game")).id;
    }
    const play = (column, at) => {
      sockets[at % 2].send({ type: "play", gameId, at, events: [{ type: "drop", column }] });
      return Promise.all(sockets.map((socket) => heard(socket, "played")));
    };
    return { sockets, play };
  },
  theirs: async (url, code) => {
    const sockets = [];
    for (const player of ["0", "1"]) {
      sockets.push(connect(`${url}/four`).emit("sync", code, player, undefined, 2));
      await heard(sockets.at(-1), "sync");
    }
    const play = (column, at) => {
      const playerID = String(at % 2);
      const action = { type: "MAKE_MOVE", payload: { type: "drop", args: [column], playerID } };
      sockets[at % 2].emit("update", action, at, code, playerID);
      return Promise.all(sockets.map((socket) => heard(socket, "update")));
    };
    return { sockets, play };
  },
};

const randomGame = (seed) => {
  const [random, columns] = [dice(seed), []];
  for (let state = start; state.status === "playing";) {
    const legal = moves(state);
    columns.push(legal[random.below(legal.length)].column);
    state = drop(state, columns.at(-1));
  }
  return columns;
};

let roomsMade = 0;

/**
 * With `isOneAtATime`, no two moves are ever on their way together, so no two share a write to the disk.
 * `weighs` forces a garbage collection, which slows what follows, so such a run is not timed.
 */
const playRooms = async ({ name, url, ask }, count, { isOneAtATime, weighs = false } = {}) => {
  const idle = await ask(weighs);
  const rooms = [];
  while (rooms.length < count) {
    const codes = Array.from({ length: 20 }, () => `room-${roomsMade++}`);
    rooms.push(...(await Promise.all(codes.map((code) => CLIENTS[name](url, code)))));
  }
  const games = rooms.map((_, index) => randomGame(String(index)));
  const playGame = async ({ play }, index) => {
    for (const [at, column] of games[index].entries()) await play(column, at);
  };
  const before = await ask(false);
  if (isOneAtATime) for (const [index, room] of rooms.entries()) await playGame(room, index);
  else await Promise.all(rooms.map(playGame));
  const after = await ask(false);
  const { heap } = await ask(weighs);
  for (const { sockets } of rooms) sockets.forEach((socket) => socket.disconnect());
  await new Promise((resolve) => setTimeout(resolve, 300 + count));
  const played = games.flat().length;
  return {
    microseconds: ((after.ms - before.ms) * 1000) / played,
    bytes: (after.bytes - before.bytes) / played,
    kilobytes: (heap - idle.heap) / count / 1000,
  };
};

const startServer = async (name, directory) => {
  const env = { ...process.env, NODE_ENV: "production" };
  const child = fork(process.argv[1], ["--serve", name, directory], { env });
  const [url] = await once(child, "message");
  const ask = async (wantsHeap) => (child.send(wantsHeap), (await once(child, "message"))[0]);
  return { name, url, ask, child };
};

/** The median run of each task. They take turns, so that a busy moment hits them all alike. */
const medians = async (rounds, field, ...tasks) => {
  const runs = tasks.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, task] of tasks.entries()) runs[index].push(await task());
  return runs.map((each) => each.toSorted((a, b) => a[field] - b[field])[each.length >> 1]);
};

const compare = async () => {
  const directory = mkdtempSync(join(tmpdir(), "rewind-arcade-rooms-"));
  const servers = [await startServer("ours", directory), await startServer("theirs", directory)];
  const onBoth = (...args) => servers.map((server) => () => playRooms(server, ...args));
  const onOurs = (...args) => onBoth(...args)[0];
  try {
    // These only warm both servers up.
    await medians(4, "microseconds", ...onBoth(100));
    const [ours, theirs] = await medians(9, "microseconds", ...onBoth(100));
    const alone = await medians(3, "microseconds", ...onBoth(40, { isOneAtATime: true }));
    const [large] = await medians(3, "microseconds", onOurs(1000));
    const weighs = { weighs: true };
    const heaps = await medians(3, "kilobytes", ...onBoth(100, weighs), onOurs(1000, weighs));

    const labels = ["ours", "boardgame.io", "ours, in 1,000 rooms"];
    for (const [index, { microseconds, bytes }] of [ours, theirs, large].entries()) {
      figure(`${labels[index]}: processor time a move`, microseconds, "µs");
      figure(`${labels[index]}: sent a move`, bytes, "bytes");
      figure(`${labels[index]}: memory a room`, heaps[index].kilobytes, "kB");
    }
    for (const [index, { microseconds }] of alone.entries())
      figure(`${labels[index]}: processor time a move, one move at a time`, microseconds, "µs");
    const speed = theirs.microseconds / ours.microseconds;
    target("moves a second of processor time, over boardgame.io's", speed, { atLeast: 2 });
    target("bytes a move, over boardgame.io's", ours.bytes / theirs.bytes, { atMost: 0.1 });
    const [time, memory] = [
      large.microseconds / ours.microseconds,
      heaps[2].kilobytes / heaps[0].kilobytes,
    ];
    target("time a room, at 1,000 rooms over 100", time, { atMost: 1.5 });
    target("memory a room, at 1,000 rooms over 100", memory, { atMost: 1.5 });
  } finally {
    for (const { child } of servers) child.kill();
    rmSync(directory, { recursive: true, force: true });
  }
};

const [role, ...args] = process.argv.slice(2);
await (role === "--serve" ? runServer(...args) : compare());
