import { bind, bindTo, exists, map } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import { decode, object } from "../game/codec.js";
import { sameJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import { catching, type Result } from "../game/problem.js";
import { open, recordingOf, type Playthrough } from "../log/playthrough.js";
import { decodeRecording, parseJson } from "../log/recording.js";

// A stored game is a recording with one more field, `origin`, so it can be opened as a file too.

/** The `seed` and the options that the element had when the game began. */
export interface Origin<G extends GameTypes> {
  readonly seed?: string;
  readonly options: G["options"];
}

export interface Stored<G extends GameTypes> {
  readonly playthrough: Playthrough<G>;
  /** The origin's seed and options, side by side in one object. */
  readonly origin?: Readonly<Record<string, unknown>>;
}

const extras = object({}, { origin: t.UnknownRecord });

export const parseStored = <G extends GameTypes>(game: Game<G>, text: string): Result<Stored<G>> =>
  pipe(
    parseJson(text),
    bindTo("json"),
    bind("playthrough", ({ json }) => catching(() => open(game, decodeRecording(game, json)))),
    bind("extras", ({ json }) => decode(extras, "", json)),
    map(({ playthrough, extras }) => ({ playthrough, ...extras })),
  );

export const formatStored = <G extends GameTypes>(
  playthrough: Playthrough<G>,
  { options, seed }: Origin<G>,
  player?: string,
): string => JSON.stringify({ ...recordingOf(playthrough, player), origin: { ...options, seed } });

/** Stored options are decoded afresh, so one that was left out matches its default. */
export const hasOrigin = <G extends GameTypes>(
  { playthrough, origin: { seed, ...options } = {} }: Stored<G>,
  origin: Origin<G>,
): boolean =>
  seed === origin.seed &&
  (sameJson(options, origin.options) ||
    pipe(
      playthrough.timeline.game.decodeOptions(options),
      exists((decoded) => sameJson(decoded, origin.options)),
    ));
