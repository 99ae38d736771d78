import { unsafeCSS } from "lit";
import { flagAttribute, type AttributeCodecs } from "../../core/game/attributes.js";
import { accepting, decode, list, object, text } from "../../core/game/codec.js";
import { aFunction, anObject, assertValid } from "../../core/game/definition.js";
import type { Game, GameTypes } from "../../core/game/game.js";
import { GAME, type DefinedGame } from "../../core/log/define.js";
import { clockSettings, defaultsOf, sharedSettings } from "../../core/program/settings.js";
import type { Message } from "../../core/program/step.js";
import type { Wrapping } from "../../core/program/wrapping.js";
import type { Blueprint, ElementDefinition, Extension } from "./definition.js";
import { GameElement } from "./game-element.js";
import { host } from "./hosting.js";
import type { SharedMessages } from "./messages.js";
import { declaration, type ElementClass, type SettingsOf } from "./properties.js";
import { register } from "./register.js";
import { standardExtension, standardMessages, type StandardMessages } from "./standard.js";
import { gameStyles, theme } from "./styles.js";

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
    messages: anObject,
  },
);

const MISNAMED = /^(space|up|down|left|right|esc|key.|digit.)$/i;

const assertFits = <G extends GameTypes>(
  game: Game<G>,
  definition: ElementDefinition<G, never>,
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

const classOf = <
  G extends GameTypes,
  Model extends Wrapping<G>,
  Msg extends Message,
  M extends SharedMessages,
>(
  blueprint: Blueprint<G, Model, Msg, M>,
): CustomElementConstructor => {
  const { game, styles = [] } = blueprint;
  const settings: AttributeCodecs = {
    ...sharedSettings,
    ...(game.clock && clockSettings),
    ...blueprint.settings,
  };
  const attributes = { ...settings, ...game.attributes };
  const switches = Object.entries(game.attributes).filter(([, codec]) => codec === flagAttribute);
  const initial = defaultsOf({ ...settings, ...Object.fromEntries(switches) });
  const reflected = blueprint.reflected?.(blueprint.program.init) ?? {};

  return class extends GameElement<G, M> {
    static override styles = [
      theme,
      gameStyles,
      typeof styles === "string" ? unsafeCSS(styles) : styles,
    ];

    static override properties = Object.fromEntries(
      Object.entries(attributes).map(([name, codec]) => [
        name,
        {
          ...declaration(name, codec),
          reflect: name in reflected,
          useDefault: initial[name] !== undefined,
        },
      ]),
    );

    constructor() {
      super(game, attributes, (element) => host(blueprint, element));
      Object.assign(this, initial);
    }
  };
};

/** The element of a game from the kit. */
export type KitElement<G extends GameTypes, Messages> = GameElement<G, Messages> &
  SettingsOf<typeof clockSettings> & {
    -readonly [Name in keyof G["options"]]?: G["options"][Name];
  };

/** @internal For a game that has its own program around the shared one. */
export function defineElement<
  G extends GameTypes,
  Model extends Wrapping<G>,
  Msg extends Message,
  M extends SharedMessages,
  Instance,
>(
  tag: string,
  game: DefinedGame<G>,
  definition: ElementDefinition<G, M> & {
    readonly messages: M;
    readonly extension: Extension<G, Model, Msg, M>;
  },
): ElementClass<Instance>;
/** Makes a game's element, and gives it its tag. A bad definition throws a `TypeError`. */
export function defineElement<G extends GameTypes, Own extends object = object>(
  tag: string,
  game: DefinedGame<G>,
  definition: NoInfer<ElementDefinition<G, StandardMessages & Own>> & {
    /** The game's own text, and any of the standard text that it words otherwise. */
    readonly messages?: Own & Partial<StandardMessages>;
  },
): ElementClass<KitElement<G, StandardMessages & Own>>;
export function defineElement<G extends GameTypes>(
  tag: string,
  defined: DefinedGame<G>,
  definition: ElementDefinition<G, StandardMessages> & {
    readonly messages?: object;
    readonly extension?: Extension<G, Wrapping<G>, never, StandardMessages>;
  },
): CustomElementConstructor {
  assertValid(decode(call, "", { tag, game: defined }));
  const game = defined[GAME];
  assertFits(game, definition);
  const { extension = standardExtension(game, definition) } = definition;
  const messages = { ...standardMessages, name: game.name, ...definition.messages };
  const element = classOf({ ...definition, ...extension, game, messages });
  register(tag, element);
  return element;
}
