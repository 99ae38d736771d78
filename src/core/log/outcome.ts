// How a run went, for the people who played it.

import type { GameTypes } from "../game/game.js";
import { allSeats, peopleIn, type DealtGame, type Seats } from "./seats.js";
import { costInMovesOrMs, type Checkpoint, type Tally } from "./tally.js";
import type { Tree } from "./tree.js";

export interface Outcome {
  /** In a game that a seat has won, it is "won" if that seat is a person's, and otherwise "lost". */
  readonly status: string;
  readonly score: number;
  /** In the player's own moves or, in a game with a clock, milliseconds. */
  readonly cost: number;
  /** The cost at which the final score was reached. A result that was stored may lack it. */
  readonly scoredAt?: number;
  /** In a game for several, how many of the seats were people's. */
  readonly people?: number;
  /** The seat that won, unless "you" or "the computer" says who that is. */
  readonly winner?: number;
}

/** The part of an outcome that says who won. `seats` has one entry for each player. */
export const resultForSeats = (
  seats: Seats,
  status: string,
  winner: number | undefined,
): Pick<Outcome, "status" | "winner"> => {
  if (winner === undefined) return { status };
  const isPerson = seats[winner] === "human";
  const needsNoName = peopleIn(seats).length === 1 && (isPerson || seats.length === 2);
  return { status: isPerson ? "won" : "lost", winner: needsNoName ? undefined : winner };
};

/** The moves that these seats have made or, in a game with a clock, the time that has been played. */
export const costForSeats = <G extends GameTypes>(
  { game, setup }: DealtGame<G>,
  { steps, movesBySeat }: Tally,
  seats: readonly number[],
): number =>
  movesBySeat && seats.length > 0
    ? seats.reduce((sum, seat) => sum + (movesBySeat[seat] ?? 0), 0)
    : costInMovesOrMs(game, setup, steps);

/** Where no one person is "the player", the moves that count are the winner's, if there is one. */
export const outcomeAt = <G extends GameTypes>(
  dealt: DealtGame<G>,
  { state, tally }: Checkpoint<G>,
  named: Seats = [],
): Outcome => {
  const { game, setup } = dealt;
  const outcome = {
    status: game.summary(state).status,
    score: tally.score,
    cost: costInMovesOrMs(game, setup, tally.steps),
    scoredAt: costInMovesOrMs(game, setup, tally.scoredAt),
  };
  if (!game.winner) return outcome;
  const seats = allSeats(dealt, named);
  const [people, winner] = [peopleIn(seats), game.winner(state)];
  const counted = people.length === 1 || winner === undefined ? people : [winner];
  return {
    ...outcome,
    ...resultForSeats(seats, outcome.status, winner),
    cost: costForSeats(dealt, tally, counted),
    people: people.length,
  };
};

/** The outcome at the position on show. Online, a win for someone else is a loss for the seat that is played here. */
export const outcomeOf = (tree: Tree): Outcome => {
  const outcome = outcomeAt(tree.timeline, tree, tree.line.seats);
  const { seat = outcome.winner } = tree.remote ?? {};
  return (outcome.winner ?? seat) === seat ? outcome : { ...outcome, status: "lost" };
};

export const hasWon = ({ status }: Outcome): boolean => status === "won";

/** Whether the outcome is one person's. Only then can it earn stars or set a record. */
export const isPersonal = ({ people = 1 }: Outcome): boolean => people === 1;
