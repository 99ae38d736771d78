// `defineElement` as an author has it: checked, and with the standard program and markup.

import { unsafeCSS, type CSSResultGroup } from "lit";
import { accepting, anObject, decode, list, object, text } from "../../core/game/codec.js";
import { GAME, type Rules } from "../../core/game/definition.js";
import type { Game, GameTypes } from "../../core/game/game.js";
import { assertValid } from "../../core/game/problem.js";
import { aFunction } from "../../core/kit/define.js";
import type { DefinedGame } from "../../core/log/tools.js";
import { clockSettings, sharedSettings } from "../../core/program/settings.js";
import { defineElement as defineExtended } from "../element/define-element.js";
import { GameElement } from "../element/game-element.js";
import type { ElementClass, SettingsOf } from "../element/properties.js";
import { standardExtension, standardMessages, standardStyles } from "./standard.js";
import type { KitDefinition, StandardMessages } from "./standard.js";

const call = object({
  tag: accepting(
    'a name in lower case with a hyphen, such as "my-game"',
    (value): value is string =>
      typeof value === "string" && /^[a-z][\w.]*-[\w.-]*$/.test(value) && !/[A-Z]/.test(value),
  ),
  game: accepting("what defineGame returns", (value): value is object => GAME in Object(value)),
});

const members = object(
  { view: aFunction },
  {
    keys: anObject,
    swipes: anObject,
    repeatKeys: list(text, 0, 100),
    stats: aFunction,
    announce: aFunction,
    sounds: anObject,
    messages: anObject,
  },
);

const MISNAMED = /^(space|up|down|left|right|esc|key.|digit.)$/i;

const assertFits = <G extends GameTypes>(
  game: Game<G>,
  definition: KitDefinition<G, never>,
): void => {
  assertValid(decode(members, "", definition));
  for (const member of ["keys", "swipes"] as const) {
    for (const [name, input] of Object.entries(definition[member] ?? {})) {
      if (member === "keys" && MISNAMED.test(name)) {
        throw new TypeError(
          `keys.${name} must be a KeyboardEvent.key, such as " " or "ArrowLeft".`,
        );
      }
      if (typeof input !== "function") assertValid(game.decodeEvent(input, `${member}.${name}`));
    }
  }
  for (const name of Object.keys(game.attributes)) {
    if (name in GameElement.prototype || name in { ...sharedSettings, ...clockSettings }) {
      throw new TypeError(
        `defaults.${name} needs another name, since every element has a ${name}.`,
      );
    }
  }
};

/** The element of a game from the kit. */
export type KitElement<G extends GameTypes, Messages> = GameElement<G, Messages> &
  SettingsOf<typeof clockSettings> & {
    -readonly [Name in keyof G["options"]]?: G["options"][Name];
  };

/** Makes a game's element, and gives it its tag. A bad definition throws a `TypeError`. */
export function defineElement<G extends GameTypes, Own extends object = object>(
  tag: string,
  game: DefinedGame<G>,
  definition: NoInfer<KitDefinition<G, StandardMessages & Own>> & {
    /** The game's own text, and any of the standard text that it words otherwise. */
    readonly messages?: Own & Partial<StandardMessages>;
  },
): ElementClass<KitElement<G, StandardMessages & Own>>;
export function defineElement<G extends GameTypes>(
  tag: string,
  rules: Rules<G>,
  definition: KitDefinition<G, StandardMessages> & { readonly messages?: object },
): ElementClass<HTMLElement> {
  assertValid(decode(call, "", { tag, game: rules }));
  const game = rules[GAME];
  assertFits(game, definition);
  const { styles = [] } = definition;
  const own: CSSResultGroup = typeof styles === "string" ? unsafeCSS(styles) : styles;
  return defineExtended(tag, rules, {
    ...definition,
    styles: [standardStyles, own],
    messages: { ...standardMessages, name: game.name, ...definition.messages },
    extension: standardExtension(game, definition),
  });
}
