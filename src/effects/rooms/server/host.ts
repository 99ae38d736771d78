// The rooms of one process. It knows nothing of sockets, and keeps in memory only rooms that someone is in.

import { catchError, defer, EMPTY, exhaustMap, timer } from "rxjs";
import type { Join, Request } from "../../../core/rooms/protocol.js";
import { MAX_IDLE_MS } from "./limits.js";
import { openLiveRoom, type LiveRoom } from "./live-room.js";
import type { Member, Services } from "./services.js";
import { createWorkQueue } from "./work-queue.js";

export interface Attendance {
  request(request: Request): void;
  leave(): void;
}

export interface Host {
  join(member: Member, join: Join): Attendance;
  /** Resolves once the members that have left have been seen to. */
  close(): Promise<void>;
}

const SWEEP_INTERVAL_MS = 60 * 60 * 1000;

export const createHost = (given: Omit<Services, "runWork">): Host => {
  const { store, scheduler, logError } = given;
  const services = { ...given, runWork: createWorkQueue(scheduler) };
  const rooms = new Map<string, { readonly room: LiveRoom; members: number }>();
  const leaving = new Set<Promise<void>>();

  const sweep = async (): Promise<void> => {
    await Promise.all([...rooms.keys()].map((code) => store.touch(code, scheduler.now())));
    await store.deleteIdle(scheduler.now() - MAX_IDLE_MS);
  };
  const sweeping = timer(0, SWEEP_INTERVAL_MS, scheduler)
    .pipe(exhaustMap(() => defer(sweep).pipe(catchError((error) => (logError(error), EMPTY)))))
    .subscribe();

  return {
    join: (member, join) => {
      const { code } = join;
      const open = rooms.get(code) ?? { room: openLiveRoom(code, services), members: 0 };
      rooms.set(code, open);
      open.members++;
      void open.room.join(member, join);
      return {
        request: (request) => void open.room.request(member, request),
        leave: () => {
          // The room stays until its queue is done, or a newcomer might read the store before its last write.
          const left = open.room.leave(member).then(() => {
            leaving.delete(left);
            if (--open.members > 0) return;
            open.room.close();
            rooms.delete(code);
          });
          leaving.add(left);
        },
      };
    },
    close: async () => {
      sweeping.unsubscribe();
      await Promise.all(leaving);
    },
  };
};
