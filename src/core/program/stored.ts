import { bind, bindTo, exists, flatMap, isRight, map } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import { decode, object, wholeNumber } from "../game/codec.js";
import { sameJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import { catching, type Result } from "../game/problem.js";
import { finish, type Work } from "../game/work.js";
import { toRuns } from "../log/events.js";
import { atEnd, isOver, opening, recordingOf, seek, type Playthrough } from "../log/playthrough.js";
import { parseJson } from "../log/json.js";
import { decodingRecording } from "../log/recording.js";
import { eventsOf } from "../log/timeline.js";
import type { Settings } from "./settings.js";
import type { Found } from "./sources.js";

// A stored game is a recording with a few more fields, so it can be opened as a file too.

/** The `seed` and the options that the element had when the game began. */
export interface Origin<G extends GameTypes> {
  readonly seed?: string;
  readonly options: G["options"];
}

export interface Stored<G extends GameTypes> {
  readonly playthrough: Found<G>;
  /** The origin's seed and options, side by side in one object. */
  readonly origin?: Readonly<Record<string, unknown>>;
  /** Where there is none, the game is at its end. */
  readonly cursor?: number;
}

const extras = object(
  {},
  { origin: t.UnknownRecord, cursor: wholeNumber(0), previous: t.unknown, rival: t.unknown },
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
    catching(() => finish(opening(game, decodingRecording(game, json)))),
    bindTo("opened"),
    bind("extras", () => decode(extras, "", json)),
    map(({ opened, extras: { origin, cursor, previous, rival } }) => ({
      playthrough: {
        ...seek(opened, cursor ?? Infinity),
        previous: beside(previous),
        rival: beside(rival)?.timeline,
      },
      origin,
      cursor,
    })),
  );
};

export const parseStored = <G extends GameTypes>(game: Game<G>, text: string): Result<Stored<G>> =>
  flatMap(parseJson(text), (json) => decodeStored(game, json));

/** A game beside this one is written with every autosave, which a very long one would slow or crowd out. */
const MAX_EVENTS_BESIDE = 20_000;

const EVENTS_PER_PIECE = 4096;

/** All that goes into a stored game. */
export interface Draft<G extends GameTypes> {
  readonly playthrough: Playthrough<G>;
  readonly origin: Origin<G>;
  readonly settings: Settings;
  readonly previous?: Playthrough<G>;
}

export function* formattingStored<G extends GameTypes>({
  playthrough,
  origin: { options, seed },
  settings: { player },
  previous,
}: Draft<G>): Work<string> {
  const fields = (each: Playthrough<G>, events?: []): object => ({
    ...recordingOf(each, player, events),
    cursor: each.cursor,
    rival:
      each.rival && each.rival.length <= MAX_EVENTS_BESIDE
        ? recordingOf(atEnd(each, each.rival))
        : undefined,
  });
  const { timeline } = playthrough;
  const pieces: string[] = [];
  for (let from = 0; from < timeline.length; from += EVENTS_PER_PIECE) {
    const to = Math.min(from + EVENTS_PER_PIECE, timeline.length);
    pieces.push(JSON.stringify(toRuns(eventsOf(timeline, from, to))).slice(1, -1));
    yield;
  }
  const isKept = previous && !isOver(previous) && previous.timeline.length <= MAX_EVENTS_BESIDE;
  const allButEvents = JSON.stringify({
    ...fields(playthrough, []),
    events: undefined,
    origin: { ...options, seed },
    previous: isKept ? fields(previous) : undefined,
  });
  return `${allButEvents.slice(0, -1)},"events":[${pieces.join()}]}`;
}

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
