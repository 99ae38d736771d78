// The real server, with its sockets and its store on disk, on loopback.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { eights } from "../../../examples/eights/rules.js";
import { four } from "../../../examples/four/rules.js";
import { MAX_MESSAGE_BYTES } from "../../../src/core/rooms/protocol.js";
import { openDiskStore } from "../../../src/effects/rooms/server/disk-store.js";
import { serveRooms } from "../../../src/effects/rooms/server/index.js";
import { MAX_MESSAGES_PER_WINDOW } from "../../../src/effects/rooms/server/limits.js";
import { roomClient, temporaryFolder } from "../../support/room-clients.js";
import { expectStoreToWork } from "../../support/room-store.js";
import { counting } from "../../support/seated-games.js";

const drop = (column) => ({ type: "drop", column });

const start = async (options = {}) => {
  const server = await serveRooms({
    games: [four, eights],
    port: 0,
    directory: temporaryFolder(),
    ...options,
  });
  onTestFinished(server.close);
  return server;
};

const isAccepted = async ({ url }, origin) => {
  const { reports } = roomClient(url, { origin });
  await expect.poll(() => reports.length).toBeGreaterThan(0);
  return reports[0][0] === "game";
};

test("by default it listens on loopback, and accepts only pages there", async () => {
  const server = await start();
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const local = [
    "http://localhost:5173",
    "http://127.0.0.1",
    "https://[::1]:8443",
    "http://my.localhost",
  ];
  const others = [
    "https://example.org",
    "http://localhost.example.org",
    "http://127.0.0.1.example.org",
    "null",
    "",
  ];
  for (const origin of [...local, ...others])
    expect(await isAccepted(server, origin), origin).toBe(local.includes(origin));
});

test("with a list, it accepts just those sites, however they were written", async () => {
  const server = await start({ origins: ["https://Example.org:443/games/"] });
  const origins = [
    "https://example.org",
    "http://example.org",
    "https://example.org:8443",
    "http://localhost",
  ];
  expect(await Promise.all(origins.map((origin) => isAccepted(server, origin)))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test.for([
  [{ games: [] }, /games must be a list of 1 to/],
  [{ games: [{ name: "four" }] }, /games\[0\] must be a game from defineGame/],
  [{ games: [four, four] }, /more than one that is called "four"/],
  [
    { games: [counting({ turn: undefined, winner: undefined, players: undefined })] },
    /needs turn or score/,
  ],
  [{ origins: ["example.org"] }, /origins\[0\] must be a site/],
  [{ origins: ["https://*.example.org"] }, /origins\[0\] must be a site/],
  [{ origin: "https://example.org" }, /no option "origin"/],
  [{ host: "" }, /host must be an address/],
  [{ port: "8080" }, /port must be a whole number/],
  [{ redis: "localhost" }, /redis must be a URL/],
])("bad options are refused by name: %#", ([options, message]) =>
  expect(start(options)).rejects.toThrow(message),
);

test("a port that is taken is reported", async () => {
  const port = Number(new URL((await start()).url).port);
  await expect(start({ port })).rejects.toThrow("EADDRINUSE");
});

test("after a restart a token has its seat and its game, and the store does not have the token", async () => {
  const directory = temporaryFolder();
  const before = await start({ directory });
  const red = roomClient(before.url);
  await red.play(0, drop(3));
  await red.heard("played");
  await Promise.all([before.close(), before.close()]);
  expect(readFileSync(join(directory, "data.mdb"), "latin1")).not.toContain(red.token);

  const { url } = await start({ directory });
  const [stranger] = await roomClient(url).heard("game");
  const [back] = await roomClient(url, { token: red.token }).heard("game");
  expect([stranger.seat, back.seat, back.logs[0].events]).toEqual([1, 0, [drop(3)]]);
});

test.for([
  ["a short token", { token: "1234" }, "invalid"],
  ["a code that is a path", { code: "../x" }, "invalid"],
  ["a long name", { name: "n".repeat(41) }, "invalid"],
  ["a game that it lacks", { game: "chess" }, "wrong-game"],
  ["a bad option", { game: "eights", options: { players: 9 } }, "invalid"],
  ["another release", { protocol: 0 }, "wrong-version"],
])("a browser that comes with %s is told so, and makes no room", async ([, fields, code]) => {
  const { url } = await start();
  const client = roomClient(url, fields);
  expect(await client.heard("closed")).toMatchObject([{ code }]);
  await client.heard("gone");
  expect(await roomClient(url).heard("game")).toMatchObject([{ seat: 0 }]);
});

test("a malformed message is refused, and its sender may go on", async () => {
  const red = roomClient((await start()).url);
  const [{ id: gameId }] = await red.heard("game");
  const deep = JSON.parse("[".repeat(500) + "]".repeat(500));
  const bad = [
    null,
    7,
    "play",
    [],
    { type: "undo" },
    { type: "play", gameId, at: -1, events: [drop(0)] },
  ];
  for (const event of [null, { type: "drop", column: deep }, { type: "__proto__" }])
    bad.push({ type: "play", gameId, at: 0, events: [event] });
  for (const message of bad) red.socket.send(message);
  await red.heard("refused", bad.length - 1);
  expect(new Set(red.all("refused").map(([{ code }]) => code))).toEqual(new Set(["invalid"]));
  await red.play(0, drop(3));
  expect(await red.heard("played")).toEqual([0, 0, [drop(3)], expect.any(String)]);
});

test.for([
  ["a huge message", (socket) => socket.send("x".repeat(2 * MAX_MESSAGE_BYTES))],
  [
    "a flood",
    (socket) => Array.from({ length: 2 * MAX_MESSAGES_PER_WINDOW }, () => socket.send({})),
  ],
])("%s costs its sender the connection, and other rooms carry on", async ([, misbehave]) => {
  const { url } = await start();
  const [loud, quiet] = [roomClient(url, { code: "loud" }), roomClient(url)];
  await loud.heard("game");
  misbehave(loud.socket);
  await quiet.play(0, drop(3));
  await Promise.all([loud.heard("gone"), quiet.heard("played")]);
  expect(loud.all("refused").length).toBeLessThanOrEqual(MAX_MESSAGES_PER_WINDOW);
});

test("the store on disk orders, trims and expires entries", async () => {
  const store = openDiskStore(temporaryFolder());
  await expectStoreToWork(store);
  await store.close();
});

// A room that an earlier release stored must go on being played.
test("a room in format 1 opens", async () => {
  const directory = temporaryFolder();
  const store = openDiskStore(directory);
  const lines = readFileSync("test/effects/rooms/format-1.jsonl", "utf8").trim().split("\n");
  for (const [index, text] of lines.entries()) await store.append("abc", { index, text });
  await store.close();
  const [game] = await roomClient((await start({ directory })).url, {
    token: "t".repeat(32),
  }).heard("game");
  expect(game).toMatchObject({
    seat: 0,
    logs: [{ events: [drop(3)] }],
    roster: { seats: [{ name: "Ann" }, { type: "empty" }] },
  });
});
