import { flagAttribute, type AttributeCodecs } from "../../core/game/attributes.js";
import { GAME, type Rules } from "../../core/game/definition.js";
import type { GameTypes } from "../../core/game/game.js";
import { clockSettings, defaultsOf, sharedSettings } from "../../core/program/settings.js";
import type { Message } from "../../core/program/step.js";
import type { Wrapping } from "../../core/program/wrapping.js";
import type { Blueprint, ElementDefinition, Extension } from "./definition.js";
import { GameElement } from "./game-element.js";
import { host, reflectedBy } from "./hosting.js";
import type { SharedMessages } from "./messages.js";
import { declaration, type ElementClass } from "./properties.js";
import { register } from "./register.js";
import { gameStyles } from "./game-styles.js";
import { restyle, theme } from "./styles.js";

type Extended<
  G extends GameTypes,
  Model extends Wrapping<G>,
  Msg extends Message,
  M,
> = ElementDefinition<G, M> & {
  readonly messages: M;
  readonly extension: Extension<G, Model, Msg, M>;
};

/** Makes a game's element, and gives it its tag. */
export function defineElement<
  G extends GameTypes,
  Model extends Wrapping<G>,
  Msg extends Message,
  M extends SharedMessages,
  Instance,
>(tag: string, rules: Rules<G>, definition: Extended<G, Model, Msg, M>): ElementClass<Instance>;
export function defineElement<
  G extends GameTypes,
  Model extends Wrapping<G>,
  Msg extends Message,
  M extends SharedMessages,
>(
  tag: string,
  { [GAME]: game }: Rules<G>,
  { extension, ...definition }: Extended<G, Model, Msg, M>,
): CustomElementConstructor {
  const blueprint: Blueprint<G, Model, Msg, M> = { ...definition, ...extension, game };
  const settings: AttributeCodecs = {
    ...sharedSettings,
    ...(game.clock && clockSettings),
    ...blueprint.settings,
  };
  const attributes = { ...settings, ...game.attributes };
  const switches = Object.entries(game.attributes).filter(([, codec]) => codec === flagAttribute);
  const initial = defaultsOf({ ...settings, ...Object.fromEntries(switches) });
  const reflected = reflectedBy(blueprint, blueprint.program.init);

  class Element extends GameElement<G, M> {
    static override styles = [theme, gameStyles, blueprint.styles ?? []];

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

    adoptedCallback(): void {
      restyle(this, Element.elementStyles);
    }
  }
  register(tag, Element);
  return Element;
}
