// A stored game is a recording with a few more fields, so it can be opened as a file too.

import { bind, bindTo, exists, flatMap, isRight, map } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import { decode, list, object, oneOf, wholeNumber } from "../game/codec.js";
import { asFirstEdition } from "../game/edition.js";
import { sameJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import { catching, type Result } from "../game/problem.js";
import { finish } from "../game/work.js";
import { HELP } from "../log/help.js";
import { parseJson } from "../log/json.js";
import { atEnd, isOver, opening, recordingOf, seek, type Playthrough } from "../log/playthrough.js";
import { decodingRecording } from "../log/recording.js";

export interface Stored<G extends GameTypes> {
  readonly playthrough: Playthrough<G>;
  /** In an autosave, the game that its own had replaced. */
  readonly previous?: Playthrough<G>;
  /** The origin's seed and options, side by side in one object. */
  readonly origin?: Readonly<Record<string, unknown>>;
  /** Where there is none, the game is at its end. */
  readonly cursor?: number;
}

const extras = object(
  {},
  {
    origin: t.UnknownRecord,
    cursor: wholeNumber(0),
    help: list(oneOf(HELP), 0, HELP.length),
    previous: t.unknown,
    rival: t.unknown,
  },
);

/** The games that are kept beside one are not worth refusing it for. */
const decodeStored = <G extends GameTypes>(
  game: Game<G>,
  json: unknown,
  depth = 0,
): Result<Stored<G>> => {
  const beside = (inner: unknown): Playthrough<G> | undefined => {
    const found = inner !== undefined && depth < 2 && decodeStored(game, inner, depth + 1);
    return found && isRight(found) ? found.right.playthrough : undefined;
  };
  return pipe(
    catching(() => finish(opening(game, decodingRecording(game, asFirstEdition(json))))),
    bindTo("opened"),
    bind("extras", () => decode(extras, "", json)),
    map(({ opened, extras: { origin, cursor, help = opened.help, previous, rival } }) => ({
      playthrough: { ...seek(opened, cursor ?? Infinity), help, rival: beside(rival)?.timeline },
      previous: beside(previous),
      origin,
      cursor,
    })),
  );
};

export const parseStored = <G extends GameTypes>(game: Game<G>, text: string): Result<Stored<G>> =>
  flatMap(parseJson(text), (json) => decodeStored(game, json));

/** A game beside this one is written with every autosave, which a very long one would slow or crowd out. */
const MAX_EVENTS_BESIDE = 20_000;

export const formatStored = <G extends GameTypes>(
  playthrough: Playthrough<G>,
  player: string | undefined,
  previous?: Playthrough<G>,
): string => {
  const fields = (each: Playthrough<G>): object => ({
    ...recordingOf(each, player),
    cursor: each.cursor,
    help: each.help,
    rival:
      each.rival && each.rival.length <= MAX_EVENTS_BESIDE
        ? recordingOf(atEnd(each, each.rival))
        : undefined,
  });
  const { options, seed } = playthrough.origin;
  const isKept = previous && !isOver(previous) && previous.timeline.length <= MAX_EVENTS_BESIDE;
  return JSON.stringify({
    ...fields(playthrough),
    origin: { ...options, seed },
    previous: isKept ? fields(previous) : undefined,
  });
};

/** Stored options are decoded afresh, so one that was left out matches its default. */
export const hasOrigin = <G extends GameTypes>(
  { playthrough, origin: { seed: storedSeed, ...stored } = {} }: Stored<G>,
  seed: string | undefined,
  options: G["options"],
): boolean =>
  storedSeed === seed &&
  (sameJson(stored, options) ||
    pipe(
      playthrough.timeline.game.decodeOptions(stored),
      exists((decoded) => sameJson(decoded, options)),
    ));
