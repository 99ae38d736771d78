import type { BehaviorSubject } from "rxjs";
import type { ElementDeclaration } from "../../core/element/declaration.js";
import type { ElementDefinition } from "./definition.js";

/** @internal Registered, so that another copy of the package can read an element's definition, or replace it. */
export const DEFINITIONS_KEY: unique symbol = Symbol.for("rewind-arcade.definitions");

/** What `defineElement` was given, as an element's class holds it. It is no part of the public interface. */
export interface TagDefinition {
  readonly declaration: ElementDeclaration;
  readonly definition: ElementDefinition;
}

/** The latest definition of a tag, and then each later one. */
export type TagDefinitionSubject = BehaviorSubject<TagDefinition>;

const hasTagDefinitions = (
  value: unknown,
): value is { readonly [DEFINITIONS_KEY]: TagDefinitionSubject } =>
  DEFINITIONS_KEY in Object(value);

/** There are none unless `defineElement` made this class. */
export const tagDefinitionsOf = (elementClass: unknown): TagDefinitionSubject | undefined =>
  hasTagDefinitions(elementClass) ? elementClass[DEFINITIONS_KEY] : undefined;
