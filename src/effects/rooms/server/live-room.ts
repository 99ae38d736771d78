// One room, for as long as someone is connected to it through this process. All that happens to it
// goes through one queue, and after each task its members are told what has changed.

import { flatMap, isLeft, right } from "fp-ts/Either";
import { catchError, concatMap, defer, EMPTY, filter, firstValueFrom } from "rxjs";
import { merge, mergeMap, ReplaySubject, Subject, switchMap } from "rxjs";
import { faultOf, grouped, refuse, type Problem, type Result } from "../../../core/game/problem.js";
import { refusalOf, type Join, type Request } from "../../../core/rooms/protocol.js";
import { dealFirstGame } from "../../../core/rooms/server/dealing.js";
import { presenceIn, type Presence } from "../../../core/rooms/server/presence.js";
import { decide, NOTHING_TO_DO } from "../../../core/rooms/server/referee.js";
import { reportsSince, type Viewpoint } from "../../../core/rooms/server/reports.js";
import { findGame } from "../../../core/rooms/server/room.js";
import { checkSameRules, seatOf, seatVisitor } from "../../../core/rooms/server/seating.js";
import type { Visitor } from "../../../core/rooms/server/seating.js";
import { choresOf, dealInTime, freshFor, type Chore } from "./chores.js";
import { MAX_WATCHERS, MAX_ROOMS } from "./limits.js";
import { createRoomLog } from "./room-log.js";
import type { Member, Services } from "./services.js";

/** Each promise resolves when its task is done, and never rejects. */
export interface LiveRoom {
  join(member: Member, join: Join): Promise<void>;
  request(member: Member, request: Request): Promise<void>;
  leave(member: Member): Promise<void>;
  close(): void;
}

/** What was thrown may name a secret, so only the server's own log gets it. */
const FAULT: Problem = { code: "fault", message: "The game met a fault on the server." };

