// Reads the recording in a link, and works out its result and the preset or date that it belongs to.

import { exists, isLeft, right } from "fp-ts/Either";
import * as t from "io-ts";
import { rulesFor } from "../game/edition.js";
import { isEnd, isSameSetup, type GameTypes, type Solve } from "../game/game.js";
import { refuse, type Result } from "../game/problem.js";
import type { Work } from "../game/work.js";
import { parsingText } from "../log/file.js";
import { outcomeAt, type Outcome } from "../log/outcome.js";
import { decodeRecordingInSlices } from "../log/recording.js";
import { replaying } from "../log/replay.js";
import { dailyPreset, dateOfSeed } from "./days.js";
import {
  dealPresetBoard,
  presetDealsBoard,
  isFittedToPar,
  type AnyGame,
  type AnyRecording,
} from "./loaded-game.js";
import { findGame, type Catalogue, type Listing, type Preset } from "./presets.js";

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

export const withPlayer = (recording: AnyRecording, player: string): AnyRecording => ({
  ...recording,
  player: player || undefined,
});

/** A recording of the same board, with no moves and no player. */
export const boardOf = (recording: AnyRecording): AnyRecording => ({
  ...recording,
  events: [],
  player: undefined,
  assisted: undefined,
  rewinds: undefined,
  checks: undefined,
});

function* keepJsonAsItIs(json: unknown): Work<Result<unknown>> {
  yield;
  return right(json);
}

const isFromPreset = (game: AnyGame, preset: Preset, recording: AnyRecording): boolean =>
  (!game.reply || preset.values.opponent === recording.opponent) &&
  presetDealsBoard(game, preset, recording);

/**
 * The first half of reading a link. The game's code may have to be fetched before `readLinkDetails` can do
 * the rest.
 */
export const parseLink = (text: string): Work<Result<unknown>> =>
  parsingText(text, keepJsonAsItIs, () => refuse("unreadable", "This link holds no recording."));

const hasGameName = t.type({ game: t.string });

/**
 * Chooses the game that opens a link: normally the one that the recording names. The one in the
 * address is used if the arcade lists the same element under both names, or does not list the
 * recording's name.
 */
export const gameOfLink = (games: Catalogue, json: unknown, inAddress?: string): Listing => {
  const addressed = findGame(games, inAddress);
  const recorded = hasGameName.is(json) ? findGame(games, json.game) : undefined;
  return recorded && recorded.tag !== addressed?.tag ? recorded : (addressed ?? games[0]);
};

export function* readLinkDetails(
  listing: Listing,
  game: AnyGame,
  json: unknown,
): Work<Result<LinkDetails>> {
  const read = yield* decodeRecordingInSlices(game, json);
  if (isLeft(read)) return read;
  const recording = read.right;
  const rules = rulesFor(game, recording);
  const end = yield* replaying(rules, recording);
  const words = isEnd(rules, end.state) ? listing.result?.(rules.snapshot(end.state)) : undefined;
  const date = dateOfSeed(listing.name, recording.seed);
  const preset = date === undefined ? undefined : dailyPreset(listing, date);
  return right({
    game: listing.name,
    recording,
    board: boardOf(recording),
    outcome: { ...outcomeAt({ game: rules, setup: recording.setup }, end), words },
    daily: preset && isFromPreset(game, preset, recording) ? date : undefined,
  });
}

/** The presets that may have dealt a link's board. */
export function* findCandidatePresets(
  { presets }: Listing,
  game: AnyGame,
  recording: AnyRecording,
): Work<readonly Preset[]> {
  const candidates: Preset[] = [];
  for (const preset of presets) {
    if (isFromPreset(game, preset, recording)) candidates.push(preset);
    yield;
  }
  return candidates;
}

/**
 * Picks the candidate that dealt the board. Some presets differ only in a limit that depends on par,
 * and to tell those apart each is dealt in full, with the solver.
 */
export function* choosePreset(
  game: AnyGame,
  solve: Solve<GameTypes> | undefined,
  candidates: readonly Preset[],
  { setup, seed }: AnyRecording,
): Work<Preset | undefined> {
  const isBoard = exists((dealt: AnyRecording) => isSameSetup(game, dealt.setup, setup));
  for (const preset of candidates) {
    if (!isFittedToPar(game, preset)) return preset;
    if (isBoard(yield* dealPresetBoard(game, solve, preset, seed))) return preset;
  }
  return undefined;
}
