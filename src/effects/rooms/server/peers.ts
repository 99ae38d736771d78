// The other processes, reached through Socket.IO's adapter.

import { isRight } from "fp-ts/Either";
import { interval, map, merge, mergeMap, Observable, share } from "rxjs";
import type { Server } from "socket.io";
import { flag, object, text, wholeNumber } from "../../../core/game/codec.js";
import type { Peers, Topic } from "./services.js";

/** A process may die between a write and its announcement, or with browsers connected. So each room also looks for itself this often. */
const POLL_MS = 3000;

const TOPICS: readonly Topic[] = ["entries", "visitors"];

const visitorCodec = object({ browser: text, window: wholeNumber(0), name: text, wantsSeat: flag });

/** Socket.IO also has a room for each socket, named by its id, which a code must not be taken for. */
export const socketRoomOf = (code: string): string => `room:${code}`;

const poll$ = interval(POLL_MS).pipe(share());

/** With no adapter, nothing is heard of another process. But two may share a folder for a moment, while one takes over from the other. */
export const NO_PEERS: Peers = {
  announce: () => {},
  announcements: () => poll$.pipe(map(() => "entries")),
  visitorsOf: () => Promise.resolve([]),
};

export const peersOf = (io: Server): Peers => {
  const listeners = new Map<unknown, Set<(topic: Topic) => void>>();
  for (const topic of TOPICS)
    io.on(topic, (code: unknown) => listeners.get(code)?.forEach((listen) => listen(topic)));

  const heard = (code: string): Observable<Topic> =>
    new Observable((subscriber) => {
      const listen = (topic: Topic): void => subscriber.next(topic);
      const all = listeners.get(code) ?? new Set();
      listeners.set(code, all.add(listen));
      return () => void (all.delete(listen), all.size === 0 && listeners.delete(code));
    });

  return {
    announce: (code, topic) => void io.serverSideEmit(topic, code),
    announcements: (code) => merge(heard(code), poll$.pipe(mergeMap(() => TOPICS))),
    visitorsOf: async (code) =>
      (await io.in(socketRoomOf(code)).fetchSockets())
        .filter(({ id }) => !io.sockets.sockets.has(id))
        .map(({ data }) => visitorCodec.decode(data))
        .filter(isRight)
        .map(({ right }) => right),
  };
};
