// Which seats' people are connected. Nothing of this is stored, so after a restart everyone is given time to come back.

import { isRace } from "../protocol.js";
import type { Room } from "./room.js";
import { seatOf, type Visitor } from "./seating.js";

/** A race waits this long for someone who has lost their connection, before it has a winner or a rematch without them. */
export const GRACE_MS = 60_000;

export interface Presence {
  readonly connectedSeats: readonly number[];
  /** For each of a race's people who is not connected, when that was first seen. */
  readonly absentSince: ReadonlyMap<number, number>;
  /** Those of them whom the race no longer waits for. */
  readonly goneSeats: readonly number[];
}

/** `visitors` are those of every process. */
export const presenceIn = (
  room: Room,
  visitors: readonly Visitor[],
  now: number,
  before?: Presence,
): Presence => {
  const taken = visitors.map((visitor) => seatOf(room, visitor));
  const people = room.seats.flatMap(({ type }, seat) => (type === "person" ? [seat] : []));
  const absent = isRace(room.game) ? people.filter((seat) => !taken.includes(seat)) : [];
  const absentSince = new Map(absent.map((seat) => [seat, before?.absentSince.get(seat) ?? now]));
  return {
    connectedSeats: people.filter((seat) => taken.includes(seat)),
    absentSince,
    goneSeats: absent.filter((seat) => now - (absentSince.get(seat) ?? now) >= GRACE_MS),
  };
};

/** The time at which the next absent person will count as gone, if there is one. */
export const nextDeparture = ({ absentSince, goneSeats }: Presence): number | undefined => {
  const awaited = [...absentSince].filter(([seat]) => !goneSeats.includes(seat));
  return awaited.length > 0 ? Math.min(...awaited.map(([, since]) => since)) + GRACE_MS : undefined;
};
