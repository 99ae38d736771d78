// A file that holds several levels, such as a collection of puzzles.

import { decode, list, object, text } from "../game/codec.js";
import { catching, type Result } from "../game/problem.js";

/** `text` is a file of that level alone. */
export interface Level {
  readonly title: string;
  readonly text: string;
}

export type LevelSplitter = (file: string) => readonly Level[];

/** The largest collections that people play have a few thousand. */
const MAX_LEVELS = 10_000;

const levelsCodec = list(object({ title: text, text }), 0, MAX_LEVELS);

/** A recording may be very long, and has no levels. */
const isJson = (file: string): boolean => /^\s*\{\s*"/.test(file);

export const splitLevels = (file: string, split?: LevelSplitter): Result<readonly Level[]> =>
  catching(() =>
    decode(levelsCodec, "The file's levels", split && !isJson(file) ? split(file) : []),
  );
