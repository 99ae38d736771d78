// An element's properties, and their types, are made from the codecs of its attributes.

import type { LitElement, PropertyDeclaration } from "lit";
import { attributeName, flagAttribute } from "../../core/game/attributes.js";
import type { AttributeCodecs, Decoded } from "../../core/game/attributes.js";
import type { GameTypes } from "../../core/game/game.js";
import type { Recording } from "../../core/log/recording.js";
import type {
  autopilotAttributes,
  clockAttributes,
  opponentAttributes,
  roomAttributes,
  sharedAttributes,
} from "../../core/element/settings.js";
import type { GameElement } from "./game-element.js";

/** A value that may be `undefined` is an optional property. */
type WritableProperties<Values> = {
  -readonly [Name in keyof Values as undefined extends Values[Name] ? Name : never]?: Values[Name];
} & {
  -readonly [Name in keyof Values as undefined extends Values[Name] ? never : Name]: Values[Name];
};

/** An option's property is unset until the host sets it, except that a switch is always a boolean. */
type OptionProperties<Options> = WritableProperties<{
  [Name in keyof Options]: Options[Name] extends boolean ? boolean : Options[Name] | undefined;
}>;

/** An element has each of these only if its game has the feature. */
type FeatureProperties<G extends GameTypes> = WritableProperties<
  Decoded<
    typeof clockAttributes &
      typeof autopilotAttributes &
      typeof opponentAttributes &
      typeof roomAttributes
  >
> & {
  /**
   * A run to race, on that run's own setup. It is the URL of a recording; the property also takes
   * a recording itself.
   * @example
   * ghost: "best.json"
   */
  ghost?: string | Recording<G>;
};

/**
 * The type of an element that {@link defineElement} makes. It has a property for each option and
 * setting, and all that the element reference lists under "Every game".
 * @example
 * type DiceElement = KitElement<TypesOf<typeof dice>, MessagesWith<typeof messages>>;
 */
export type KitElement<
  G extends GameTypes,
  Messages,
  Settings = object,
  Options = G["options"],
> = GameElement<G, Messages> &
  WritableProperties<Decoded<typeof sharedAttributes>> &
  Omit<FeatureProperties<G>, keyof Options | keyof Settings> &
  OptionProperties<Options> &
  Settings;

/**
 * The type of the class that {@link defineElement} returns.
 * @example
 * const DiceGame: ElementClass<DiceElement> = defineElement("dice-game", dice, { view, messages });
 */
export type ElementClass<Instance> = Omit<typeof LitElement, "prototype"> & {
  new (): Instance;
  readonly prototype: Instance;
};

export const litPropertyDeclaration = (
  name: string,
  codec: AttributeCodecs[string],
): PropertyDeclaration => ({
  attribute: attributeName(name),
  ...(codec === flagAttribute ? { type: Boolean } : { converter: codec.read }),
});
