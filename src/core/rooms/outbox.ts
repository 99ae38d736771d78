// The events that the player has made and the server has yet to confirm.

import { sameJson } from "../game/equality.js";
import type { GameEvent } from "../game/game.js";
import { toRuns } from "../log/events.js";
import { eventsOf, type Timeline } from "../log/timeline.js";
import { MAX_EVENTS_PER_MESSAGE, MAX_MESSAGE_BYTES, type Request } from "./protocol.js";
import { isClocksEvent, withoutSight } from "./seat-game.js";

export interface Outbox {
  readonly gameId: string;
  /** The length of the confirmed log when the first of them was made. */
  readonly at: number;
  readonly events: readonly GameEvent[];
}

export const startsWith = (whole: readonly GameEvent[], start: readonly GameEvent[]): boolean =>
  start.length <= whole.length && start.every((event, index) => sameJson(event, whole[index]));

/**
 * Takes out the events that the server's log now has. It gives "overtaken" if that has other moves in their
 * place, as when the same seat has moved in another window, and nothing once all are confirmed.
 */
export const withoutConfirmed = (
  outbox: Outbox,
  log: Timeline,
): Outbox | "overtaken" | undefined => {
  const { game } = log;
  const moves = [...eventsOf(log, outbox.at)]
    .filter((event) => !(game.turn && isClocksEvent(game, event)))
    .map((event) => (game.isSeatsView ? withoutSight(event) : event));
  if (startsWith(moves, outbox.events)) return undefined;
  if (outbox.at > log.length || !startsWith(outbox.events, moves)) return "overtaken";
  return moves.length > 0
    ? { ...outbox, at: log.length, events: outbox.events.slice(moves.length) }
    : outbox;
};

/** A character takes up to three bytes, and the rest of the message takes some too. */
const MAX_BATCH_CHARACTERS = MAX_MESSAGE_BYTES / 4;

/** As many events as fit in one message, and always at least one. */
export const playRequestOf = ({ gameId, at, events }: Outbox): Request => {
  let characters = 0;
  const batch = events
    .slice(0, MAX_EVENTS_PER_MESSAGE)
    .filter(
      (event, index) =>
        (characters += JSON.stringify(event).length) < MAX_BATCH_CHARACTERS || index === 0,
    );
  return { type: "play", gameId, at, events: toRuns(batch) };
};
