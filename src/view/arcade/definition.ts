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

/** One game of an arcade. It needs only its `tag`. */
export interface ArcadeGame {
  /**
   * The tag that you gave to `defineElement`.
   * @example
   * tag: "dice-game"
   */
  readonly tag: string;
  /**
   * The game's name in addresses and records.
   * @defaultValue The `name` in its rules.
   * @example
   * name: "dice"
   */
  readonly name?: string;
  /**
   * Fetches the game's code when a player first chooses the game. It needs `name`.
   * @defaultValue The page imports the game itself.
   * @example
   * load: () => import("./element.js")
   */
  readonly load?: () => Promise<unknown>;
  /**
   * What the page calls the game.
   * @defaultValue The `name` among its element's messages or, until that has loaded, its `name`
   * here with a capital.
   * @example
   * title: "Lucky dice"
   */
  readonly title?: string;
  /**
   * The URL of a picture for the gallery, where it is cropped to 3 by 2.
   * @defaultValue The card shows the first letter of the title.
   * @example
   * picture: "dice.png"
   */
  readonly picture?: string;
  /**
   * The game's boards, by id and easiest first. Each sets some of the game's options, the
   * element's settings or a `seed`. One with `setup` is a hand-made level, for which `deal` is
   * not called. Addresses and records hold the ids, so do not change what an id deals once
   * players have it.
   * @defaultValue One preset, `standard`, with the default options.
   * @example
   * presets: { first: { setup: { goal: 5 } }, easy: { least: 5 }, lucky: { least: 50, seed: "horseshoe" } }
   */
  readonly presets?: PropertiesByChoice;
  /**
   * Choices that go with every preset. Each dial is a list of words on the page, and the chosen
   * word sets its options over the preset's own. The id of the result joins the words with
   * hyphens, as in `easy-brisk`.
   * @defaultValue None.
   * @example
   * dials: { speed: { gentle: { tickMs: 170 }, brisk: { tickMs: 70 } } }
   */
  readonly dials?: Readonly<Record<string, PropertiesByChoice>>;
  /**
   * The id of the preset that a newcomer gets.
   * @defaultValue The first preset.
   * @example
   * first: "easy"
   */
  readonly first?: string;
  /**
   * The id of the preset that deals the daily board, from the seed `<name>-<date>`. The ids in a
   * list take turns by date, and `false` gives no daily board.
   * @defaultValue `first` or, if that has a `setup`, all the presets in turn.
   * @example
   * daily: ["easy", "hard"]
   */
  readonly daily?: string | readonly string[] | false;
  /**
   * By a board's id, the first date on which it takes its turn as the daily board. Give one when
   * you add a level, so that earlier dates keep the boards that they had.
   * @defaultValue Every board takes its turn on all dates.
   * @example
   * added: { hard: "2027-03-01" }
   */
  readonly added?: Readonly<Record<string, string>>;
  /**
   * Gives the game's own words for how it ended, from its last snapshot, or `undefined` for the
   * standard text. Up to 1,000 characters are stored with the result. In TypeScript, annotate
   * `snapshot` with your game's type.
   * @defaultValue The message `result`.
   * @example
   * result: (snapshot: Snapshot) => `Solved in ${snapshot.guesses.length} guesses`
   */
  result?(snapshot: GameTypes["snapshot"]): string | undefined;
  /**
   * Gives a text for a shared result, such as a grid of emoji, or `undefined` for the standard
   * text. It replaces the squares of a daily result, and goes before the link of any other game.
   * Up to 1,000 characters are kept.
   * @defaultValue The standard text.
   * @example
   * share: (snapshot: Snapshot) => "🎲".repeat(snapshot.rolls)
   */
  share?(snapshot: GameTypes["snapshot"]): string | undefined;
  /**
   * Checkboxes for the view's own `settings`. By its label, each has a setting and the value that
   * it turns on. The page remembers every such setting, with or without a checkbox.
   * @defaultValue None.
   * @example
   * checkboxes: { "Large faces": ["faces", "large"] }
   */
  readonly checkboxes?: Readonly<Record<string, readonly [string, string | boolean]>>;
  /**
   * The page's text while this game is on it. It takes precedence over the arcade's `messages`.
   * @defaultValue The arcade's text.
   * @example
   * messages: { aim: "Land on the goal.", moves: (count) => `${count} rolls` }
   */
  readonly messages?: ArcadeMessages;
  /**
   * The URLs of a `script` that defines the tag, and of a `standalone` one that has all its
   * chunks and is safe to inline. With them, Embed this game also offers a script tag and an HTML
   * file.
   * @defaultValue It offers only a frame.
   * @example
   * embed: { script: "dice.js", standalone: "dice.standalone.js" }
   */
  readonly embed?: { readonly script?: string; readonly standalone?: string };
}

/** An arcade, as you give it to {@link defineArcade}. */
export interface ArcadeDefinition {
  /**
   * The name of the site.
   * @example
   * title: "On a roll"
   */
  readonly title: string;
  /**
   * From 1 to 100 games. With several, the bare address opens a gallery, in which the first two
   * have larger cards.
   * @example
   * games: [{ tag: "dice-game" }, { tag: "card-game" }]
   */
  readonly games: readonly ArcadeGame[];
  /**
   * The URL of a picture to go beside the title.
   * @defaultValue No picture.
   * @example
   * icon: "icon.svg"
   */
  readonly icon?: string;
  /**
   * Replaces any of the page's text.
   * @defaultValue The standard text, in English.
   * @example
   * messages: { locale: "de", daily: "Täglich" }
   */
  readonly messages?: ArcadeMessages;
  /**
   * The whole address to which shared links lead.
   * @defaultValue The page's own address. A page that is opened from a disk then offers no links.
   * @example
   * url: "https://example.org/dice/"
   */
  readonly url?: string;
  /**
   * The URL of a room server, which may be a path on the page's own site. With it, the page
   * offers Play a friend. The guide to online play shows how to run one.
   * @defaultValue No online play.
   * @example
   * rooms: "https://rooms.example.org"
   */
  readonly rooms?: string;
  /**
   * The name under which this arcade keeps its records and its games' history. Give one if the
   * page's path may change, as on a game portal. No other arcade on the origin may have the same
   * key.
   * @defaultValue `arcade:<tag>:<path>`, with no `index.html` at the end of the path.
   * @example
   * storageKey: "on-a-roll-7f3k"
   */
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
