// All that the author's view learns of a game with `playerView` passes through here.

import type { Game, GameTypes, Moment } from "../../core/game/game.js";
import type { Frame } from "./definition.js";
import type { Context, OpenContext } from "./props.js";

/** The rules work out moments from the whole state, so in a game with secrets only those marked as public are seen or heard. */
export const momentsToShow = (
  { playerView }: Game,
  moments: readonly Moment[],
): readonly Moment[] =>
  playerView ? moments.filter(({ isPublic }) => isPublic === true) : moments;

/** The fields are listed one by one, so that a field which is added later stays hidden until it is listed too. */
export const contextForSeat = (open: OpenContext, game: Game, seat = 0): Context => {
  const { playerView } = game;
  if (!playerView) return open;
  const seen = (state: unknown): object => playerView(state, seat);
  const { seats, cursor, cost, messages, canPlay, play, seek, local, send, settings, set } = open;
  const { hint, par, review, isThinking, isStep, state, move, race } = open;
  const mover = (move && game.turn?.(move.before)) ?? 0;
  return {
    seats,
    cursor,
    cost,
    messages,
    canPlay,
    play,
    seek,
    local,
    send,
    settings,
    set,
    hint,
    par,
    review,
    isThinking,
    isStep,
    seat,
    snapshot: seen(state),
    move: move && {
      seat: mover,
      event: mover === seat ? move.event : undefined,
      before: seen(move.before),
      moments: momentsToShow(game, move.moments),
    },
    race: race && {
      ghost: seen(race.ghost),
      ghosts: race.ghosts.map(seen),
      ghostAtEnd: seen(race.ghostAtEnd),
      hasGhostWon: race.hasGhostWon,
      verdict: race.verdict,
    },
  };
};

/** `previous` is the state before the last tick, if play came by one. The frames of one position share their context. */
export const frameOf = (
  context: Context,
  game: Game,
  fraction: number,
  previous?: unknown,
): Frame<GameTypes> => {
  if ("state" in context)
    return Object.assign(context, { fraction, previous: previous ?? context.state });
  const seen =
    previous === undefined ? context.snapshot : game.playerView?.(previous, context.seat);
  return Object.assign(context, { fraction, previous: seen });
};
