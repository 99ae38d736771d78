// The entry that begins a game: the first in a room, or a rematch.

import { isLeft, right } from "fp-ts/Either";
import { MAX_PLAYERS, type Game } from "../../game/game.js";
import { quoted, refuse, type Result } from "../../game/problem.js";
import type { Work } from "../../game/work.js";
import { allSeats } from "../../log/seats.js";
import { dealInSlices } from "../../search/dealing.js";
import { countPeople, isRace, type Join } from "../protocol.js";
import { versionOf, type Dealt, type Occupant, type Room } from "./room.js";

/** Long enough to count 3, 2, 1. */
export const COUNT_IN_MS = 3000;

/** The random values that a deal needs. */
export interface Fresh {
  readonly id: string;
  readonly seed: string;
}

function* deal(game: Game, seed: string, options: object): Work<Result<object>> {
  const board = yield* dealInSlices(game, game.solve, seed, options);
  return isLeft(board) ? board : right(board.right.setup);
}

const firstSeats = (game: Game, setup: object, { seats }: Join): Result<readonly Occupant[]> => {
  if (isRace(game)) return right(Array.from({ length: MAX_PLAYERS }, () => ({ type: "empty" })));
  const players = allSeats({ game, setup }, seats);
  if (!game.reply && players.some((level) => level !== "human"))
    return refuse("invalid", `The server has no computer player for ${quoted(game.name)}.`);
  return right(
    players.map((level) => (level === "human" ? { type: "empty" } : { type: "computer", level })),
  );
};

/** The room's maker may choose the seed or bring a board, unless that would show them a secret. */
export function* dealFirstGame(game: Game, join: Join, fresh: Fresh): Work<Result<Dealt>> {
  const chosen: Pick<Join, "seed" | "setup"> = game.playerView && game.turn ? {} : join;
  const options = game.decodeOptions(join.options);
  if (isLeft(options)) return options;
  const seed = chosen.setup === undefined ? (chosen.seed ?? fresh.seed) : undefined;
  const setup =
    seed === undefined ? game.decodeSetup(chosen.setup) : yield* deal(game, seed, options.right);
  if (isLeft(setup)) return setup;
  const seats = firstSeats(game, setup.right, join);
  if (isLeft(seats)) return seats;
  return right({
    type: "dealt",
    format: 1,
    game: game.name,
    version: versionOf(game),
    options: { ...options.right },
    id: fresh.id,
    seed,
    setup: { ...setup.right },
    seats: seats.right,
    startsAt: undefined,
  });
}

/** A board that was brought is played again. So is any whose new deal would seat another number of players. */
export function* dealRematchBoard(
  { game, dealt }: Room,
  { seed }: Fresh,
): Work<Result<Pick<Dealt, "seed" | "setup">>> {
  const same = right({ seed: dealt.seed, setup: dealt.setup });
  if (dealt.seed === undefined) return same;
  const setup = yield* deal(game, seed, dealt.options);
  if (isLeft(setup)) return setup;
  const fits = game.players(setup.right) === game.players(dealt.setup);
  return fits ? right({ seed, setup: { ...setup.right } }) : same;
}

/** Those who have left a race give up their seats. The rest are counted in at once, if there is anyone to race. */
export const rematchEntry = (
  { game, dealt, seats: before }: Room,
  board: Pick<Dealt, "id" | "seed" | "setup">,
  now: number,
): Dealt => {
  const seats = before.map((each): Occupant => {
    if (each.type !== "person") return each;
    return each.wantsRematch ? { ...each, wantsRematch: false } : { type: "empty" };
  });
  const startsNow = isRace(game) && countPeople({ seats }) > 1;
  return { ...dealt, ...board, seats, startsAt: startsNow ? now + COUNT_IN_MS : undefined };
};
