// The recording that goes into a link. For one that comes out, this works out its result and the preset or date that it belongs to.

import { exists, isLeft, right } from "fp-ts/Either";
import * as t from "io-ts";
import { GAME } from "../game/definition.js";
import { sameJson } from "../game/equality.js";
import { isEndState, type GameTypes, type Solve } from "../game/game.js";
import { refuse, type Result } from "../game/problem.js";
import type { Work } from "../game/work.js";
import { hashOf } from "../log/checks.js";
import { parseJsonOrOtherText } from "../log/file.js";
import { outcomeAt, type Outcome } from "../log/outcome.js";
import { decodeRecordingInSlices } from "../log/recording.js";
import { toCheckableLog } from "../log/replay.js";
import { seatsNamedIn } from "../log/seats.js";
import { truncate } from "../log/timeline.js";
import { recordingOf } from "../log/tree-file.js";
import type { Tree } from "../log/tree.js";
import { replayToCheckedEnd } from "./checked-end.js";
import { dailyPreset, dateOfSeed } from "./days.js";
import {
  dealPresetBoard,
  presetDealsBoard,
  presetHasSeatsOf,
  isFittedToPar,
  type AnyGame,
  type AnyRecording,
} from "./loaded-game.js";
import { findListing, type Catalogue, type GameListing, type Preset } from "./presets.js";

/** What the page shows of the game in a link, worked out once. */
export interface LinkDetails {
  readonly game: string;
  readonly recording: AnyRecording;
  /**
   * The recording without its moves. It is kept here because an element reopens its `recording`
   * whenever that is a new object.
   */
  readonly board: AnyRecording;
  readonly outcome: Outcome & { readonly words?: string };
  /** The date whose daily board this is, if it is one. */
  readonly daily?: string;
  /** The preset that deals this board, once one has been found. */
  readonly preset?: Preset;
}

/** A recording of the same board, with no moves and no player. */
export const boardOnlyRecording = (recording: AnyRecording): AnyRecording => ({
  ...recording,
  events: [],
  player: undefined,
  assisted: undefined,
  rewinds: undefined,
  checks: undefined,
});

/**
 * A file has many checks, to show where a replay goes another way. A link must be short, so it has
 * one at its end, to show that it does.
 */
const checksForLink = (at: number, snapshot: object): AnyRecording["checks"] => [
  { at, hash: hashOf(snapshot) },
];

/** What the page's links and records hold of a game, or of only its board. */
export const recordingToPack = (
  tree: Tree,
  player?: string,
  part: "game" | "board" = "game",
): AnyRecording => {
  const isBoard = part === "board";
  const { game, length, end } = isBoard ? truncate(tree.timeline, 0) : tree.timeline;
  return {
    ...(isBoard ? boardOnlyRecording(recordingOf(tree)) : recordingOf(tree)),
    player: player || undefined,
    checks: checksForLink(length, game.snapshot(end.state)),
  };
};

const hasRules = (recording: object): recording is AnyRecording & { readonly [GAME]: AnyGame } =>
  GAME in recording;

/** Adds a check to a recording that came from an element. It is replayed, since a host may have changed it. */
export const withLinkCheck = (recording: object): object => {
  if (!hasRules(recording)) return recording;
  const { length, snapshotAt } = toCheckableLog(recording[GAME], recording);
  return { ...recording, checks: checksForLink(length, snapshotAt(length)) };
};

function* passJsonThrough(json: unknown): Work<Result<unknown>> {
  yield;
  return right(json);
}

const recordingMatchesPreset = (game: AnyGame, preset: Preset, recording: AnyRecording): boolean =>
  presetHasSeatsOf(game, preset, recording) && presetDealsBoard(game, preset, recording);

/**
 * The first half of reading a link. The game's code may have to be fetched before `readLinkDetails` can do
 * the rest.
 */
export const parseLinkJson = (text: string): Work<Result<unknown>> =>
  parseJsonOrOtherText(text, passJsonThrough, () =>
    refuse("unreadable", "This link holds no recording."),
  );

const gameNameCodec = t.type({ game: t.string });

/**
 * Chooses the game that opens a link: normally the one that the recording names. The one in the
 * address is used if the arcade lists the same element under both names, or does not list the
 * recording's name.
 */
export const listingForLink = (
  games: Catalogue,
  json: unknown,
  inAddress?: string,
): GameListing => {
  const addressed = findListing(games, inAddress);
  const recorded = gameNameCodec.is(json) ? findListing(games, json.game) : undefined;
  return recorded && recorded.tag !== addressed?.tag ? recorded : (addressed ?? games[0]);
};

const PLAYS_DIFFERENTLY = refuse(
  "check-failed",
  "The game in this link plays differently here than it did when the link was made, so it cannot be shown.",
);

export function* readLinkDetails(
  listing: GameListing,
  game: AnyGame,
  json: unknown,
): Work<Result<LinkDetails>> {
  const read = yield* decodeRecordingInSlices(game, json);
  if (isLeft(read)) return read;
  const recording = read.right;
  const verified = yield* replayToCheckedEnd(game, recording);
  if (isLeft(verified)) return PLAYS_DIFFERENTLY;
  const { rules, end } = verified.right;
  const words = isEndState(rules, end.state)
    ? rules.withMath(() => listing.result?.(rules.snapshot(end.state)))
    : undefined;
  const date = dateOfSeed(listing.name, recording.seed);
  const preset = date === undefined ? undefined : dailyPreset(listing, date);
  return right({
    game: listing.name,
    recording,
    board: boardOnlyRecording(recording),
    outcome: {
      ...outcomeAt({ game: rules, setup: recording.setup }, end, seatsNamedIn(recording)),
      words,
    },
    daily: preset && recordingMatchesPreset(game, preset, recording) ? date : undefined,
  });
}

/** The presets that may have dealt a link's board. */
export function* findCandidatePresets(
  { presets }: GameListing,
  game: AnyGame,
  recording: AnyRecording,
): Work<readonly Preset[]> {
  const candidates: Preset[] = [];
  for (const preset of presets) {
    if (recordingMatchesPreset(game, preset, recording)) candidates.push(preset);
    yield;
  }
  return candidates;
}

/**
 * Picks the candidate that dealt the board. Some presets differ only in a limit that depends on par,
 * and to tell those apart each is dealt in full, with the solver.
 */
export function* findPresetThatDealt(
  game: AnyGame,
  solve: Solve<GameTypes> | undefined,
  candidates: readonly Preset[],
  { setup, seed }: AnyRecording,
): Work<Preset | undefined> {
  const isBoard = exists((dealt: AnyRecording) => sameJson(dealt.setup, setup));
  for (const preset of candidates) {
    if (!isFittedToPar(game, preset)) return preset;
    if (isBoard(yield* dealPresetBoard(game, solve, preset, seed))) return preset;
  }
  return undefined;
}
