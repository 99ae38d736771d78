// Who plays each seat of a game, and how a recording says so.

import { list, oneOf } from "../game/codec.js";
import { MAX_PLAYERS, OPPONENT_LEVELS } from "../game/game.js";
import type { Game, GameTypes, Opponent } from "../game/game.js";

/** Who sits in a seat: a person, or the computer at some level. */
export type Seat = "human" | Opponent;

/** By seat, from 0. A list may be short of the game's players, and then the other seats are people's. */
export type Seats = readonly Seat[];

export const seatCodec = oneOf(["human", ...OPPONENT_LEVELS]);

export const seatsCodec = list(seatCodec, 1, MAX_PLAYERS);

/** A game's rules with one setup, such as a timeline has. */
export interface DealtGame<G extends GameTypes = GameTypes> {
  readonly game: Game<G>;
  readonly setup: G["setup"];
}

/** Exactly one entry for each player. A game for one is always a person's. */
export const allSeats = <G extends GameTypes>({ game, setup }: DealtGame<G>, seats: Seats): Seats =>
  Array.from({ length: game.players(setup) }, (_, seat) => (game.turn && seats[seat]) || "human");

/** The numbers of the seats that people have. */
export const peopleIn = (seats: Seats): readonly number[] =>
  seats.flatMap((player, seat) => (player === "human" ? [seat] : []));

/** `opponent` is short for a person in seat 0 and the computer in seat 1. */
export interface SeatFields {
  readonly seats?: Seats;
  readonly opponent?: Opponent;
}

/** The list is empty if the fields name nobody. */
export const seatsNamedIn = ({ seats, opponent }: SeatFields): Seats =>
  seats ?? (opponent ? ["human", opponent] : []);

export const fieldsNaming = (seats: Seats): SeatFields => {
  const [first, opponent, third] = seats;
  if (!first) return {};
  return first === "human" && opponent !== "human" && !third ? { seats, opponent } : { seats };
};

/** What a recording says of its players. */
export const seatFieldsOf = <G extends GameTypes>(dealt: DealtGame<G>, seats: Seats): SeatFields =>
  dealt.game.turn ? fieldsNaming(allSeats(dealt, seats)) : {};
