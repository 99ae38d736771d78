// An arcade, as its author writes it.

import * as t from "io-ts";
import { calendarDateCodec } from "../../core/arcade/address.js";
import {
  BOARD_KEY,
  firstAmbiguousWord,
  type PropertiesByChoice,
} from "../../core/arcade/presets.js";
import {
  accepting,
  aFunction,
  anObject,
  decode,
  list,
  object,
  text,
} from "../../core/game/codec.js";
import type { Codec } from "../../core/game/codec.js";
import type { GameTypes } from "../../core/game/game.js";
import { assertValid, quoted } from "../../core/game/problem.js";
import type { ArcadeMessages } from "./messages.js";

export interface ArcadeGame {
  /** The tag that `defineElement` gave the game. */
  readonly tag: string;
  /** The game's name in addresses and records. By default, the `name` in its rules. */
  readonly name?: string;
  /** Fetches the code that defines the tag, when the game is first chosen. It needs `name`. */
  readonly load?: () => Promise<unknown>;
  /** What the page calls the game. By default, the `name` among its element's messages. */
  readonly title?: string;
  /** The URL of a picture for the gallery, where it is cropped to 3 by 2. */
  readonly picture?: string;
  /** The boards of the course, by id and easiest first. Each is some options, or `{ setup }` for a hand-made level. */
  readonly presets?: PropertiesByChoice;
  /** Choices that go with every preset. Each dial has words, and each word sets some options. */
  readonly dials?: Readonly<Record<string, PropertiesByChoice>>;
  /** The id of the preset that a newcomer gets. By default, the first. */
  readonly first?: string;
  /** The id of the preset that deals the daily board, several that take turns, or `false` for none. By default, `first`. */
  readonly daily?: string | readonly string[] | false;
  readonly added?: Readonly<Record<string, string>>;
  /** The game's own words for how it ended, from its last snapshot. */
  result?(snapshot: GameTypes["snapshot"]): string | undefined;
  /** What a shared result shows, in the place of the squares. */
  share?(snapshot: GameTypes["snapshot"]): string | undefined;
  /** Checkboxes for the view's own settings: by its label, the setting and the value that each turns on. */
  readonly checkboxes?: Readonly<Record<string, readonly [string, string | boolean]>>;
  /** The page's text while this game is on it. */
  readonly messages?: ArcadeMessages;
  /** The URLs of the game's own script, and of one with all its chunks that is safe to inline, if the site has those. */
  readonly embed?: { readonly script?: string; readonly standalone?: string };
}

export interface ArcadeDefinition {
  readonly title: string;
  readonly games: readonly ArcadeGame[];
  /** The URL of a picture to go beside the title. */
  readonly icon?: string;
  readonly messages?: ArcadeMessages;
  /** The address to which shared links lead. By default, that of the page, unless it is a file on a disk. */
  readonly url?: string;
  /** The URL of a [room server](online.md), which gives each game Play a friend. It may be a path on the page's own site. */
  readonly rooms?: string;
  /** Names this arcade's records, and is the namespace of its games' history. By default, it is made of the tag and the page's path. */
  readonly storageKey?: string;
}

const tagNameCodec = accepting(
  'a name in lower case with a hyphen, such as "my-game"',
  (value): value is string =>
    typeof value === "string" && /^[a-z][a-z\d_.]*-[a-z\d_.-]*$/.test(value),
);

const absoluteUrlCodec = accepting(
  'a whole address, such as "https://example.org/game/"',
  (value): value is string => typeof value === "string" && URL.canParse(value),
);

const roomsUrlCodec = accepting(
  'the address of a room server, such as "https://rooms.example.org" or "/rooms"',
  (value): value is string =>
    text.is(value) && /^(https?:\/)?\/[^?#\s]*$/.test(value) && URL.canParse(value, "http://host"),
);

const recordCodec = <A>(item: Codec<A>): Codec<Record<string, A>> =>
  t.record(t.string, item, anObject.name);

const dailyPresetIdsCodec = accepting(
  "the id of a preset, a list of them, or false",
  (value): value is unknown => value === false || text.is(value) || t.array(text).is(value),
);

const arcadeGameCodec = object(
  { tag: tagNameCodec },
  {
    name: text,
    load: aFunction,
    title: text,
    picture: text,
    presets: recordCodec(anObject),
    dials: recordCodec(recordCodec(anObject)),
    first: text,
    daily: dailyPresetIdsCodec,
    added: recordCodec(calendarDateCodec),
    result: aFunction,
    share: aFunction,
    checkboxes: recordCodec(list(t.unknown, 2, 2)),
    messages: anObject,
    embed: object({}, { script: text, standalone: text }),
  },
);

const arcadeDefinitionCodec = object(
  { tag: tagNameCodec, title: text, games: list(arcadeGameCodec, 1, 100) },
  { icon: text, url: absoluteUrlCodec, messages: anObject, storageKey: text, rooms: roomsUrlCodec },
);

/** Plain JavaScript has no compiler to catch a mistake, so a bad definition throws here, by name. */
export const assertDefinition = (tag: string, definition: ArcadeDefinition): void => {
  assertValid(decode(arcadeDefinitionCodec, "", { ...definition, tag }));
  definition.games.forEach(({ name, load, dials = {} }, index) => {
    if (load && name === undefined) {
      throw new TypeError(`games[${index}].load needs name too, but name is missing.`);
    }
    if (BOARD_KEY in dials)
      throw new TypeError(`games[${index}].dials.${BOARD_KEY} needs another name.`);
  });
};

export const assertDistinctGameNames = (names: readonly string[]): void => {
  const unclear = firstAmbiguousWord(names);
  if (unclear !== undefined) {
    throw new TypeError(
      `games needs a name of its own for each game, but ${quoted(unclear)} is not one.`,
    );
  }
};
