// The element's documented attributes, other than a game's own options. They are all listed here,
// whichever feature reads them, because an element must observe them before any feature has loaded.

import { isRight, map, right } from "fp-ts/Either";
import * as t from "io-ts";
import * as A from "../game/attributes.js";
import { accepting, alternatives, checked, decode, oneOf, text } from "../game/codec.js";
import { OPPONENT_LEVELS, type Game } from "../game/game.js";
import { assertValid, refuse, type Problem, type Result } from "../game/problem.js";
import { seatsCodec, seatsNamedIn, type Seats } from "../log/seats.js";
import type { ElementDeclaration } from "./declaration.js";

/** Every game takes every word, even for a feature that it lacks, so that one list serves a whole page. */
const CONTROL_NAMES = [
  "new",
  "restart",
  "undo",
  "save",
  "history",
  "files",
  "sound",
  "hint",
  "autopilot",
  "race",
  "report",
  "all",
];

const splitWords = (words: string): readonly string[] =>
  words.toLowerCase().match(/[^\s,]+/g) ?? [];

const validateControls = (controls: string): Result<string> => {
  const unknown = splitWords(controls).filter((word) => !CONTROL_NAMES.includes(word));
  const refusal = `controls must be a list of any of ${alternatives(CONTROL_NAMES)}, but not ${alternatives(unknown)}.`;
  return unknown[0] ? refuse("invalid", refusal) : right(controls);
};

export const sharedAttributes = {
  /**
   * The seed of the first deal. Without it, and after New, the deal is random.
   * @example
   * seed: "monday"
   */
  seed: A.textAttribute,
  /**
   * The player's name, shown in the title and written into recordings.
   * @example
   * player: "Ada"
   */
  player: A.textAttribute,
  /**
   * The URL of a file to open.
   * @example
   * src: "game.json"
   */
  src: A.plainAttribute(text),
  /** Stops the player's input and the clock, hides the pad, and opens a recording at its start. Methods still work. */
  readonly: A.flagAttribute,
  /**
   * The controls that the player is offered: any of `new restart undo save history files sound
   * hint autopilot race report`, or `all`. An empty value offers none. By default, all but
   * `files` and `report` are offered.
   * @example
   * controls: "new undo"
   */
  controls: A.listAttribute(checked(text, validateControls)),
  /**
   * Names this element's save, and the game that it resumes. By default it is made of the tag,
   * the page's path and the element's id.
   * @example
   * storageKey: "level-1"
   */
  storageKey: A.textAttribute,
  /** Keeps every game in the browser's storage, and resumes the last one on the next visit. */
  autosave: A.flagAttribute,
  /** Turns short sounds on. The attribute follows the menu's button. */
  sound: A.flagAttribute,
};

/** Only a game with a clock has these as attributes. */
export const clockAttributes = {
  /**
   * With `manual`, the host page dispatches the ticks. The game then does not draw between ticks,
   * or pause when it loses the focus. SnakePit ignores ticks until it has been sent `{ type: "start" }`.
   */
  clock: A.choiceAttribute("auto", "manual"),
};

/** Only a game with a score has these. */
const raceAttributes = {
  ghost: A.plainAttribute(t.unknown),
};

/** Only a game with a clock and a solver has these. */
export const autopilotAttributes = {
  /**
   * Lets the solver play once the game is started. The attribute follows the Autopilot button,
   * and is removed when the player makes a move.
   */
  autopilot: A.flagAttribute,
};

const decodeSeats = (seats: string): Result<Seats> =>
  decode(seatsCodec, "seats", splitWords(seats));

/** Only a game for several has these, and only if it has `moves` or `chooseMove`. */
export const opponentAttributes = {
  /**
   * Who plays each seat, in order: `human`, or the computer at the level `easy`, `normal` or
   * `hard`. People play any seats that are not listed.
   * @example
   * seats: "human easy hard"
   */
  seats: A.keywordAttribute(checked(text, (seats) => map(() => seats)(decodeSeats(seats)))),
  /**
   * The computer's level in a game against one person. `opponent="hard"` is short for
   * `seats="human hard"`.
   */
  opponent: A.keywordAttribute(oneOf(OPPONENT_LEVELS)),
};

