// For any number of processes. Each room is a Redis stream, and Socket.IO's adapter carries word of changes.

import { createAdapter } from "@socket.io/redis-adapter";
import { Redis, ReplyError } from "ioredis";
import { ENTRIES_PER_READ, type Store } from "./store.js";

const PREFIX = "rewind-arcade";
const TOUCHED_AT = `${PREFIX}:touched-at`;

const streamOf = (code: string): string => `${PREFIX}:room:${code}`;

/** A stream takes only an id that is above all that it has had. So of two processes that append at one index, Redis refuses the second. */
const idOf = (index: number): string => `${index}-1`;

const isTaken = (error: unknown): boolean =>
  error instanceof ReplyError && /equal or smaller/.test(String(error));

/** One script, so that nobody can come back to a room between the test and the deletion. */
const DELETE_IF_IDLE = `
  if tonumber(redis.call("zscore", KEYS[1], ARGV[1]) or "inf") < tonumber(ARGV[2]) then
    redis.call("zrem", KEYS[1], ARGV[1])
    redis.call("unlink", KEYS[2])
  end`;

/** The adapter ignores the promises of its commands, so one that failed would end the process. Whoever awaits one still hears of it. */
class Client extends Redis {
  override sendCommand(...args: Parameters<Redis["sendCommand"]>): unknown {
    args[0].promise.catch(() => {});
    return super.sendCommand(...args);
  }
}

const connect = async (url: string, onError: (error: unknown) => void): Promise<Redis> => {
  // While Redis is away, commands wait for it.
  const client = new Client(url, { lazyConnect: true, maxRetriesPerRequest: null });
  let cause: unknown;
  const noteCause = (error: unknown): unknown => (cause ??= error);
  client.on("error", noteCause);
  try {
    await client.connect();
  } catch (error) {
    client.disconnect();
    // The URL is left out, since it may hold a password.
    throw new Error(`Redis cannot be reached (${String(cause ?? error)}).`, { cause: error });
  }
  return client.off("error", noteCause).on("error", onError);
};

export interface RedisParts {
  readonly store: Store;
  readonly adapter: ReturnType<typeof createAdapter>;
}

export const openRedis = async (
  url: string,
  onError: (error: unknown) => void,
): Promise<RedisParts> => {
  const redis = await connect(url, onError);
  const subscriber = await connect(url, onError);
  const store: Store = {
    read: async (code, from) => {
      const page = await redis.xrange(streamOf(code), idOf(from), "+", "COUNT", ENTRIES_PER_READ);
      return page.map(([id, [, text = ""]]) => ({ index: parseInt(id), text }));
    },
    append: async (code, { index, text }) => {
      // If Redis has lost the room, a later entry must not begin a stream of its own.
      const mode = index > 0 ? ["NOMKSTREAM"] : [];
      try {
        return (await redis.xadd(streamOf(code), ...mode, idOf(index), "entry", text)) !== null;
      } catch (error) {
        if (isTaken(error)) return false;
        throw error;
      }
    },
    trim: async (code, index) => void (await redis.xtrim(streamOf(code), "MINID", idOf(index))),
    touch: async (code, now) => void (await redis.zadd(TOUCHED_AT, now, code)),
    countRooms: () => redis.zcard(TOUCHED_AT),
    deleteIdle: async (before) => {
      for (const code of await redis.zrangebyscore(TOUCHED_AT, "-inf", before))
        await redis.eval(DELETE_IF_IDLE, 2, TOUCHED_AT, streamOf(code), code, before);
    },
    close: async () => {
      for (const client of [redis, subscriber]) {
        if (client.status === "ready") await client.quit();
        else client.disconnect();
      }
    },
  };
  return { store, adapter: createAdapter(redis, subscriber, { key: PREFIX }) };
};
