// What a process's rooms are given of the world around them.

import type { Observable, SchedulerLike } from "rxjs";
import type { Game } from "../../../core/game/game.js";
import type { Problem } from "../../../core/game/problem.js";
import type { Work } from "../../../core/game/work.js";
import type { Report } from "../../../core/rooms/protocol.js";
import type { Visitor } from "../../../core/rooms/server/seating.js";
import type { Store } from "./store.js";

/** One browser's connection to this process. */
export interface Member {
  readonly visitor: Visitor;
  send(report: Report): void;
  /** With a problem, the browser is told not to come back. Without one, it connects again. */
  disconnect(problem?: Problem): void;
}

/** What has changed in a room: its entries, or who is connected to it. */
export type Topic = "entries" | "visitors";

/** The other processes that serve the same rooms. An announcement only tells a room to read the store, so it may be late, repeated or lost. */
export interface Peers {
  announce(code: string, topic: Topic): void;
  announcements(code: string): Observable<Topic>;
  visitorsOf(code: string): Promise<readonly Visitor[]>;
}

export interface Services {
  readonly games: readonly Game[];
  readonly store: Store;
  readonly peers: Peers;
  readonly scheduler: SchedulerLike;
  /** Runs a deal or a search in slices. */
  runWork<A>(start: () => Work<A>): Observable<A>;
  /** For the server's own log. */
  logError(error: unknown): void;
}
