// What the page makes of the recording in a link.

import { exists, isLeft, right } from "fp-ts/Either";
import * as t from "io-ts";
import { rulesFor } from "../game/edition.js";
import { isEnd, isSameSetup, type GameTypes, type Solve } from "../game/game.js";
import { refuse, type Result } from "../game/problem.js";
import type { Work } from "../game/work.js";
import { parsingText } from "../log/file.js";
import { outcomeAt, type Outcome } from "../log/outcome.js";
import { decodingRecording } from "../log/recording.js";
import { replaying } from "../log/replay.js";
import { dailyPreset, dateOfSeed } from "./days.js";
import { dealingPreset, fits, isFittedToPar, type AnyGame, type AnyRecording } from "./loaded.js";
import { findGame, type Catalogue, type Listing, type Preset } from "./presets.js";

/** What the page shows of the game in a link, worked out once. */
export interface LinkedGame {
  readonly game: string;
  readonly recording: AnyRecording;
  /** Made once, since an element opens each new object that it is given. */
  readonly board: AnyRecording;
  readonly outcome: Outcome & { readonly words?: string };
  /** The date whose daily board this is, if it is one. */
  readonly daily?: string;
  /** The preset that deals this board, once one has been found. */
  readonly preset?: Preset;
}

export const signed = (recording: AnyRecording, player: string): AnyRecording => ({
  ...recording,
  player: player || undefined,
});

/** The board alone, with nothing played on it, and so no player. */
export const boardOf = (recording: AnyRecording): AnyRecording => ({
  ...recording,
  events: [],
  player: undefined,
  assisted: undefined,
  rewinds: undefined,
  checks: undefined,
});

function* asItIs(json: unknown): Work<Result<unknown>> {
  yield;
  return right(json);
}

const isOf = (game: AnyGame, preset: Preset, recording: AnyRecording): boolean =>
  (!game.reply || preset.values.opponent === recording.opponent) && fits(game, preset, recording);

/** A link is read in two stages, since its game's code may have to be fetched between them. */
export const parsingLink = (text: string): Work<Result<unknown>> =>
  parsingText(text, asItIs, () => refuse("unreadable", "This link holds no recording."));

const named = t.type({ game: t.string });

/** The game that a link's recording names, unless the arcade lists its rules under the name in the address too, or only there. */
export const gameOfLink = (games: Catalogue, json: unknown, inAddress?: string): Listing => {
  const addressed = findGame(games, inAddress);
  const recorded = named.is(json) ? findGame(games, json.game) : undefined;
  return recorded && recorded.tag !== addressed?.tag ? recorded : (addressed ?? games[0]);
};

export function* readingLink(
  listing: Listing,
  game: AnyGame,
  json: unknown,
): Work<Result<LinkedGame>> {
  const read = yield* decodingRecording(game, json);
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
    daily: preset && isOf(game, preset, recording) ? date : undefined,
  });
}

/** The presets that may have dealt a link's board. */
export function* findingCandidates(
  { presets }: Listing,
  game: AnyGame,
  recording: AnyRecording,
): Work<readonly Preset[]> {
  const candidates: Preset[] = [];
  for (const preset of presets) {
    if (isOf(game, preset, recording)) candidates.push(preset);
    yield;
  }
  return candidates;
}

/** Presets that differ only in how they fit a board to its par are told apart by dealing it in full. */
export function* choosingPreset(
  game: AnyGame,
  solve: Solve<GameTypes> | undefined,
  candidates: readonly Preset[],
  { setup, seed }: AnyRecording,
): Work<Preset | undefined> {
  const isBoard = exists((dealt: AnyRecording) => isSameSetup(game, dealt.setup, setup));
  for (const preset of candidates) {
    if (!isFittedToPar(game, preset)) return preset;
    if (isBoard(yield* dealingPreset(game, solve, preset, seed))) return preset;
  }
  return undefined;
}
