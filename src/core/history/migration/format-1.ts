// Reads storage format 1, which releases d6d1629 and e52722c wrote. Each place has a recording for its
// save and for its autosave, and one list of a debugger's branches for all of its boards.

import { flatMap, isRight, map, tap } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import { anObject, decode, flag, object, text, wholeNumber } from "../../game/codec.js";
import { FIRST_EDITION } from "../../log/edition.js";
import { sameJson } from "../../game/equality.js";
import type { Game } from "../../game/game.js";
import { hexHash } from "../../game/hash.js";
import { catching, type Result } from "../../game/problem.js";
import { FIRST_VERSION, version } from "../../game/version.js";
import { countEvents } from "../../log/events.js";
import { helpNotedInRecording } from "../../log/help.js";
import { checkFormatVersion, findGameOfRecording } from "../../log/recording.js";
import { listOf, parseStoredJson } from "../records.js";
import {
  startsWithEvents,
  commonPrefixLength,
  hasSameEvents,
  eventIndexCodec,
  lineageFieldCodecs,
  eventRunsCodec,
} from "./old-game.js";
import type { OldBranch, OldGame, OldLinePointer } from "./old-game.js";

// Game ids are hashes of what this gives, and release 46b77c0 made the same ids, so keep the fields in this order.
const format1RecordingCodec = object(
  { game: text, setup: t.unknown, events: eventRunsCodec },
  {
    version,
    seed: text,
    player: text,
    assisted: flag,
    rewinds: wholeNumber(0),
    /** `origin` has the element's seed and options, and `previous` is the game that this one replaced. */
    origin: anObject,
    cursor: eventIndexCodec,
    previous: t.unknown,
    rival: t.unknown,
  },
);

/** `setup` is a hash. */
const format1BranchCodec = object({ setup: text, ...lineageFieldCodecs, events: eventRunsCodec });

const branchListCodec = object({
  format: wholeNumber(1, 1),
  branches: listOf(format1BranchCodec),
});

type Format1Recording = t.TypeOf<typeof format1RecordingCodec>;
export type Format1Branch = t.TypeOf<typeof format1BranchCodec>;

export const parseFormat1Recording = (game: Game, source: string): Result<Format1Recording> =>
  pipe(
    parseStoredJson(t.unknown, source),
    tap(checkFormatVersion),
    tap((json) => findGameOfRecording([game], json)),
    flatMap((json) => decode(format1RecordingCodec, "", json)),
  );

export const parseFormat1Branches = (source: string): Result<readonly Format1Branch[]> =>
  pipe(
    parseStoredJson(branchListCodec, source),
    map(({ branches }) => branches),
  );

/** A recording inside another is passed over if it cannot be read, so that the outer one still opens. */
const decodeNestedRecording = (json: unknown): Format1Recording | undefined => {
  const decoded = format1RecordingCodec.decode(json);
  return isRight(decoded) ? decoded.right : undefined;
};

/**
 * Where a recording was found: "branches" stands in for a game of which only the branches are left,
 * and "tab" is a tab's copy of its autosave. Format 1 has no times, so the later in this list, the
 * more recent a game is taken to be. All are older than anything in a later format.
 */
const SOURCES_OLDEST_FIRST = ["branches", "save", "previous", "tab", "autosave"] as const;
const ORDER_RANGE_PER_SOURCE = 1000;

export interface Format1Game {
  readonly source: (typeof SOURCES_OLDEST_FIRST)[number];
  readonly recording: Format1Recording;
}

const setupKeyOf = (game: Game, { setup }: Format1Recording): string => {
  const key: Result<string> = catching(() => map(game.setupKey)(game.decodeSetup(setup)));
  return isRight(key) ? key.right : JSON.stringify(setup);
};

/** Branches name their board by this hash. */
const boardHashOf = (game: Game, stored: Format1Recording): string =>
  hexHash(`${stored.version ?? FIRST_VERSION} ${setupKeyOf(game, stored)}`);

/**
 * A branch was stored as it was when the list last changed, and the game may have gone on since.
 * So the game's log belongs to the longest branch that it begins with, or else is a new fork.
 */
const splitCurrentBranch = (
  stored: Format1Recording,
  list: readonly Format1Branch[],
): Pick<OldGame, "current" | "others"> => {
  const { events, rewinds } = stored;
  // The list does not say which branch another was made from. As a rule it was the one before.
  const numbered = (place: number): Pick<OldBranch, "number" | "parent" | "help" | "rewinds"> => ({
    number: place + 1,
    parent: place || undefined,
    help: helpNotedInRecording(stored),
    rewinds,
  });
  const all = list.map(({ cause, at, skipped, events: log }, place): OldBranch => ({
    ...numbered(place),
    cause,
    at,
    skipped,
    runs: log,
  }));
  const [own] = all
    .filter((each) => startsWithEvents(events, each.runs))
    .sort((a, b) => countEvents(b.runs) - countEvents(a.runs));
  const current = own ?? {
    ...numbered(all.length),
    skipped: [],
    cause: all.length > 0 ? "fork" : "original",
    at: Math.max(0, ...all.map((each) => commonPrefixLength(events, each.runs))),
  };
  return { current: { ...current, runs: events }, others: all.filter((each) => each !== own) };
};

