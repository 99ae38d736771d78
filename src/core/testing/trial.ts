// One game on one board, played before a referee.

import { isEndState, type Game, type GameTypes } from "../game/game.js";
import { toRuns } from "../log/events.js";
import { emptyRecording, type Recording } from "../log/recording.js";
import { Broken, type Referee } from "./referee.js";

export interface Board<G extends GameTypes> {
  readonly game: Game<G>;
  readonly setup: G["setup"];
  readonly seed?: string;
  readonly strict: Referee<G>;
  readonly quick: Referee<G>;
}

export const recordingOn = <G extends GameTypes>(
  { game, setup, seed }: Board<G>,
  events: readonly G["event"][],
): Recording<G> => ({
  ...emptyRecording(game, setup),
  events: toRuns(events),
  ...(seed === undefined ? {} : { seed }),
});

export interface Trial<G extends GameTypes> {
  /** The events that were played. If a law was broken, the last event is the one that broke it. */
  readonly events: readonly G["event"][];
  readonly broken?: Broken;
}

/** Gives the next event, if there is one. `played` are those that have led to this state. */
export type Player<G extends GameTypes> = (
  state: G["state"],
  played: readonly G["event"][],
) => G["event"] | undefined;

export const playerOf =
  <G extends GameTypes>(events: readonly G["event"][]): Player<G> =>
  (_, played) =>
    events[played.length];

/** Plays until the game ends, the player has no more events, or a law is broken. `see` is shown each state. */
export const playTrial = <G extends GameTypes>(
  board: Board<G>,
  referee: Referee<G>,
  next: Player<G>,
  see?: (state: G["state"], played: readonly G["event"][]) => void,
): Trial<G> => {
  const events: G["event"][] = [];
  try {
    let state = referee.init(board.setup);
    for (;;) {
      see?.(state, events);
      const event = isEndState(board.game, state) ? undefined : next(state, events);
      if (!event) break;
      events.push(event);
      state = referee.update(state, event);
    }
    referee.finish?.(recordingOn(board, events), state);
    return { events };
  } catch (error) {
    if (!(error instanceof Broken)) throw error;
    return { events: error.event ? [...events, error.event] : events, broken: error };
  }
};
