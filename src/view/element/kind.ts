import type { BehaviorSubject } from "rxjs";
import type { Declaration } from "../../core/element/declaration.js";
import type { ElementDefinition } from "./definition.js";

/** @internal Registered, so that another copy of the package can read an element's definition, or replace it. */
export const KINDS: unique symbol = Symbol.for("rewind-arcade.definitions");

/** What `defineElement` was given, as an element's class holds it. It is no part of the public interface. */
export interface Kind {
  readonly declaration: Declaration;
  readonly definition: ElementDefinition;
}

/** The latest definition of a tag, and then each later one. */
export type Kinds = BehaviorSubject<Kind>;

const hasKinds = (value: unknown): value is { readonly [KINDS]: Kinds } => KINDS in Object(value);

/** There are none unless `defineElement` made this class. */
export const kindsOf = (elementClass: unknown): Kinds | undefined =>
  hasKinds(elementClass) ? elementClass[KINDS] : undefined;
