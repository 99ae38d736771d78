// Plain JavaScript has no compiler to catch a mistake, so a bad definition throws here, by name.

import * as t from "io-ts";
import {
  accepting,
  aFunction,
  anObject,
  decode,
  flag,
  list,
  object,
  oneOf,
  text,
} from "../../core/game/codec.js";
import { GAME } from "../../core/game/definition.js";
import { sameThroughout } from "../../core/game/equality.js";
import type { Game, GameEvent, GameTypes } from "../../core/game/game.js";
import { assertValid } from "../../core/game/problem.js";
import type { ElementDefinition, HeldKeys } from "./definition.js";
import { canvasSizeOf } from "./board-shape.js";

const tagAndGameCodec = object({
  tag: accepting(
    'a name in lower case with a hyphen, such as "my-game"',
    (value): value is string =>
      typeof value === "string" && /^[a-z][\w.]*-[\w.-]*$/.test(value) && !/[A-Z]/.test(value),
  ),
  game: accepting("what defineGame returns", (value): value is object => GAME in Object(value)),
});

const settingChoicesCodec = accepting(
  "a list of words, or true or false",
  (value): value is unknown => t.boolean.is(value) || list(text, 1, 100).is(value),
);

const canvasDimensionCodec = accepting(
  "a number above 0, or a function",
  (value): value is unknown => aFunction.is(value) || (Number.isFinite(value) && Number(value) > 0),
);

const durationCodec = accepting(
  "a number of milliseconds",
  (value): value is unknown => Number.isFinite(value) && Number(value) >= 0,
);

const soundCodec = accepting(
  "a list of pitches, or the URL of a file",
  (value): value is unknown =>
    value === undefined || Array.isArray(value) || text.is(value) || value instanceof URL,
);

const heldKeysCodec = t.record(t.string, aFunction, anObject.name);

const elementDefinitionCodec = object(
  {},
  {
    view: aFunction,
    canvas: object(
      { width: canvasDimensionCodec, height: canvasDimensionCodec, draw: aFunction },
      { clears: flag },
    ),
    mount: aFunction,
    aspectRatio: aFunction,
    role: oneOf(["application", "group"]),
    stats: aFunction,
    panel: aFunction,
    outcome: aFunction,
    lead: aFunction,
    advice: aFunction,
    review: aFunction,
    announce: aFunction,
    sounds: t.record(t.string, soundCodec, anObject.name),
    steps: aFunction,
    stepMs: durationCodec,
    messages: anObject,
    keys: anObject,
    repeatKeys: list(text, 0, 100),
    keysOn: aFunction,
    held: accepting(
      "an object, or a function",
      (value): value is unknown => aFunction.is(value) || anObject.is(value),
    ),
    typed: aFunction,
    pointer: aFunction,
    swipes: anObject,
    chainsSwipes: flag,
    actions: aFunction,
    levelsIn: aFunction,
    settings: t.record(t.string, settingChoicesCodec, anObject.name),
    local: object({}, { update: aFunction, afterChange: aFunction, keys: anObject }),
    subscriptions: aFunction,
    loadSolver: aFunction,
    chooseMove: aFunction,
  },
);

/** Names that look like keys, but are neither a `KeyboardEvent.key` nor a letter's place. */
const WRONG_KEY_NAMES = /^(space|up|down|left|right|esc|digit.)$/i;

export const assertTagAndGame = (tag: unknown, game: unknown): void =>
  void assertValid(decode(tagAndGameCodec, "", { tag, game }));

function assertDefinitionShape(given: object): asserts given is ElementDefinition {
  assertValid(decode(elementDefinitionCodec, "", given));
}

const assertKeyNames = (member: string, table: object = {}): void => {
  const wrong = Object.keys(table).find((name) => WRONG_KEY_NAMES.test(name));
  if (wrong) {
    throw new TypeError(
      `${member}.${wrong} must be a KeyboardEvent.key, such as " " or "ArrowLeft".`,
    );
  }
};

/** The log must show which keys are held, so no key's press may look like a release. */
const checkedHeldKeys = (
  game: Game,
  held: HeldKeys<GameTypes>,
  keys: object = {},
): HeldKeys<GameTypes> => {
  assertValid(decode(heldKeysCodec, "held", held));
  assertKeyNames("held", held);
  const eventsFor = (isDown: boolean): (readonly [string, GameEvent])[] =>
    Object.entries(held).map(([name, eventFor]) => [
      name,
      assertValid(game.decodeEvent(eventFor(isDown), `held.${name}(${isDown})`)),
    ]);
  const releases = eventsFor(false);
  for (const [name, press] of eventsFor(true)) {
    const fault =
      (!game.clock && "needs the game to have a tickMs") ||
      (name in keys && "must not be in keys too") ||
      (releases.some(([, release]) => sameThroughout(press, release)) &&
        "must give an event for a press that no release gives");
    if (fault) throw new TypeError(`held.${name} ${fault}.`);
  }
  return held;
};

/** Keys that depend on the setup can be checked only when there is one. */
const checkedHeld = (game: Game, { held, keys }: ElementDefinition): ElementDefinition["held"] =>
  typeof held === "function"
    ? (board) => checkedHeldKeys(game, held(board), keys)
    : held && checkedHeldKeys(game, held, keys);

/** A canvas gives the board its shape, unless the definition has an `aspectRatio` of its own. */
export const checkedDefinition = (game: Game, definition: object): ElementDefinition => {
  assertDefinitionShape(definition);
  const { canvas, mount, view, aspectRatio } = definition;
  if (!canvas && !mount) assertValid(decode(aFunction, "view", view));
  if (definition.loadSolver && !game.score && !game.moves) {
    throw new TypeError("loadSolver needs the game to have a score or moves, but it has neither.");
  }
  if (definition.loadSolver && game.playerView) {
    throw new TypeError(
      "loadSolver cannot go with playerView, since its hints would give secrets away.",
    );
  }
  if (definition.chooseMove && !game.turn) {
    throw new TypeError("chooseMove needs the game to have turn, but it has none.");
  }
  assertKeyNames("keys", definition.keys);
  for (const member of ["keys", "swipes"] as const) {
    for (const [name, input] of Object.entries(definition[member] ?? {})) {
      if (typeof input !== "function" && input !== null) {
        assertValid(game.decodeEvent(input, `${member}.${name}`));
      }
    }
  }
  const checked = { ...definition, held: checkedHeld(game, definition) };
  if (!canvas || aspectRatio) return checked;
  return {
    ...checked,
    aspectRatio: (board) => canvasSizeOf(canvas, board).reduce((width, height) => width / height),
  };
};

/** `member` is the table that gives these names to an element's properties. */
export const assertNamesAreFree = (
  member: string,
  names: object,
  isTaken: (name: string) => boolean,
): void => {
  const taken = Object.keys(names).find(isTaken);
  if (taken) {
    throw new TypeError(
      `${member}.${taken} needs another name, since this element has a ${taken}.`,
    );
  }
};
