import { accepting, defineGame, object, variants, wholeNumber } from "rewind-arcade/kit";
import type { Dice } from "rewind-arcade/kit";

/** A card is a number from 0 to 51: the clubs from ace to king, then the diamonds, spades and hearts. */
export type Card = number;

const DECK = Array.from({ length: 52 }, (_, card) => card);
export const SUITS = [0, 1, 2, 3];
export const suitOf = (card: Card) => Math.floor(card / 13);
export const rankOf = (card: Card) => (card % 13) + 1;
export const isEight = (card: Card) => rankOf(card) === 8;

export type Move =
  /** `suit` is the one that the next player must follow. Only an eight can name another than its own. */
  | { readonly type: "play"; readonly card: Card; readonly suit: number }
  | { readonly type: "draw" | "pass" };

export interface State {
  readonly status: "playing" | "won" | "drawn";
  readonly winner?: number;
  readonly turn: number;
  readonly hands: readonly (readonly Card[])[];
  /** Face down, with the next card first. */
  readonly stock: readonly Card[];
  /** Face up, with the top card first. */
  readonly pile: readonly Card[];
  readonly suit: number;
  /** Each seat's latest move. A draw does not name its card, so these are no secret. */
  readonly last: readonly (Move | null)[];
  /** How many seats have passed in a row. */
  readonly passes: number;
}

const sorted = (cards: readonly Card[]) => cards.toSorted((a, b) => a - b);

const shuffled = (cards: readonly Card[], random: Dice): Card[] => {
  const left = [...cards];
  return cards.flatMap(() => left.splice(random.below(left.length), 1));
};

export const start = ({ players, deck }: { players: number; deck: readonly Card[] }): State => {
  const [top = 0, ...stock] = deck;
  const hands = Array.from({ length: players }, () => sorted(stock.splice(0, players > 2 ? 5 : 7)));
  const last = hands.map(() => null);
  return {
    status: "playing",
    turn: 0,
    hands,
    stock,
    pile: [top],
    suit: suitOf(top),
    last,
    passes: 0,
  };
};

const handOf = ({ hands }: State, seat: number) => hands[seat] ?? [];

const fits = ({ pile: [top = 0], suit }: State, card: Card) =>
  isEight(card) || suitOf(card) === suit || rankOf(card) === rankOf(top);

/** A player who can play must. One who cannot draws until they can, and passes once the stock is gone. */
export const moves = (state: State): Move[] => {
  const plays = handOf(state, state.turn)
    .filter((card) => fits(state, card))
    .flatMap((card) =>
      (isEight(card) ? SUITS : [suitOf(card)]).map((suit): Move => ({ type: "play", card, suit })),
    );
  return plays.length > 0 ? plays : [{ type: state.stock.length > 0 ? "draw" : "pass" }];
};

const isLegal = (state: State, move: Move): boolean => {
  const hand = handOf(state, state.turn);
  if (move.type !== "play") return moves(state)[0]?.type === move.type;
  const { card, suit } = move;
  return hand.includes(card) && fits(state, card) && (isEight(card) || suit === suitOf(card));
};

/** The smallest hand wins, which is an empty one unless nobody can play. */
const ended = (state: State): State => {
  const sizes = state.hands.map((hand) => hand.length);
  const winner = sizes.indexOf(Math.min(...sizes));
  const isTie = sizes.lastIndexOf(Math.min(...sizes)) !== winner;
  return isTie ? { ...state, status: "drawn" } : { ...state, status: "won", winner };
};

export const update = (state: State, move: Move): State => {
  if (!isLegal(state, move)) return state;
  const { turn, hands, stock, pile } = state;
  const hand = handOf(state, turn);
  const last = state.last.with(turn, move);
  if (move.type === "draw") {
    const drawn = sorted([...hand, ...stock.slice(0, 1)]);
    return { ...state, last, hands: hands.with(turn, drawn), stock: stock.slice(1) };
  }
  const next = { ...state, last, turn: (turn + 1) % hands.length };
  if (move.type !== "play") {
    const passed = { ...next, passes: state.passes + 1 };
    return passed.passes < hands.length ? passed : ended(passed);
  }
  const { card, suit } = move;
  const left = hand.filter((each) => each !== card);
  const played = { ...next, hands: hands.with(turn, left), pile: [card, ...pile], suit, passes: 0 };
  return left.length > 0 ? played : ended(played);
};

export const playerView = (state: State, seat: number) => {
  const { status, winner, turn, hands, stock, pile, suit, last } = state;
  return {
    status,
    winner,
    turn,
    pile,
    suit,
    last,
    hand: handOf(state, seat),
    handSizes: hands.map((hand) => hand.length),
    stockSize: stock.length,
    moves: status === "playing" && seat === turn ? moves(state) : [],
  };
};

/** Deals afresh every card that the player to move has not seen. */
const guess = (state: State, random: Dice): State => {
  const seen = new Set([...handOf(state, state.turn), ...state.pile]);
  const stock = shuffled(
    DECK.filter((card) => !seen.has(card)),
    random,
  );
  const hands = state.hands.map((hand, seat) =>
    seat === state.turn ? hand : stock.splice(0, hand.length),
  );
  return { ...state, hands, stock };
};

const card = wholeNumber(0, 51);
const players = wholeNumber(2, 4);
const deck = accepting(
  "the 52 cards, each once",
  (cards): cards is readonly Card[] =>
    Array.isArray(cards) && cards.length === 52 && DECK.every((each) => cards.includes(each)),
  (cards) => [...cards],
);

export const eights = defineGame({
  name: "eights",
  setup: object({ players, deck }),
  event: variants({ play: { card, suit: wholeNumber(0, 3) }, draw: {}, pass: {} }),
  defaults: { players: 2 },
  options: object({ players }),
  deal: (random, options) => ({ players: options.players, deck: shuffled(DECK, random) }),
  init: start,
  update,
  moves,
  guess,
  playerView,
  players: (setup) => setup.players,
  turn: ({ turn }) => turn,
  winner: ({ winner }) => winner,
  moments: (_, { type }) => [{ type, isPublic: true }],
});
