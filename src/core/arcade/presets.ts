// The games that an arcade lists, and the presets that each can be played with.

import type { GameTypes } from "../game/game.js";
import { quoted } from "../game/problem.js";

/** Properties of a game's element: its options, and perhaps some of its settings. */
export type ElementProperties = Readonly<Record<string, unknown>>;

/** The boards of a game, or the settings of one dial. Each has a word as its id, and the values that it sets. */
export type PropertiesByChoice = Readonly<Record<string, ElementProperties>>;

/**
 * What the player has chosen: the id of a board under the key `BOARD_KEY`, and the word for each dial
 * under its name.
 */
export type DialChoices = Readonly<Record<string, string>>;

export const BOARD_KEY = "preset";

/**
 * A board together with a setting for each dial that applies to it. A dial is a choice, such as speed,
 * that goes with any board.
 */
export interface Preset {
  readonly game: string;
  /** Its words, joined by hyphens. Addresses, autosaves and records name a preset by this. */
  readonly id: string;
  readonly words: DialChoices;
  readonly values: ElementProperties;
}

/** An author's function that describes a finished game, in place of the page's standard text. */
export type ResultDescriber = (snapshot: GameTypes["snapshot"]) => string | undefined;

/** All that is known of a game before its code has been loaded. */
export interface GameListing {
  /** Its name in addresses and records. */
  readonly name: string;
  /** The tag of its element. Two listings may have the same one. */
  readonly tag: string;
  /** In the order of the course. */
  readonly boards: PropertiesByChoice;
  readonly dials: Readonly<Record<string, PropertiesByChoice>>;
  readonly presets: readonly Preset[];
  /** The preset that a newcomer gets. */
  readonly first: Preset;
  /** The presets that take turns to deal the daily board. With none, there is no daily board. */
  readonly daily: readonly Preset[];
  /** By the id of a board: the first date on which it takes its turn. Any other always has. */
  readonly added: Readonly<Record<string, string>>;
  readonly result?: ResultDescriber;
  readonly share?: ResultDescriber;
}

export type Catalogue = readonly [GameListing, ...GameListing[]];

/**
 * Normalises a word from an address: lower case, without punctuation that a chat program has left at
 * either end.
 */
export const normaliseWord = (word: string): string =>
  /[\p{L}\p{N}](.*[\p{L}\p{N}\p{M}])?/su.exec(word)?.[0].toLowerCase() ?? "";

const isSameWord = (a: string, b: string): boolean =>
  a === b || normaliseWord(a) === normaliseWord(b);

export const findListing = (games: Catalogue, name = ""): GameListing | undefined =>
  games.find((game) => isSameWord(game.name, name));

export const findPreset = (
  { presets }: Pick<GameListing, "presets">,
  id = "",
): Preset | undefined =>
  presets.find((preset) => preset.id === id) ?? presets.find((preset) => isSameWord(preset.id, id));

/** A dial does not apply to a board that already sets every option that the dial would set. */
const dialAppliesToBoard = (board: ElementProperties, dial: PropertiesByChoice): boolean =>
  Object.values(dial).some((values) => Object.keys(values).some((name) => !(name in board)));

const allPresetCombinations = (
  game: string,
  boards: PropertiesByChoice,
  dials: GameListing["dials"],
): readonly Preset[] =>
  Object.entries(boards).flatMap(([board, values]) =>
    Object.entries(dials)
      .filter(([, dial]) => dialAppliesToBoard(values, dial))
      .reduce(
        (presets: readonly Preset[], [name, dial]) =>
          presets.flatMap((preset) =>
            Object.entries(dial).map(([word, more]) => ({
              game,
              id: `${preset.id}-${word}`,
              words: { ...preset.words, [name]: word },
              values: { ...preset.values, ...more },
            })),
          ),
        [{ game, id: board, words: { [BOARD_KEY]: board }, values }],
      ),
  );

/** The preset with these words. If a stored word no longer exists, the first choice on its dial is used. */
export const presetForChoices = (game: GameListing, words: DialChoices): Preset => {
  const choicesOf = (dial: string): PropertiesByChoice =>
    (dial === BOARD_KEY ? game.boards : game.dials[dial]) ?? {};
  const isChosen = ([dial, word]: readonly [string, string]): boolean =>
    words[dial] === word || !Object.hasOwn(choicesOf(dial), words[dial] ?? "");
  return game.presets.find((preset) => Object.entries(preset.words).every(isChosen)) ?? game.first;
};

/** The first word that, once normalised for an address, is empty or the same as an earlier one. */
export const firstAmbiguousWord = (words: readonly string[]): string | undefined => {
  const seen = new Set([""]);
  return words.find((word) => seen.size === seen.add(normaliseWord(word)).size);
};

/** The members of a game in `defineArcade` that say what can be played. */
export interface ListingDefinition extends Pick<GameListing, "tag" | "result" | "share"> {
  readonly presets?: PropertiesByChoice;
  readonly dials?: GameListing["dials"];
  readonly first?: string;
  readonly daily?: string | readonly string[] | false;
  readonly added?: GameListing["added"];
}

/**
 * Lists every preset of a game. A bad member throws a `TypeError`, whose message refers to the game as
 * `place`.
 */
export const buildListing = (
  name: string,
  offered: ListingDefinition,
  place = name,
): GameListing => {
  const { presets: boards = { standard: {} }, dials = {}, added = {}, result, share } = offered;
  const presets = allPresetCombinations(name, boards, dials);
  const unclear = firstAmbiguousWord(presets.map(({ id }) => id));
  if (unclear !== undefined) {
    throw new TypeError(
      `${place}.presets needs another id for ${quoted(unclear)}: an address ignores letter case and punctuation at the ends.`,
    );
  }
  const named = (member: string, id: string | undefined): Preset => {
    const preset = presets.find(
      (each) => id === undefined || each.id === id || each.words[BOARD_KEY] === id,
    );
    if (preset) return preset;
    throw new TypeError(
      id === undefined
        ? `${place}.presets must have at least one preset.`
        : `${place}.${member} must be the id of a preset, but there is no ${quoted(id)}.`,
    );
  };
  const first = named("first", offered.first);
  // A hand-made level is the same on every date, so the levels of a pack take turns.
  const { daily = "setup" in first.values ? Object.keys(boards) : first.id } = offered;
  const dailies = daily === false ? [] : [daily].flat().map((id) => named("daily", id));
  const unknown = Object.keys(added).find((id) => !Object.hasOwn(boards, id));
  if (unknown !== undefined)
    throw new TypeError(`${place}.added must name presets, but there is no ${quoted(unknown)}.`);
  const { tag } = offered;
  return { name, tag, boards, dials, presets, first, daily: dailies, added, result, share };
};
