import { flatMap } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { decode, list, object, oneOf, text, wholeNumber, type Codec } from "../game/codec.js";
import { refuse, type Result } from "../game/problem.js";
import { parseJson } from "../log/recording.js";
import { calendarDate } from "./address.js";
import { GAMES } from "./presets.js";
import { merge, type Entry } from "./records.js";

/** What the page keeps between visits. The games in progress are the elements' own autosaves. */
export interface Memory {
  readonly player: string;
  readonly games: readonly Entry[];
  /** Hashes of the stage and seed of each game whose moves so far were not played here. */
  readonly opened: readonly string[];
}

/** A tab stores a change, never its whole memory, and so cannot undo another tab's. */
export type Change =
  | { readonly type: "player"; readonly player: string }
  | { readonly type: "games"; readonly games: readonly Entry[] }
  | { readonly type: "opened"; readonly mark: string; readonly isOpened: boolean };

export const NO_MEMORY: Memory = { player: "", games: [], opened: [] };

const FORMAT = 1;
/** More than there are presets, each of which has one game in progress. */
const MAX_OPENED = 200;
const MAX_GAMES = 10_000;
/** The last moment that a `Date` can hold. */
const MAX_TIME = 8.64e15;

export const changed = (memory: Memory, change: Change): Memory => {
  switch (change.type) {
    case "player":
      return { ...memory, player: change.player };
    case "games":
      return { ...memory, games: merge(memory.games, change.games) };
    case "opened": {
      const others = memory.opened.filter((mark) => mark !== change.mark);
      const opened = change.isOpened ? [...others, change.mark].slice(-MAX_OPENED) : others;
      return { ...memory, opened };
    }
  }
};

const entry: Codec<Entry> = object(
  {
    at: wholeNumber(0, MAX_TIME),
    game: oneOf(GAMES),
    status: oneOf(["won", "lost"]),
    score: wholeNumber(0),
    cost: wholeNumber(0),
    packed: text,
  },
  { preset: text, daily: calendarDate, aid: oneOf(["assisted", "opened"]) },
);

const versioned = object({ format: wholeNumber(1) }, {});

const shape: Codec<Memory> = object(
  { player: text, games: list(entry, 0, MAX_GAMES), opened: list(text, 0, MAX_OPENED) },
  {},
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