const ROOM_URL = /^https?:\/\/[^/?#\s]+(\/[^?#\s]*)?\/[\w-]{1,64}$/;

const roomUrlCodec = accepting(
  'the address of a room server and a code of up to 64 letters, digits, "-" or "_", as in "https://rooms.example.org/k3v9q2xw7bm4"',
  (value): value is string => text.is(value) && ROOM_URL.test(value) && URL.canParse(value),
);

/** Only a game for several, or one with a score, has these. */
export const roomAttributes = {
  /**
   * Plays online, in the room at this URL. That is a room server's address, a slash, and a code
   * of up to 64 letters, digits, `-` or `_`.
   * @example
   * room: "https://rooms.example.org/k3v9q2xw7bm4"
   */
  room: A.plainAttribute(roomUrlCodec),
};

/** A view may have a setting of its own that is called `room`, but that is never a URL. */
export const roomOf = ({ room }: Settings): string | undefined =>
  room !== undefined && ROOM_URL.test(room) ? room : undefined;

export const isPlayableInRooms = (game: Game): boolean =>
  Boolean(game.turn ?? game.score) && !("room" in game.attributes);

/** An attribute is reserved only in a game that has its feature. */
export const settingCodecsFor = (
  game: Game,
  { loadSolver, chooseMove }: Pick<ElementDeclaration, "loadSolver" | "chooseMove">,
): A.AttributeCodecs => ({
  ...sharedAttributes,
  ...(game.clock && clockAttributes),
  ...(game.score && raceAttributes),
  ...(game.clock && loadSolver && autopilotAttributes),
  ...(game.turn && (game.moves ?? chooseMove) && opponentAttributes),
  ...(isPlayableInRooms(game) && roomAttributes),
});

const builtInAttributes = {
  ...sharedAttributes,
  ...clockAttributes,
  ...raceAttributes,
  ...autopilotAttributes,
  ...opponentAttributes,
  ...roomAttributes,
};

/** A game that lacks one of the built-in settings has its default. A view's own are here too. */
export type Settings = A.Decoded<typeof builtInAttributes> & A.Attributes;

/** These name a game that has to be fetched or replayed, so it does not come at once. */
export const SETTINGS_THAT_NEED_LOADING: readonly string[] = ["src", "ghost"];

/** These name a game even when they are not set, so to remove one asks for another game. */
export const SETTINGS_RELOADED_IF_UNSET: readonly string[] = ["storageKey"];

/** A change to one of these may put another game on the board, as a change of the options or the seed does. */
export const SETTINGS_THAT_CHOOSE_THE_GAME: readonly string[] = [
  ...SETTINGS_THAT_NEED_LOADING,
  "autosave",
  ...SETTINGS_RELOADED_IF_UNSET,
];

/** The seats that an element's `seats` or `opponent` names. A value that is not valid names none. */
export const seatsFromSettings = (given: A.Attributes): Seats => {
  const [{ seats, opponent }] = decodeChangedSettings(
    opponentAttributes,
    defaultSettings({}),
    {},
    given,
  );
  return seatsNamedIn({ seats: seats ? assertValid(decodeSeats(seats)) : undefined, opponent });
};

/**
 * Picks a game's options out of an element's attributes. A host who lists three seats expects three
 * players, so that list stands in for an option called `players` that has not been set, if the game
 * can be played by that many.
 */
export const decodeOptionAttributes = (game: Game, given: A.Attributes): Result<object> => {
  const listed = game.definition.players ? seatsFromSettings(given).length : 0;
  const decoded = (chosen: A.Attributes): Result<object> =>
    game.decodeOptions(
      Object.fromEntries(Object.keys(game.attributes).map((name) => [name, chosen[name]])),
    );
  const inferred = listed > 1 && decoded({ ...given, players: given.players ?? listed });
  return inferred && isRight(inferred) ? inferred : decoded(given);
};

export const controlsProblem = (controls: unknown): Problem | undefined => {
  const decoded = decode(sharedAttributes.controls, "controls", controls);
  return isRight(decoded) ? undefined : decoded.left;
};

/** Whether the host lets the player use a control, by button, key or drop; or "any" at all. */
export const offersControl = (settings: Settings, control: string): boolean => {
  if (settings.readonly) return false;
  // All the others would change the game, or help one player against the rest.
  if (roomOf(settings) && control !== "sound" && control !== "any") return false;
  if (settings.controls === undefined) return control !== "files" && control !== "report";
  return splitWords(settings.controls).some(
    (word) => [control, "all"].includes(word) || control === "any",
  );
};

export function attributeDefaults<Codecs extends A.AttributeCodecs>(
  codecs: Codecs,
): A.Decoded<Codecs>;
export function attributeDefaults(codecs: A.AttributeCodecs): A.Attributes {
  return Object.fromEntries(Object.entries(codecs).map(([name, { fallback }]) => [name, fallback]));
}

export const defaultSettings = (declared: A.AttributeCodecs): Settings => ({
  ...attributeDefaults(builtInAttributes),
  ...attributeDefaults(declared),
});

/** Decodes each changed attribute by itself, so that a bad value leaves only its own setting as it was. */
export const decodeChangedSettings = (
  codecs: A.AttributeCodecs,
  settings: Settings,
  before: A.Attributes = {},
  now: A.Attributes = {},
): readonly [Settings, readonly Problem[]] => {
  const problems: Problem[] = [];
  let revised = settings;
  for (const [name, codec] of Object.entries(codecs)) {
    if (Object.is(before[name], now[name])) continue;
    const value = decode<unknown>(codec, name, now[name]);
    if (isRight(value)) revised = { ...revised, [name]: value.right };
    else problems.push(value.left);
  }
  return [revised, problems];
};

/** The default `storage-key` of an element in a shadow root goes on with this, and the ids of its hosts. */
export const SHADOW_HOST_SEPARATOR = " in ";
