import type { LitElement, PropertyDeclaration } from "lit";
import {
  attributeName,
  flagAttribute,
  type AttributeCodecs,
  type Decoded,
} from "../../core/game/attributes.js";
import type { sharedSettings } from "../../core/program/settings.js";

// An element's properties, and their types, are made from the codecs of its attributes.

/** A value that may be `undefined` is an optional property. */
type Properties<Values> = {
  -readonly [Name in keyof Values as undefined extends Values[Name] ? Name : never]?: Values[Name];
} & {
  -readonly [Name in keyof Values as undefined extends Values[Name] ? never : Name]: Values[Name];
};

/** The properties for the shared settings, and for these. */
export type SettingsOf<Codecs extends AttributeCodecs> = Properties<
  Decoded<typeof sharedSettings & Codecs>
>;

/** But for a switch, an option's property is unset until the host sets it, whatever its default. */
export type OptionsOf<Codecs extends AttributeCodecs, Values = Decoded<Codecs>> = Properties<{
  [Name in keyof Values]: Values[Name] extends boolean ? boolean : Values[Name] | undefined;
}>;

export type ElementClass<Instance> = Omit<typeof LitElement, "prototype"> & {
  new (): Instance;
  readonly prototype: Instance;
};

export const declaration = (name: string, codec: AttributeCodecs[string]): PropertyDeclaration => ({
  attribute: attributeName(name),
  ...(codec === flagAttribute ? { type: Boolean } : { converter: codec.read }),
});
