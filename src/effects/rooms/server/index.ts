// The package's `server` entry.

import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import { asyncScheduler } from "rxjs";
import { Server } from "socket.io";
import { MAX_MESSAGE_BYTES } from "../../../core/rooms/protocol.js";
import { createHost } from "./host.js";
import { settingsOf, type RoomServerOptions, type Settings } from "./options.js";
import { NO_PEERS, peersOf } from "./peers.js";
import type { RedisParts } from "./redis.js";
import { limitRate, serveSocket } from "./sockets.js";

export type { RoomServerOptions };

/**
 * A running server, as {@link serveRooms} gives it.
 * @example
 * console.log(`${server.url}/my-room`);
 * await server.close();
 */
export interface RoomServer {
  /**
   * The server's address, such as `http://127.0.0.1:8080`. A room's URL is this, a slash and the
   * room's code.
   */
  readonly url: string;
  /** Disconnects everyone, and closes the store. The browsers keep trying to connect again. */
  close(): Promise<void>;
}

/** The others hear of a connection that has gone silent within twice this. */
const PING_MS = 10_000;

/** A store that is away must not keep the server from closing. */
const MAX_CLOSING_MS = 3000;

/** Socket.IO puts a few characters of its own around a message. */
const ENVELOPE_BYTES = 100;

const logError = (error: unknown): void => console.error("Room server:", error);

/** Each store's libraries are needed only by those who use it. */
const openStore = async ({
  redis,
  directory,
}: Settings): Promise<Pick<RedisParts, "store"> & Partial<RedisParts>> =>
  redis
    ? (await import("./redis.js")).openRedis(redis, logError)
    : { store: (await import("./disk-store.js")).openDiskStore(directory) };

const urlOf = (http: HttpServer): string => {
  const bound = http.address();
  if (typeof bound !== "object" || !bound) throw new Error("The server is not listening.");
  const { address, family, port } = bound;
  if (["0.0.0.0", "::"].includes(address)) return `http://localhost:${port}`;
  return `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;
};

/**
 * Starts a room server, for online play. Bad options reject with a `TypeError` that names the
 * option. The guide to online play says what to install, and how to deploy it.
 * @example
 * const server = await serveRooms({ games: [dice], origins: ["https://example.org"] });
 */
export const serveRooms = async (options: RoomServerOptions): Promise<RoomServer> => {
  const settings = settingsOf(options);
  const { store, adapter } = await openStore(settings);
  // A health check, or a person who has opened a room's URL, gets an answer.
  const http = createServer((_, response) =>
    response.setHeader("Content-Type", "text/plain").end("This is a Rewind Arcade room server.\n"),
  );
  const io = new Server(http, {
    adapter,
    serveClient: false,
    transports: ["websocket"],
    maxHttpBufferSize: MAX_MESSAGE_BYTES + ENVELOPE_BYTES,
    pingInterval: PING_MS,
    pingTimeout: PING_MS,
    connectTimeout: PING_MS,
    allowRequest: ({ headers }, answer) =>
      answer("This server does not accept that site.", settings.acceptsOrigin(headers.origin)),
  });
  const { games } = settings;
  const host = createHost({
    games,
    store,
    peers: adapter ? peersOf(io) : NO_PEERS,
    scheduler: asyncScheduler,
    logError,
  });
  io.engine.on("connection", limitRate);
  io.on("connection", (socket) => serveSocket(socket, host));

  let closed: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    const isClosed = io.close();
    http.closeAllConnections();
    await Promise.race([
      isClosed.then(host.close),
      delay(MAX_CLOSING_MS, undefined, { ref: false }),
    ]);
    await store.close();
  };
  try {
    await once(http.listen(settings.port, settings.host), "listening");
  } catch (error) {
    await close();
    throw error;
  }
  return { url: urlOf(http), close: () => (closed ??= close()) };
};
