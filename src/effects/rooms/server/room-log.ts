// A room's entries in the store, with the state that they fold into. Nothing becomes part of that
// state until it has been stored, so nothing that a browser is told of can be lost.

import { flatMap, isLeft, right } from "fp-ts/Either";
import { decode } from "../../../core/game/codec.js";
import type { Game } from "../../../core/game/game.js";
import { catching, type Result } from "../../../core/game/problem.js";
import type { Decision } from "../../../core/rooms/server/referee.js";
import { applyEntry, entryCodec, verifyRoom, type Room } from "../../../core/rooms/server/room.js";
import { ENTRIES_PER_READ, type Store } from "./store.js";

/** Its caller runs one of its methods at a time. They reject if the store fails. */
export interface RoomLog {
  /** There is none until someone has made the room. */
  room(): Room | undefined;
  /** Folds in what has been stored since, by this process before it restarted or by another. It says whether there was any. */
  catchUp(): Promise<Result<boolean>>;
  /** Stores the entry that `decide` gives. If another process has stored one first, it decides again. */
  commit(decide: (room: Room | undefined) => Decision): Promise<Result<unknown>>;
}

export const createRoomLog = (
  code: string,
  games: readonly Game[],
  store: Store,
  onAppended: () => void,
): RoomLog => {
  let room: Room | undefined;
  let nextIndex = 0;

  const catchUp = async (): Promise<Result<boolean>> => {
    let [folded, index] = [room, nextIndex];
    for (;;) {
      const page = await store.read(code, index);
      for (const stored of page) {
        const entry = catching(() => decode(entryCodec, "entry", JSON.parse(stored.text)));
        const next = flatMap(entry, (decoded) => applyEntry(games, folded, decoded));
        if (isLeft(next)) return next;
        [folded, index] = [next.right, stored.index + 1];
      }
      if (page.length < ENTRIES_PER_READ) break;
      await new Promise(setImmediate);
    }
    if (!folded || folded === room) return right(false);
    const verified = verifyRoom(folded);
    if (isLeft(verified)) return verified;
    [room, nextIndex] = [folded, index];
    return right(true);
  };

  const commit: RoomLog["commit"] = async (decide) => {
    const decision = decide(room);
    if (isLeft(decision)) {
      // The sender may have heard of something that this process has not.
      const caughtUp = await catchUp();
      if (isLeft(caughtUp)) return caughtUp;
      return caughtUp.right ? commit(decide) : decision;
    }
    if (!decision.right) return decision;
    const [entry, index] = [decision.right, nextIndex];
    const next = applyEntry(games, room, entry);
    if (isLeft(next)) return next;
    if (!(await store.append(code, { index, text: JSON.stringify(entry) }))) {
      const caughtUp = await catchUp();
      if (isLeft(caughtUp)) return caughtUp;
      if (!caughtUp.right) throw new Error("The store has lost entries of a room that is in use.");
      return commit(decide);
    }
    [room, nextIndex] = [next.right, index + 1];
    onAppended();
    if (entry.type === "dealt" && index > 0) await store.trim(code, index);
    return next;
  };

  return { room: () => room, catchUp, commit };
};