const oldGameOf = (
  game: Game,
  place: string,
  { source, recording: stored }: Format1Game,
  list: readonly Format1Branch[],
  order: number,
): OldGame => {
  const { setup, seed, player } = stored;
  const head = countEvents(stored.events);
  const cursor = Math.min(stored.cursor ?? head, head);
  const { seed: asked, ...options } = stored.origin ?? {};
  const [isSave, isResumed] = [source === "save", source === "autosave" || source === "tab"];
  const hostGame = hexHash(setupKeyOf(game, stored));
  const slot = isResumed
    ? { place, seed: text.is(asked) ? asked : undefined, options, hostGame }
    : { place };
  const pointer = { slot, order, isForAnyHost: true };
  const pointers: OldLinePointer[] = [];
  if (isSave) pointers.push({ ...pointer, kind: "save", head, cursor });
  if (isResumed) pointers.push({ ...pointer, kind: "autosave" });
  return {
    gameId: hexHash(`${isSave} ${place}`) + hexHash(JSON.stringify(stored)),
    version: stored.version,
    edition: FIRST_EDITION,
    setup,
    ...splitCurrentBranch(stored, list),
    head,
    cursor,
    seed,
    player,
    seats: [],
    slot,
    pointers,
    order,
    isSave,
    hasLocalMoves: !isSave,
    movedOrder: source === "autosave" && head > 0 ? order : undefined,
    rival: decodeNestedRecording(stored.rival)?.events,
    // A tab's copy that goes further than another tab's game is a game of its own.
    matches: source === "tab" ? "sameEvents" : "firstEvents",
  };
};

/** A save of the very position that a game is in becomes a pointer to that game. A game that went on from a save has moved since. */
const mergeSaveIntoGames = (games: readonly OldGame[], save: OldGame): readonly OldGame[] => {
  const { runs: saved, help } = save.current;
  const later = games.filter(
    (each) =>
      !each.isSave &&
      sameJson([each.version, each.setup], [save.version, save.setup]) &&
      startsWithEvents(each.current.runs, saved),
  );
  const twin = later.find((each) => each.head === save.head && sameJson(each.current.help, help));
  const updated = games.map((each) => {
    if (each === twin) return { ...each, pointers: [...each.pointers, ...save.pointers] };
    const hasGoneOn = later.includes(each) && !hasSameEvents(each.current.runs, saved);
    return hasGoneOn ? { ...each, movedOrder: each.order } : each;
  });
  return twin ? updated : [...updated, save];
};

export interface Format1PlaceGames {
  readonly games: readonly OldGame[];
  /** The ids of the games that are this tab's own, the latest first. */
  readonly tabGameIds: readonly string[];
  /** The branches that belong to none of the games. They wait until their board is `shown`, since they name it only by a hash. */
  readonly unclaimed: readonly Format1Branch[];
}

/** Works out the games of one place. Among those from one source, `found` has the oldest first. */
export const readFormat1Place = (
  game: Game,
  place: string,
  found: readonly Format1Game[],
  branches: readonly Format1Branch[],
  shown?: object,
): Format1PlaceGames => {
  const all = [...found];
  for (const each of found) {
    const previous = decodeNestedRecording(each.recording.previous);
    if (previous) all.push({ source: "previous", recording: previous });
  }
  const board = shown && { game: game.name, setup: shown, events: [], version: game.version };
  const boardId = board && boardHashOf(game, board);
  const last = branches.findLast(({ setup }) => setup === boardId);
  if (board && last && !all.some((each) => boardHashOf(game, each.recording) === boardId)) {
    const assisted = last.cause !== "original";
    all.push({ source: "branches", recording: { ...board, events: last.events, assisted } });
  }

  const orderOf = (one: Format1Game): number =>
    (SOURCES_OLDEST_FIRST.indexOf(one.source) + 1) * ORDER_RANGE_PER_SOURCE +
    all.filter(({ source }) => source === one.source).indexOf(one);
  let [games, unclaimed]: [readonly OldGame[], readonly Format1Branch[]] = [[], branches];
  const tabGameIds: string[] = [];
  for (const each of all.toSorted((a, b) => orderOf(b) - orderOf(a))) {
    // A board's branches go to the latest game on it.
    const id = boardHashOf(game, each.recording);
    const own = unclaimed.filter(({ setup }) => setup === id);
    unclaimed = unclaimed.filter(({ setup }) => setup !== id);
    const old = oldGameOf(game, place, each, own, orderOf(each));
    if (each.source === "tab") tabGameIds.push(old.gameId);
    if (games.some(({ gameId }) => gameId === old.gameId)) continue;
    games = old.isSave ? mergeSaveIntoGames(games, old) : [...games, old];
  }
  return { games, tabGameIds, unclaimed };
};
