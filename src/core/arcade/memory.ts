import { flatMap } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { decode, list, object, oneOf, text, wholeNumber, type Codec } from "../game/codec.js";
import { refuse, type Result } from "../game/problem.js";
import { parseJson } from "../log/json.js";
import { calendarDate } from "./address.js";
import { GAMES } from "./presets.js";
import { merge, type Entry } from "./records.js";

/** What the page keeps between visits. The games in progress are the elements' own autosaves. */
export interface Memory {
  readonly player: string;
  readonly games: readonly Entry[];
  /** Hashes of the stage and seed of each game whose moves so far were not played here. */
  readonly opened: readonly string[];
  readonly unpacked?: readonly Unpacked[];
}

/** A finished game that has yet to be packed into an entry. */
export interface Unpacked {
  readonly entry: Omit<Entry, "packed">;
  readonly json: string;
}

/** A tab stores a change, never its whole memory, and so cannot undo another tab's. */
export type Change =
  | { readonly type: "player"; readonly player: string }
  | { readonly type: "games"; readonly games: readonly Entry[] }
  | { readonly type: "unpacked"; readonly game: Unpacked }
  | { readonly type: "opened"; readonly mark: string; readonly isOpened: boolean };

export const NO_MEMORY: Memory = { player: "", games: [], opened: [] };

const FORMAT = 1;
/** More than there are presets, each of which has one game in progress. */
const MAX_OPENED = 200;
const MAX_UNPACKED = 10;
const MAX_GAMES = 10_000;
/** The last moment that a `Date` can hold. */
const MAX_TIME = 8.64e15;

export const changed = (memory: Memory, change: Change): Memory => {
  switch (change.type) {
    case "player":
      return { ...memory, player: change.player };
    case "games": {
      const unpacked = memory.unpacked?.filter(({ entry }) =>
        change.games.every(({ at }) => at !== entry.at),
      );
      return { ...memory, games: merge(memory.games, change.games), unpacked };
    }
    case "unpacked":
      return {
        ...memory,
        unpacked: [...(memory.unpacked ?? []), change.game].slice(-MAX_UNPACKED),
      };
    case "opened": {
      const others = memory.opened.filter((mark) => mark !== change.mark);
      const opened = change.isOpened ? [...others, change.mark].slice(-MAX_OPENED) : others;
      return { ...memory, opened };
    }
  }
};

const result = {
  at: wholeNumber(0, MAX_TIME),
  game: oneOf(GAMES),
  status: oneOf(["won", "lost"]),
  score: wholeNumber(0),
  cost: wholeNumber(0),
};

const notes = { preset: text, daily: calendarDate, aid: oneOf(["assisted", "opened"]) };

const versioned = object({ format: wholeNumber(1) });

const shape: Codec<Memory> = object(
  {
    player: text,
    games: list(object({ ...result, packed: text }, notes), 0, MAX_GAMES),
    opened: list(text, 0, MAX_OPENED),
  },
  { unpacked: list(object({ entry: object(result, notes), json: text }), 0, MAX_UNPACKED) },
);

export const parseMemory = (source: string): Result<Memory> =>
  pipe(
    parseJson(source),
    flatMap((json) =>
      pipe(
        decode(versioned, "", json),
        flatMap(({ format }) =>
          format > FORMAT
            ? refuse("newer-version", "The records were written by a newer version.")
            : decode(shape, "", json),
        ),
      ),
    ),
  );

export const formatMemory = (memory: Memory): string =>
  JSON.stringify({ format: FORMAT, ...memory });