export const openLiveRoom = (code: string, services: Services): LiveRoom => {
  const { games, store, peers, scheduler, logError } = services;
  const log = createRoomLog(code, games, store, () => peers.announce(code, "entries"));
  /** Each member, with what they were last told. */
  const members = new Map<Member, Viewpoint | undefined>();
  let visitorsElsewhere: readonly Visitor[] = [];
  let presence: Presence | undefined;
  const state$ = new ReplaySubject<Viewpoint>(1);

  const withoutSecrets = (problem: Problem): Problem =>
    problem.code === "fault" ? (logError(problem.message), FAULT) : problem;

  const expel = (member: Member, problem?: Problem): void => {
    members.delete(member);
    member.disconnect(problem && withoutSecrets(problem));
  };

  const publish = (): void => {
    const room = log.room();
    if (!room) return;
    const visitors = [...members.keys()].map(({ visitor }) => visitor).concat(visitorsElsewhere);
    presence = presenceIn(room, visitors, scheduler.now(), presence);
    for (const [member, told] of members) {
      const viewpoint = { room, presence, seat: seatOf(room, member.visitor) };
      try {
        for (const report of reportsSince(told, viewpoint, scheduler.now())) member.send(report);
        members.set(member, viewpoint);
      } catch (error) {
        expel(member, faultOf(error));
      }
    }
    state$.next({ room, presence });
  };

  const commit = (chore: Chore): Promise<Result<unknown>> =>
    log.commit((room) => {
      try {
        return room ? chore(room) : NOTHING_TO_DO;
      } catch (error) {
        return refuse("fault", error instanceof Error ? String(error.stack) : String(error));
      }
    });

  /** A seat is free when someone arrives, and again when a race is dealt afresh. */
  const seatMembers = async (): Promise<void> => {
    for (const { visitor } of members.keys())
      await commit((room) => right(seatVisitor(room, visitor, scheduler.now())));
  };

  const tasks$ = new Subject<() => Promise<void>>();
  const enqueue = (task: () => Promise<void> | void): Promise<void> =>
    new Promise((resolve) =>
      tasks$.next(async () => {
        try {
          const gameId = log.room()?.dealt.id;
          await task();
          if (log.room()?.dealt.id !== gameId) await seatMembers();
          publish();
        } catch (error) {
          // The store has failed. The browsers connect again, and send what it did not confirm.
          logError(error);
          for (const member of members.keys()) expel(member);
        }
        resolve();
      }),
    );

  const makeRoom = async (join: Join): Promise<Result<unknown>> => {
    if ((await store.countRooms()) >= MAX_ROOMS)
      return refuse(
        "too-large",
        `The server has reached its limit of ${grouped(MAX_ROOMS)} rooms.`,
      );
    const game = flatMap(findGame(games, join.game), (found) => checkSameRules(found, join));
    if (isLeft(game)) return game;
    const dealt = await firstValueFrom(
      dealInTime(() => dealFirstGame(game.right, join, freshFor(game.right)), services),
    );
    if (isLeft(dealt)) return dealt;
    // It is touched first, so that no crash can leave a room that is never deleted.
    await store.touch(code, scheduler.now());
    return log.commit((room) => (room ? NOTHING_TO_DO : dealt));
  };

  const admit = async (join: Join): Promise<Result<unknown>> => {
    const caughtUp = await log.catchUp();
    const made = isLeft(caughtUp) || log.room() ? caughtUp : await makeRoom(join);
    const room = log.room();
    return isLeft(made) || !room ? made : checkSameRules(room.game, join);
  };

  /** Those who only watch cannot crowd out a player. */
  const isCrowded = ({ visitor }: Member): boolean => {
    const room = log.room();
    const seat = room && seatOf(room, visitor);
    const isNewPlayer = room && seatVisitor(room, visitor, scheduler.now());
    const alike = [...members.values()].filter((told) => told && told.seat === seat);
    return !isNewPlayer && alike.length >= MAX_WATCHERS;
  };

  const catchUp = async (): Promise<void> => {
    const caughtUp = await log.catchUp();
    if (isLeft(caughtUp)) for (const member of members.keys()) expel(member, caughtUp.left);
  };

  const doChore = async (chore: Chore): Promise<void> => {
    const done = await commit(chore);
    if (!isLeft(done)) return;
    // Nobody could play on, and a clock would meet the same fault at every tick.
    for (const member of members.keys()) expel(member, done.left);
  };

  const visitorsChanged$ = new Subject<void>();
  const announcements$ = peers.announcements(code);
  const running = merge(
    choresOf(state$, services).pipe(mergeMap((chore) => enqueue(() => doChore(chore)))),
    announcements$.pipe(
      filter((topic) => topic === "entries"),
      mergeMap(() => enqueue(catchUp)),
    ),
    merge(visitorsChanged$, announcements$.pipe(filter((topic) => topic === "visitors"))).pipe(
      switchMap(() => defer(() => peers.visitorsOf(code)).pipe(catchError(() => EMPTY))),
      mergeMap((visitors) => enqueue(() => void (visitorsElsewhere = visitors))),
    ),
  ).subscribe();
  tasks$.pipe(concatMap((task) => task())).subscribe();

  const noteVisitors = (): Promise<void> => {
    visitorsChanged$.next();
    peers.announce(code, "visitors");
    return store.touch(code, scheduler.now());
  };

  return {
    join: (member, join) =>
      enqueue(async () => {
        members.set(member, undefined);
        const admitted = await admit(join);
        if (isLeft(admitted)) return expel(member, admitted.left);
        if (isCrowded(member))
          return expel(member, { code: "too-large", message: "The room is full." });
        await seatMembers();
        await noteVisitors();
      }),
    request: (member, request) =>
      enqueue(async () => {
        if (!members.has(member)) return;
        const done = await commit((room) =>
          decide(room, seatOf(room, member.visitor), request, scheduler.now()),
        );
        if (!isLeft(done)) return;
        // The sender may be repeating events that it has yet to hear were taken.
        publish();
        member.send(refusalOf(request, withoutSecrets(done.left)));
      }),
    leave: (member) =>
      enqueue(async () => {
        if (members.delete(member)) await noteVisitors();
      }),
    close: () => running.unsubscribe(),
  };
};
