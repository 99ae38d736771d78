// What each visitor is told of a room. Every message about a game is made here, so that this is the
// one place that has to keep a seat's secrets.

import { sameFields } from "../../game/equality.js";
import { toRuns } from "../../log/events.js";
import { outcomeAt } from "../../log/outcome.js";
import { compareOutcomes } from "../../log/ranking.js";
import { eventsOf } from "../../log/timeline.js";
import { isRace } from "../protocol.js";
import type { GameReport, RaceResult, Report, Roster, SeatReport } from "../protocol.js";
import { eventsForSeat, setupForSeat } from "../seat-game.js";
import type { Presence } from "./presence.js";
import { isFinished, type Log, type Room } from "./room.js";

/** A room as one visitor is to see it. */
export interface Viewpoint {
  readonly room: Room;
  readonly seat?: number;
  readonly presence: Presence;
}

/** A race is played in the browsers, so each of them needs its whole board. */
const isHidden = ({ game, logs }: Room): boolean =>
  game.playerView !== undefined && !isRace(game) && !isFinished(logs[0]);

const eventsSince = ({ room, seat }: Viewpoint, { timeline }: Log, from: number): unknown[] =>
  isHidden(room) ? eventsForSeat(timeline, from, seat) : toRuns(eventsOf(timeline, from));

/** A hash of the whole state would let a seat test its guesses at the secrets. */
const checkFor = (room: Room, { check }: Log): string | null => (isHidden(room) ? null : check);

const raceResults = ({ game, logs }: Room): readonly (RaceResult | null)[] => {
  const outcomes = logs.map((log) =>
    isRace(game) && isFinished(log) ? outcomeAt(log.timeline, log.timeline.end) : undefined,
  );
  return outcomes.map((own) => {
    if (!own) return null;
    const ahead = outcomes.filter(
      (other) => other && compareOutcomes(other, own, game.rankWinsBy).order < 0,
    );
    return { place: ahead.length + 1, status: own.status, score: own.score, cost: own.cost };
  });
};

const rosterOf = ({ room, presence }: Viewpoint, now: number): Roster => {
  const results = raceResults(room);
  const seats = room.seats.map((occupant, seat): SeatReport => {
    if (occupant.type !== "person") return occupant;
    const { type, name, wantsRematch } = occupant;
    const isConnected = presence.connectedSeats.includes(seat);
    const hasLeft = presence.goneSeats.includes(seat);
    return { type, name, wantsRematch, isConnected, hasLeft, result: results[seat] ?? null };
  });
  const { game, startsAt } = room;
  return {
    seats,
    hasComputer: !isRace(game) && game.reply !== undefined,
    startsInMs: startsAt === undefined ? undefined : Math.max(0, Math.ceil(startsAt - now)),
  };
};

const gameReportOf = (viewpoint: Viewpoint, now: number): GameReport => {
  const { room, seat } = viewpoint;
  const { id, seed, setup } = room.dealt;
  return {
    id,
    seat,
    isHidden: isHidden(room),
    ...(isHidden(room) ? { setup: setupForSeat(room.logs[0].timeline, seat) } : { setup, seed }),
    logs: room.logs.map((log) => ({
      events: eventsSince(viewpoint, log, 0),
      check: checkFor(room, log),
    })),
    roster: rosterOf(viewpoint, now),
  };
};

const hasSameRoster = (before: Viewpoint, { room, presence }: Viewpoint): boolean =>
  before.room.seats === room.seats &&
  before.room.startsAt === room.startsAt &&
  sameFields(before.presence.connectedSeats, presence.connectedSeats) &&
  sameFields(before.presence.goneSeats, presence.goneSeats) &&
  !(
    isRace(room.game) &&
    room.logs.some((log, at) => log !== before.room.logs[at] && isFinished(log))
  );

/** The messages that take a visitor from what they were last told to how things are now. */
export const reportsSince = (
  before: Viewpoint | undefined,
  viewpoint: Viewpoint,
  now: number,
): readonly Report[] => {
  const { room, seat } = viewpoint;
  const isSameGame =
    before?.room.dealt.id === room.dealt.id &&
    before.seat === seat &&
    isHidden(before.room) === isHidden(room);
  if (!isSameGame) return [{ type: "game", game: gameReportOf(viewpoint, now) }];
  const played = room.logs.flatMap((log, index): Report[] => {
    const at = before.room.logs[index]?.timeline.length ?? 0;
    if (log.timeline.length === at) return [];
    const events = eventsSince(viewpoint, log, at);
    return [{ type: "played", log: index, at, events, check: checkFor(room, log) }];
  });
  return hasSameRoster(before, viewpoint)
    ? played
    : [...played, { type: "roster", roster: rosterOf(viewpoint, now) }];
};
