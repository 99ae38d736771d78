// Real elements and real room servers, joined by a network in memory that a test can delay and cut.

import { filter, map, Observable, Subject, VirtualAction, VirtualTimeScheduler } from "rxjs";
import { onTestFinished, vi } from "vitest";
import { GAME } from "../../src/core/game/definition.js";
import { assertValid } from "../../src/core/game/problem.js";
import { dice } from "../../src/core/game/random.js";
import { decode } from "../../src/core/game/codec.js";
import {
  joinCodec,
  packReport,
  requestCodec,
  unpackReport,
} from "../../src/core/rooms/protocol.js";
import { createHost } from "../../src/effects/rooms/server/host.js";
import { ENTRIES_PER_READ } from "../../src/effects/rooms/server/store.js";
import { defineFeature } from "../../src/view/element/feature.js";
import { createRoomsFeature } from "../../src/view/rooms/feature.js";
import { harness } from "./harness.js";

export const ROOM = "https://rooms.test/abc";

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

export const memoryStore = () => {
  const [rooms, touchedAt] = [new Map(), new Map()];
  const entriesOf = (code) => rooms.get(code) ?? [];
  return {
    rooms,
    read: async (code, from) =>
      entriesOf(code)
        .filter(({ index }) => index >= from)
        .slice(0, ENTRIES_PER_READ),
    append: async (code, entry) => {
      const isNext = entry.index === (entriesOf(code).at(-1)?.index ?? -1) + 1;
      if (isNext) rooms.set(code, [...entriesOf(code), entry]);
      return isNext;
    },
    trim: async (code, first) =>
      void rooms.set(
        code,
        entriesOf(code).filter(({ index }) => index >= first),
      ),
    touch: async (code, now) => void touchedAt.set(code, now),
    countRooms: async () => touchedAt.size,
    deleteIdle: async (before) => {
      for (const [code, at] of touchedAt)
        if (at < before) [rooms, touchedAt].forEach((each) => each.delete(code));
    },
  };
};

/** So that the server deals the same boards on every run of a test. */
const seedEntropy = (): void => {
  const random = dice("entropy");
  const spy = vi
    .spyOn(crypto, "getRandomValues")
    .mockImplementation((array) => array.map(() => random.below(2 ** 31)));
  onTestFinished(() => spy.mockRestore());
};

