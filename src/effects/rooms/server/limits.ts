// docs/guides/online.md states these, and `core/rooms/protocol.ts` has the limits on a message.

export const MAX_ROOMS = 100_000;

/** For each room in each process. The same limit applies to the connections of one seat. */
export const MAX_WATCHERS = 50;

export const MAX_DEALING_MS = 10_000;

/** A room is deleted once nobody has been in it for this long. */
export const MAX_IDLE_MS = 30 * 24 * 60 * 60 * 1000;

/** A race sends about 120 messages in this time. A connection that sends more than the limit is closed. */
export const RATE_WINDOW_MS = 10_000;
export const MAX_MESSAGES_PER_WINDOW = 500;
