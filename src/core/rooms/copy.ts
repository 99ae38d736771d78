// A browser's copy of what the server has confirmed. It replays each event with its own rules, and
// compares the result with the server's.

import { flatMap, isLeft, map, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import { decode } from "../game/codec.js";
import { type Game, type GameEvent } from "../game/game.js";
import { catching, refuse, type Result } from "../game/problem.js";
import { runToCompletion } from "../game/work.js";
import { fromRuns } from "../log/events.js";
import { decodeEventRuns } from "../log/recording.js";
import { append, emptyTimeline, type Timeline } from "../log/timeline.js";
import { checkOf, isRace, type GameReport } from "./protocol.js";
import { seatsEventCodec, seatsGame } from "./seat-game.js";

export interface Copy extends Pick<GameReport, "id" | "seat" | "seed"> {
  /** A game of turns has one log, and a race has one for each seat. */
  readonly logs: readonly Timeline[];
  /** The index of the one that is on the board. Someone who watches a race follows the first person who was there. */
  readonly followed: number;
  /** The log on the board: `logs[followed]`. */
  readonly own: Timeline;
}

const DIFFERS_FROM_SERVER = refuse(
  "check-failed",
  "The game on this page differs from the server's, so it cannot go on here; try reloading the page.",
);

const decodeEvents = (game: Game, values: readonly unknown[]): Result<Iterable<GameEvent>> =>
  map(fromRuns<GameEvent>)(
    game.isSeatsView
      ? decode(t.readonlyArray(seatsEventCodec), "events", values)
      : runToCompletion(decodeEventRuns(game, values)),
  );

/** The server has accepted these events, so any failure here means that our rules differ from the server's. */
const extend = (
  log: Timeline,
  values: readonly unknown[],
  check: string | null,
): Result<Timeline> => {
  const grown = catching(() =>
    pipe(
      decodeEvents(log.game, values),
      map((events) => append(log, events)),
      flatMap((next) =>
        check === null || check === checkOf(next.game, next.end.state)
          ? right(next)
          : DIFFERS_FROM_SERVER,
      ),
    ),
  );
  return isLeft(grown) ? DIFFERS_FROM_SERVER : grown;
};

const withLogs = (copy: Omit<Copy, "logs" | "own">, logs: readonly Timeline[]): Result<Copy> => {
  const own = logs[copy.followed];
  return own ? right({ ...copy, logs, own }) : DIFFERS_FROM_SERVER;
};

export const copyOf = (game: Game, report: GameReport): Result<Copy> => {
  const { id, seat, seed, isHidden, setup } = report;
  const rules = isHidden ? seatsGame(game) : game;
  const empty = catching(() =>
    map((decoded: object) => emptyTimeline(rules, decoded))(rules.decodeSetup(setup)),
  );
  if (isLeft(empty)) return DIFFERS_FROM_SERVER;
  const logs: Timeline[] = [];
  for (const { events, check } of report.logs) {
    const log = extend(empty.right, events, check);
    if (isLeft(log)) return log;
    logs.push(log.right);
  }
  const present = report.roster.seats.findIndex(
    (each) => each.type === "person" && each.isConnected,
  );
  const followed = isRace(game) ? (seat ?? Math.max(present, 0)) : 0;
  return withLogs({ id, seat, seed, followed }, logs);
};

/**
 * Appends the server's events to the log at `index`. `at` is where the server says that they begin.
 * Messages arrive in order, so if that is not the end of our log, the two copies differ.
 */
export const withEvents = (
  copy: Copy,
  index: number,
  at: number,
  events: readonly unknown[],
  check: string | null,
): Result<Copy> => {
  const log = copy.logs[index];
  if (log?.length !== at) return DIFFERS_FROM_SERVER;
  return flatMap(extend(log, events, check), (grown) =>
    withLogs(copy, copy.logs.with(index, grown)),
  );
};
