// Reads storage format 2, which release 46b77c0 wrote. Each game has an entry, and each save of it has
// another. Their logs are chains of chunks, in which each chunk names the one before it.

import { isLeft, isRight } from "fp-ts/Either";
import * as t from "io-ts";
import { accepting, anObject, flag, object, oneOf, text, wholeNumber } from "../../game/codec.js";
import type { Codec } from "../../game/codec.js";
import { FIRST_EDITION, LATEST_EDITION, type Edition } from "../../log/edition.js";
import { OPPONENT_LEVELS } from "../../game/game.js";
import { hexHash } from "../../game/hash.js";
import { version } from "../../game/version.js";
import type { Work } from "../../game/work.js";
import { HELP_KINDS } from "../../log/help.js";
import { seatsNamedIn } from "../../log/seats.js";
import { checksumCodec } from "../checksum.js";
import { listOf, parseStoredJson } from "../records.js";
import { eventIndexCodec, lineageFieldCodecs, eventRunsCodec } from "./old-game.js";
import type { OldBranch, OldGame, OldLinePointer, Runs } from "./old-game.js";

const countCodec = wholeNumber(0);

/** Some events, and the name of the chunk that comes before them. */
const chunkCodec = object({ after: text, events: eventRunsCodec });

const editionCodec = accepting(
  "an edition",
  (value): value is Edition => value === FIRST_EDITION || value === LATEST_EDITION,
);

/** The first chunk of every chain is a recording with no events. */
const firstChunkCodec = object({ setup: t.unknown }, { version, edition: editionCodec });

const branchCodec = object(
  {
    id: wholeNumber(1),
    ...lineageFieldCodecs,
    log: chunkCodec,
    help: listOf(oneOf(HELP_KINDS)),
  },
  { from: wholeNumber(1), rewinds: countCodec, witness: checksumCodec },
);

/** An element that had the game on its board. One with no `options` does not resume it. */
const visitCodec = object(
  { place: text, order: countCodec },
  { seed: text, options: anObject, given: text },
);

const storedGameCodec = object(
  {
    format: wholeNumber(2, 2),
    id: text,
    order: countCodec,
    eventCount: eventIndexCodec,
    cursor: eventIndexCodec,
    /** `heading` and `branches` are the names of chunks. */
    heading: text,
    current: branchCodec,
    branches: listOf(text),
    visits: listOf(visitCodec),
  },
  {
    leftAt: countCodec,
    playedOrder: countCodec,
    status: text,
    cost: t.number,
    isOver: flag,
    isMovedIn: flag,
    isBorrowed: flag,
    seed: text,
    player: text,
    opponent: oneOf(OPPONENT_LEVELS),
    rival: chunkCodec,
    save: object({ place: text }, { query: text, asked: text }),
  },
);

type StoredGameEntry = t.TypeOf<typeof storedGameCodec>;
type LogChunk = t.TypeOf<typeof chunkCodec>;

const autosaveAndSavePointers = (stored: StoredGameEntry): readonly OldLinePointer[] => {
  const { save, visits, order, eventCount: head, cursor } = stored;
  // A game with no checksum came from format 1, and has not been played since.
  const isForAnyHost = stored.current.witness === undefined;
  if (save) {
    const { place, query, asked: requestedBoard } = save;
    return [
      { kind: "save", slot: { place }, order, query, requestedBoard, head, cursor, isForAnyHost },
    ];
  }
  return visits
    .filter(({ options }) => options !== undefined)
    .map(({ order, given, ...rest }) => {
      const slot = { ...rest, hostGame: given };
      return { kind: "autosave", slot, order, isForAnyHost };
    });
};

/** Gives nothing if the entry, or a chunk of any of its branches, is missing or damaged. */
export function* readFormat2Game(
  source: string,
  chunkText: (name: string) => string | undefined,
): Work<OldGame | undefined> {
  const parsed = parseStoredJson(storedGameCodec, source);
  if (isLeft(parsed)) return undefined;
  const stored = parsed.right;

  // A chunk's name ends with a hash of its text, so damage shows.
  const readChunk = <A>(codec: Codec<A>, name: string): A | undefined => {
    const found = chunkText(name) ?? "";
    const chunk = parseStoredJson(codec, found);
    return isRight(chunk) && name.endsWith(`.${hexHash(found)}`) ? chunk.right : undefined;
  };
  const links = new Map<string, LogChunk>();
  function* readingLog(last: LogChunk): Work<Runs | undefined> {
    const chain = new Set([last]);
    for (let { after } = last; after !== stored.heading;) {
      const earlier = links.get(after) ?? readChunk(chunkCodec, after);
      if (!earlier || chain.has(earlier)) return undefined;
      links.set(after, earlier);
      chain.add(earlier);
      ({ after } = earlier);
      yield;
    }
    return [...chain].reverse().flatMap(({ events }) => events);
  }

  const branches: OldBranch[] = [];
  for (const each of [
    stored.current,
    ...stored.branches.map((name) => readChunk(branchCodec, name)),
  ]) {
    const log = each && (yield* readingLog(each.log));
    if (!each || !log) return undefined;
    const { id: number, from: parent, cause, at, skipped, help, rewinds, witness } = each;
    branches.push({
      number,
      parent,
      cause,
      at,
      skipped,
      help,
      rewinds,
      checksum: witness,
      runs: log,
    });
  }
  const [current, ...others] = branches;
  const board = readChunk(firstChunkCodec, stored.heading);
  if (!board || !current) return undefined;

  const { order, eventCount, cursor, seed, player, status, isOver = false, cost, save } = stored;
  const pointers = autosaveAndSavePointers(stored);
  const place = stored.visits[0]?.place;
  // Format 2 marked a save with "undo" once play had gone on from it. In the database that is a later move on its board.
  const isPlayedOnFrom = save !== undefined && current.help.includes("undo");
  return {
    ...board,
    gameId: stored.id,
    current,
    others,
    head: eventCount,
    cursor,
    seed,
    player,
    pointers,
    order,
    isSave: save !== undefined,
    playedAt: stored.leftAt,
    movedOrder: isPlayedOnFrom ? order + 1 : stored.playedOrder,
    slot: pointers[0]?.slot ?? (place === undefined ? undefined : { place }),
    seats: seatsNamedIn(stored),
    isFromFile: stored.isBorrowed,
    hasLocalMoves: stored.isMovedIn,
    summary: status === undefined ? undefined : { status, isOver, eventCount, cost },
    // A game is not refused for the sake of its ghost.
    rival: stored.rival && (yield* readingLog(stored.rival)),
  };
}
