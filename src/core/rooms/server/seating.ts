// Who sits where. Seats go in order of arrival, and a person keeps theirs for as long as their game lasts.

import { right } from "fp-ts/Either";
import { quoted, refuse, type Result } from "../../game/problem.js";
import type { Join } from "../protocol.js";
import { isFinished, logOf, versionOf } from "./room.js";
import type { Entry, Occupant, Person, Room } from "./room.js";

/** One window of one browser. */
export type Identity = Pick<Person, "browser" | "window">;

/** Someone who is connected. */
export interface Visitor extends Identity, Pick<Join, "name" | "wantsSeat"> {}

export const checkSameRules = (game: Room["game"], join: Join): Result<Room["game"]> => {
  if (join.game !== game.name) {
    const message = `This room is for ${quoted(game.name)}, and not ${quoted(join.game)}.`;
    return refuse("wrong-game", message);
  }
  return String(join.version) === versionOf(game)
    ? right(game)
    : refuse(
        "wrong-version",
        `This page has version ${quoted(String(join.version))} of the rules, and the room has version ${quoted(versionOf(game))}; try reloading the page.`,
      );
};

const ownSeat = ({ seats }: Room, { browser, window }: Identity): number =>
  seats.findIndex((s) => s.type === "person" && s.browser === browser && s.window === window);

/**
 * A window with a number of its own takes a seat while there is one, so that a developer can play both
 * sides. After that, it is taken for the player from the same browser who is already there.
 */
export const seatOf = (room: Room, visitor: Visitor): number | undefined => {
  if (!visitor.wantsSeat) return undefined;
  const own = ownSeat(room, visitor);
  const seat =
    own >= 0
      ? own
      : room.seats.findIndex((each) => each.type === "person" && each.browser === visitor.browser);
  return seat < 0 ? undefined : seat;
};

/** The entry that seats a visitor, if they need a seat and there is one. A race takes nobody after its count-in. */
export const seatVisitor = (room: Room, visitor: Visitor, now: number): Entry | undefined => {
  const { browser, window, name, wantsSeat } = visitor;
  const seat = room.seats.findIndex(({ type }) => type === "empty");
  const isTooLate = now >= (room.startsAt ?? Infinity);
  if (!wantsSeat || seat < 0 || isTooLate || ownSeat(room, visitor) >= 0) return undefined;
  const person: Occupant = { type: "person", browser, window, name, wantsRematch: false };
  return { type: "seated", seats: room.seats.with(seat, person) };
};

export const withPerson = (room: Room, seat: number, changes: Partial<Person>): Entry => ({
  type: "seated",
  seats: room.seats.map((each, index) =>
    index === seat && each.type === "person" ? { ...each, ...changes, type: "person" } : each,
  ),
});

/** Everyone must have finished and asked for one, except those whom a race no longer waits for. */
export const isRematchAgreed = (room: Room, goneSeats: readonly number[]): boolean => {
  const answers = room.seats.flatMap((each, seat) =>
    each.type === "person" && !goneSeats.includes(seat)
      ? [each.wantsRematch && isFinished(logOf(room, seat))]
      : [],
  );
  return answers.length > 0 && answers.every(Boolean);
};