/** `processes` servers share one store. Nothing travels until `run` or `step` lets it. */
export const network = (games, { processes = 1, store = memoryStore() } = {}) => {
  seedEntropy();
  const scheduler = new VirtualTimeScheduler(VirtualAction, 0);
  const announcement$ = new Subject();
  const [errors, players, links] = [[], [], new Set()];

  let browserCount = 0;

  const startProcess = (served = games) => {
    const process = { isAlive: true, diesAfterNextWrite: false };
    const never = () => new Promise(() => {});
    const guarded = Object.entries(store).map(([name, call]) => [
      name,
      async (...args) => {
        if (!process.isAlive) return never();
        const result = await call(...args);
        if (name === "append" && process.diesAfterNextWrite) kill(process);
        return process.isAlive ? result : never();
      },
    ]);
    const peers = {
      announce: (code, topic) =>
        net.losesAnnouncement() || announcement$.next({ code, topic, process }),
      announcements: (code) =>
        announcement$.pipe(
          filter((each) => (each.code ?? code) === code && each.process !== process),
          map(({ topic }) => topic),
        ),
      visitorsOf: async (code) =>
        [...links]
          .filter((link) => link.code === code && link.process !== process && link.attendance)
          .map(({ visitor }) => visitor),
    };
    process.host = createHost({
      games: served.map((game) => game[GAME]),
      store: Object.fromEntries(guarded),
      peers: peers,
      scheduler,
      logError: (error) => errors.push(String(error)),
    });
    return process;
  };

  /** The browser notices at once. The server goes on reading what was on its way, and notices after that. */
  const cut = (link) => {
    if (link.isCut) return;
    link.isCut = true;
    link.down.length = 0;
    link.up.push(() => (links.delete(link), link.attendance?.leave()));
    link.onCut();
  };

  const kill = (process) => {
    process.isAlive = false;
    for (const link of links)
      if (link.process === process) {
        cut(link);
        links.delete(link);
      }
  };

  const connectAs =
    (player) =>
    ({ url }, { join, requests$, unsent$ }) =>
      new Observable((subscriber) => {
        const code = url.split("/").at(-1);
        const hello = { ...join, code, token: "t".repeat(24), window: player.window };
        const { window, name, wantsSeat } = hello;
        const visitor = { browser: player.profile, window, name, wantsSeat };
        player.dial = () => {
          const process = net.processes[net.route(player) % processes];
          if (player.isOffline || !process.isAlive)
            return subscriber.next({ type: "disconnected" });
          const link = { code, visitor, process, up: [], down: [] };
          link.onCut = () => subscriber.next({ type: "disconnected" });
          const send = (report) => {
            if (link.isCut) return;
            player.frames.push(JSON.stringify(packReport(report)));
            const decoded = assertValid(unpackReport(overTheWire(packReport(report))));
            link.down.push(() => subscriber.next({ type: "reported", report: decoded }));
          };
          const disconnect = (problem) => {
            if (problem) send({ type: "closed", problem });
            link.down.push(() => cut(link));
          };
          link.up.push(() => {
            const decoded = assertValid(decode(joinCodec, "join", overTheWire(hello)));
            link.attendance = process.host.join({ visitor, send, disconnect }, decoded);
          });
          links.add((player.link = link));
        };
        if (player.unsent) subscriber.next({ type: "restored", outbox: player.unsent });
        player.dial();
        subscriber.add(requests$.subscribe(player.request));
        subscriber.add(unsent$.subscribe((outbox) => (player.unsent = outbox)));
        return () => {
          player.dial = undefined;
          if (player.link) cut(player.link);
        };
      });

  /** Opens an element in the room. `profile` names its browser, and by default each has its own. */
  const join = (
    game,
    attributes = {},
    { profile = `browser ${browserCount++}`, window = 0 } = {},
  ) => {
    const player = { profile, window, frames: [], isOffline: false, isVisible: true };
    /** Sends a message as this player's browser, whatever its element would do. */
    player.request = (request) => {
      const { link } = player;
      const decoded = assertValid(decode(requestCodec, "request", overTheWire(request)));
      player.lastRequest = request;
      if (link && !link.isCut) link.up.push(() => link.attendance.request(decoded));
    };
    const rooms = defineFeature(createRoomsFeature(connectAs(player), () => player.isVisible));
    player.game = harness(game, {}, { rooms })({ room: ROOM, ...attributes });
    const reports = () => player.frames.map((frame) => JSON.parse(frame));
    Object.assign(player, {
      gameId: () => reports().findLast(([type]) => type === "game")[1].id,
      roster: () =>
        reports()
          .map(([, body]) => body?.roster ?? body)
          .findLast((body) => body?.seats),
      refusals: () =>
        reports().flatMap(([type, problem]) => (type === "refused" ? problem.message : [])),
      errors: () => player.game.heard("game-error").map(({ message }) => message),
      seat: () => player.game.tree().remote.seat,
      input: (event) => void player.game.send("input", { event }),
      pressMain: () => player.game.slots().main.intent(),
      goOffline: () => ((player.isOffline = true), player.link && cut(player.link)),
      close: () => (player.game.close(), players.splice(players.indexOf(player), 1)),
      reload: async (rules = game) => void (player.game = await player.game.reload(rules)),
    });
    players.push(player);
    return player;
  };

  const tasksDone = () => new Promise(setImmediate);

  const wait = (ms) => {
    scheduler.maxFrames = scheduler.frame + ms;
    scheduler.schedule(() => {}, ms);
    scheduler.flush();
    for (const { game } of players) game.wait(ms);
  };

  const queues = () =>
    [...links].flatMap(({ up, down }) => [up, down]).filter((queue) => queue.length > 0);

  const redial = () => {
    for (const player of players) if (!player.link || player.link.isCut) player.dial?.();
  };

  const deliverAll = async () => {
    for (let calm = 0; calm < 2; calm++) {
      for (const queue of queues()) {
        queue.shift()?.();
        calm = -1;
      }
      await tasksDone();
      wait(0);
    }
  };

  const net = {
    ...{ store, errors, players, join, kill, cut, queues, redial, wait, tasksDone },
    route: (player) => players.indexOf(player) + 1 || players.length + 1,
    losesAnnouncement: () => false,
    /** What each process does every few seconds. */
    poll: () => ["entries", "visitors"].forEach((topic) => announcement$.next({ topic })),
    restart: (index = 0, served = games) => {
      kill(net.processes[index]);
      net.processes[index] = startProcess(served);
    },
    /** Lets everyone connect and every message arrive, while this much time passes. */
    run: async (ms = 0) => {
      redial();
      await deliverAll();
      for (let left = ms; left > 0; left -= 50) {
        wait(Math.min(left, 50));
        await deliverAll();
      }
    },
    /** Elements that arrive one after another. */
    seat: async (game, ...attributes) => {
      const seated = [];
      for (const each of attributes) {
        seated.push(join(game, each));
        await net.run();
      }
      return seated;
    },
    /** The events that the store has for one log of the present game. */
    storedEvents: (log = 0) =>
      store.rooms
        .get("abc")
        .map(({ text }) => JSON.parse(text))
        .flatMap((entry) => (entry.type === "played" && entry.log === log ? entry.events : []))
        .flatMap(({ times = 1, ...event }) => Array(times).fill(event)),
  };
  net.processes = Array.from({ length: processes }, () => startProcess());
  onTestFinished(() => players.forEach(({ game }) => game.crash()));
  return net;
};
