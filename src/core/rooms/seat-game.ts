// In a game with `playerView`, a browser cannot fold the real log, since that would show it every hand.
// It gets another game instead, in which each event carries what the seat sees afterwards. To the
// session that is a game like any other, so the author's view is drawn as it is offline.

import * as t from "io-ts";
import { accepting, anObject, decode, object, text, wholeNumber } from "../game/codec.js";
import { canonicalJson, isObject } from "../game/equality.js";
import { isTick, MAX_PLAYERS, TICK } from "../game/game.js";
import type { Game, GameEvent, GameTypes, Moment } from "../game/game.js";
import type { Run } from "../log/events.js";
import { eventAt, stateAt, type Timeline } from "../log/timeline.js";
import { transitionsForwards, type Transition } from "../log/transitions.js";
import { seatNumber } from "./protocol.js";

const momentCodec = accepting(
  "a moment",
  (value): value is Moment => anObject.is(value) && text.is(value.type),
);

/** Someone who only watches gets no `view`. Every seat's view has some secret in it. */
const sightCodec = object(
  { status: text, turn: seatNumber, moments: t.readonlyArray(momentCodec) },
  { view: accepting("an object", isObject) },
);

type Sight = t.TypeOf<typeof sightCodec>;

const setupCodec = object(
  { players: wholeNumber(2, MAX_PLAYERS), sight: sightCodec },
  { tickMs: t.number },
);

type SeatsSetup = t.TypeOf<typeof setupCodec>;

export const seatsEventCodec = t.type({ type: text, afterwards: sightCodec });

/** Another seat's move may have been made face down, so not even its type is told. */
const HIDDEN_MOVE = { type: "hidden" };

const sightOf = (
  game: Game,
  state: unknown,
  seat: number | undefined,
  moments: readonly Moment[] = [],
): Sight => ({
  status: game.summary(state).status,
  turn: game.turn?.(state) ?? 0,
  moments: moments.filter(({ isPublic }) => isPublic === true),
  view: seat === undefined ? undefined : game.playerView?.(state, seat),
});

/** What the server sends in place of the setup. */
export const setupForSeat = (timeline: Timeline, seat: number | undefined): SeatsSetup => {
  const { game, setup } = timeline;
  return {
    players: game.players(setup),
    tickMs: game.clock?.tickMs(setup),
    sight: sightOf(game, stateAt(timeline, 0), seat),
  };
};

/** What the server sends in place of an event. */
export const eventForSeat = (
  game: Game,
  { before, event, after }: Omit<Transition, "index">,
  seat: number | undefined,
): GameEvent & { readonly afterwards: Sight } => ({
  ...(isClocksEvent(game, event) || game.turn?.(before) === seat ? event : HIDDEN_MOVE),
  afterwards: sightOf(game, after, seat, game.moments?.(before, event, after)),
});

/** The events from this index on. A run of ticks has only its last view, or a long game would take megabytes to join. */
export const eventsForSeat = (
  timeline: Timeline,
  from: number,
  seat: number | undefined,
): Run<GameEvent>[] => {
  const { game } = timeline;
  const runs: Run<GameEvent>[] = [];
  let ticks = 0;
  for (const transition of transitionsForwards(timeline, from)) {
    const next = eventAt(timeline, transition.index + 1);
    ticks = isTick(game, transition.event) ? ticks + 1 : 0;
    if (ticks > 0 && next && isTick(game, next)) continue;
    runs.push({ ...eventForSeat(game, transition, seat), ...(ticks > 1 && { times: ticks }) });
  }
  return runs;
};

/** The event as its own seat played it. */
export const withoutSight = (event: GameEvent & { readonly afterwards?: unknown }): GameEvent => {
  const played = { ...event };
  delete played.afterwards;
  return played;
};

/** In a game of turns, the server's clock plays these, and no seat may. */
export const isClocksEvent = (game: Game, event: GameEvent): boolean =>
  isTick(game, event) || [game.clock?.start?.type, game.clock?.pause?.type].includes(event.type);

interface SeatsTypes extends GameTypes {
  readonly setup: SeatsSetup;
  readonly state: Sight;
  readonly event: GameEvent & { readonly afterwards?: Sight };
}

/** A player's own event has no `afterwards`, so it changes nothing until the server has answered. */
export const seatsGame = (game: Game): Game => {
  const { name, version, definition, withMath, attributes, decodeOptions, decodeEvent } = game;
  const rules: Game<SeatsTypes> = {
    name,
    version,
    definition,
    withMath,
    attributes,
    decodeOptions,
    decodeEvent,
    isSeatsView: true,
    deal: () => decode(setupCodec, "setup", undefined),
    fittingFor: () => undefined,
    decodeSetup: (value) => decode(setupCodec, "setup", value),
    setupKey: canonicalJson,
    init: ({ sight }) => sight,
    // Each of a run of ticks has the same `afterwards`, and must still count as a change.
    update: (state, { afterwards }) => (afterwards ? { ...afterwards } : state),
    snapshot: ({ view, status }) => ({ ...view, status }),
    summary: ({ status }) => ({ status }),
    endings: game.endings,
    clock: game.clock && { ...game.clock, tickMs: ({ tickMs = 1 }) => tickMs },
    isMove: (event) => event.type !== TICK.type,
    describe: ({ afterwards, ...event }) =>
      (afterwards && event.type !== HIDDEN_MOVE.type && game.describe?.(event)) || event.type,
    moments: (_, __, { moments }) => moments,
    rankWinsBy: game.rankWinsBy,
    players: ({ players }) => players,
    turn: ({ turn }) => turn,
    // As the game ends, the server sends the real one.
    winner: () => undefined,
    playerView: ({ view = {} }) => view,
  };
  return rules;
};
