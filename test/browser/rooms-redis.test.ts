// Several processes that share their rooms through a Redis server, which each test starts on loopback.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { four } from "../../examples/four/rules.js";
import { serveRooms } from "../../src/effects/rooms/server/index.js";
import { openRedis } from "../../src/effects/rooms/server/redis.js";
import { roomClient, temporaryFolder } from "../support/room-clients.js";
import { expectStoreToWork } from "../support/room-store.js";
import { freePort } from "./support/server.js";
import { useRooms } from "./support/rooms.js";

const { startServer } = useRooms();

/** A contributor may do without Redis, but CI may not. */
const skipsRedis =
  spawnSync("redis-server", ["--version"]).status !== 0 && process.env.CI !== "true";

const startRedis = async (port, directory = temporaryFolder()) => {
  port ??= await freePort();
  const settings = {
    port,
    bind: "127.0.0.1",
    dir: directory,
    save: "",
    appendonly: "yes",
    appendfsync: "always",
  };
  const child = spawn(
    "redis-server",
    Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]),
  );
  const exited = once(child, "exit");
  const kill = async () => void (child.kill("SIGKILL"), await exited);
  onTestFinished(kill);
  let output = "";
  child.stdout.on("data", (text) => (output += text));
  await expect.poll(() => output).toContain("Ready to accept connections");
  return { url: `redis://127.0.0.1:${port}`, kill, restart: () => startRedis(port, directory) };
};

const drop = (column) => ({ type: "drop", column });

const twoProcesses = async () => {
  const redis = await startRedis();
  const servers = [
    await startServer({ redis: redis.url }),
    await startServer({ redis: redis.url }),
  ];
  const red = roomClient(servers[0].url);
  await red.heard("game");
  const yellow = roomClient(servers[1].url);
  await yellow.heard("game");
  return { redis, servers, red, yellow };
};

const connectedSeats = ({ reports }) =>
  reports
    .map(([, body]) => body?.roster ?? body)
    .findLast((body) => body?.seats)
    .seats.map(({ isConnected }) => isConnected);

describe.skipIf(skipsRedis)("with Redis", () => {
  test("the store orders, trims and expires entries", async () => {
    const { store } = await openRedis((await startRedis()).url, () => {});
    await expectStoreToWork(store);
    expect(await store.append("a", { index: 7, text: "for a room that has gone" })).toBe(false);
    await store.close();
  });

  test("when one of two processes is killed, no confirmed move is lost and play goes on", async () => {
    const { servers, red, yellow } = await twoProcesses();
    await expect.poll(() => [red, yellow].map(connectedSeats)).toEqual(Array(2).fill([true, true]));
    await red.play(0, drop(0));
    await red.heard("played");
    await servers[0].kill();
    await yellow.heard("played");
    await expect.poll(() => connectedSeats(yellow)).toEqual([false, true]);
    await yellow.play(1, drop(1));
    await yellow.heard("played", 1);

    const back = roomClient(servers[1].url, { token: red.token });
    expect(await back.heard("game")).toMatchObject([
      { seat: 0, logs: [{ events: [drop(0), drop(1)] }] },
    ]);
    await back.play(2, drop(2));
    expect(await yellow.heard("played", 2)).toMatchObject([0, 2, [drop(2)], expect.any(String)]);
    expect(servers[1].errors()).toBe("");
  });

  test("of two moves for one turn that reach two processes at once, exactly one is played", async () => {
    const { servers, red, yellow } = await twoProcesses();
    const twins = [red, yellow].map(({ token }, seat) =>
      roomClient(servers[1 - seat].url, { token }),
    );
    const everyone = [red, yellow, ...twins];
    await Promise.all(twins.map(({ heard }) => heard("game")));
    for (let at = 0; at < 6; at++) {
      await Promise.all([
        everyone[at % 2].play(at, drop(at)),
        twins[at % 2].play(at, drop(at + 1)),
      ]);
      await Promise.all(everyone.map(({ heard }) => heard("played", at)));
    }
    await expect.poll(() => everyone.flatMap(({ all }) => all("refused"))).toHaveLength(6);
    for (const { all } of everyone) expect(all("played")).toEqual(red.all("played"));
  });

  test("browsers that make one room at once get one game, and a seat each", async () => {
    const { servers } = await twoProcesses();
    const clients = [0, 1, 0, 1].map((index) => roomClient(servers[index].url, { code: "new" }));
    const games = await Promise.all(clients.map(async ({ heard }) => (await heard("game"))[0]));
    expect(new Set(games.map(({ id }) => id)).size).toBe(1);
    expect(games.map(({ seat }) => seat).sort()).toEqual([0, 1, undefined, undefined]);
  });

  test("a move waits while Redis is down, and is played once it is back", async () => {
    const { redis, red, yellow } = await twoProcesses();
    await redis.kill();
    await red.play(0, drop(0));
    await redis.restart();
    await Promise.all([red, yellow].map(({ heard }) => heard("played")));
  });

  test("a server closes whether or not Redis is there, and does not start without it", async () => {
    const redis = await startRedis();
    const options = { games: [four], port: 0, redis: redis.url };
    const servers = [await serveRooms(options), await serveRooms(options)];
    for (const { url } of servers) await roomClient(url).heard("game");
    await servers[0].close();
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    await redis.kill();
    await servers[1].close();
    await expect(serveRooms(options)).rejects.toThrow("Redis cannot be reached");
  });
});
