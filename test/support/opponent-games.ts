// Games for several players that try the search in different ways, and a way to play them out.

import { Chess } from "chess.js";
import { GAME } from "../../src/core/game/definition.js";
import { dice } from "../../src/core/game/random.js";
import { runToCompletion } from "../../src/core/game/work.js";
import { defineGame, object, text, variants } from "../../src/core/kit.js";
import { go, goGame } from "./searchable-games.js";

export const seatRules = { turn: ({ turn }) => turn, winner: ({ winner }) => winner };

const range = (length: number): number[] => [...Array(length).keys()];

/** A game that is won by the seat with the most points, and drawn if several have as many. */
const endedBy = (points: readonly number[]) => {
  const most = Math.max(...points);
  const winner = points.indexOf(most);
  return winner === points.lastIndexOf(most) ? { status: "won", winner } : { status: "drawn" };
};

/**
 * Two pawns step four ways across 9 × 9, and the first on the far row wins. An event names a cell.
 * With `blocks` a pawn may not step on the other, and with `counts` the snapshot has a count of moves.
 */
export const pawnRace = ({ blocks = false, counts = false } = {}) =>
  goGame(
    { turn: 0, pawns: [4, 76], count: 0 },
    {
      ...seatRules,
      moves: ({ turn, pawns }) => {
        const at = pawns[turn];
        return [at % 9 > 0 ? at - 1 : -1, at - 9, at % 9 < 8 ? at + 1 : -1, at + 9]
          .filter((to) => to >= 0 && to < 81 && !(blocks && to === pawns[1 - turn]))
          .map(go);
      },
      update: ({ turn, pawns, count }, { to }) => {
        const isHome = turn === 0 ? to >= 72 : to < 9;
        return {
          status: isHome ? "won" : "playing",
          winner: isHome ? turn : undefined,
          turn: 1 - turn,
          pawns: pawns.with(turn, to),
          count: counts ? count + 1 : 0,
        };
      },
    },
  );

/** Seat 1 of the race. It steps forward, or aside if the other pawn is in its way. */
export const forwardStepper = (game, state) => {
  const moves = game[GAME].moves(state);
  return moves.find(({ to }) => to === state.pawns[1] - 9) ?? moves[0];
};

const BOXES = range(9).map((box) => {
  const left = 12 + box + Math.floor(box / 3);
  return [box, box + 3, left, left + 1];
});

/** Dots and boxes on 3 × 3. Whoever closes a box moves again. */
export const dotsAndBoxes = (seats: number, more = {}) =>
  goGame(
    { turn: 0, lines: 0, points: Array(seats).fill(0) },
    {
      ...seatRules,
      players: () => seats,
      moves: ({ lines }) =>
        range(24)
          .filter((line) => !(lines & (1 << line)))
          .map(go),
      update: (state, { to }) => {
        const lines = state.lines | (1 << to);
        const closed = BOXES.filter(
          (box) => box.includes(to) && box.every((line) => lines & (1 << line)),
        ).length;
        const points = state.points.with(state.turn, state.points[state.turn] + closed);
        const turn = closed > 0 ? state.turn : (state.turn + 1) % seats;
        const next = { status: "playing", turn, lines, points };
        return lines === (1 << 24) - 1 ? { ...next, ...endedBy(points) } : next;
      },
      ...more,
    },
  );

/** It counts a seat's own boxes only, so the seats' values do not add up to nothing. */
export const ownBoxes = { evaluate: ({ points }, seat: number) => points[seat] };

/** Breakthrough on 5 × 6: pawns step forward or aslant, take aslant, and race to the far row. */
export const breakthrough = (more = {}) =>
  goGame(
    { turn: 0, cells: range(30).map((cell) => (cell < 10 ? 0 : cell < 20 ? 2 : 1)) },
    {
      ...seatRules,
      // An event is a pawn's cell times three, plus 0, 1 or 2 for left, ahead or right.
      moves: ({ turn, cells }) => {
        const moves = [];
        for (let from = 0; from < 30; from++) {
          if (cells[from] !== turn) continue;
          const ahead = from + (turn === 0 ? 5 : -5);
          if (from % 5 > 0 && cells[ahead - 1] !== turn) moves.push(go(from * 3));
          if (cells[ahead] === 2) moves.push(go(from * 3 + 1));
          if (from % 5 < 4 && cells[ahead + 1] !== turn) moves.push(go(from * 3 + 2));
        }
        return moves;
      },
      update: (state, event) => {
        const { turn } = state;
        const from = Math.floor(event.to / 3);
        const to = from + (turn === 0 ? 5 : -5) + (event.to % 3) - 1;
        const cells = state.cells.with(from, 2);
        cells[to] = turn;
        return to < 5 || to >= 25 || !cells.includes(1 - turn)
          ? { status: "won", winner: turn, turn, cells }
          : { status: "playing", turn: 1 - turn, cells };
      },
      ...more,
    },
  );

const MATERIAL = { p: 1, n: 3, b: 3, r: 5, q: 9, k: 0 };

const chessState = (board: Chess) => ({
  status: board.isCheckmate() ? "won" : board.isDraw() ? "drawn" : "playing",
  turn: board.turn() === "w" ? 0 : 1,
  fen: board.fen(),
});

/** Chess at its slowest: every call of the rules reads the position afresh. */
export const chess = defineGame({
  name: "chess",
  setup: object({ fen: text }),
  event: variants({ move: { san: text } }),
  deal: () => ({ fen: new Chess().fen() }),
  init: ({ fen }) => chessState(new Chess(fen)),
  update: ({ fen }, { san }) => {
    const board = new Chess(fen);
    board.move(san);
    return chessState(board);
  },
  moves: ({ fen }) => new Chess(fen).moves().map((san) => ({ type: "move", san })),
  turn: ({ turn }) => turn,
  winner: ({ status, turn }) => (status === "won" ? 1 - turn : undefined),
  evaluate: ({ fen }, seat) =>
    new Chess(fen)
      .board()
      .flat()
      .reduce((sum, piece) => sum + (piece?.color === "wb"[seat] ? MATERIAL[piece.type] : 0), 0),
});

/** A player is a function from a game, a state and a seed to an event. */
export const atLevel =
  (level: string, isOutOfTime?: () => boolean) =>
  (game, state, seed = "") =>
    runToCompletion(game[GAME].reply(state, level, seed, isOutOfTime));

export const atRandom = (game, state, seed: string) => {
  const moves = game[GAME].moves(state);
  return moves[dice(seed).below(moves.length)];
};

/** Plays a game with a player for each seat. One that has not ended after 200 moves has no winner. */
export const playOut = (game, players, seed: string) => {
  let state = game.init(game.deal(seed).right);
  let length = 0;
  for (; state.status === "playing" && length < 200; length++) {
    const player = players[game[GAME].turn(state)];
    state = game.update(state, player(game, state, `${seed} ${length}`));
  }
  return { winner: game[GAME].winner(state), length };
};

/** The share of the points that `player` takes from a table of `rival`s, sitting in each seat in turn. */
export const shareOfPoints = (game, player, rival, games: number): number => {
  const seats = game[GAME].players({});
  let points = 0;
  for (let round = 0; round < games; round++) {
    const seat = round % seats;
    const { winner } = playOut(game, Array(seats).fill(rival).with(seat, player), String(round));
    points += winner === undefined ? 1 / seats : Number(winner === seat);
  }
  return points / games;
};
