import { getOrElse, tryCatch } from "fp-ts/Option";
import { Attribute, type AttributeCodecs } from "../game/attributes.js";
import { accepting, flag, text } from "../game/codec.js";

const KINDS: Record<string, string> = { number: "a number", boolean: flag.name, string: text.name };

/** Reads an attribute as the type of its default: as it is for text, and otherwise as JSON. */
const attributeFor = (fallback: unknown): Attribute<unknown> => {
  const read = (given: unknown): unknown => {
    if (typeof given !== "string" || typeof fallback === "string") return given ?? undefined;
    if (given === "") return typeof fallback === "boolean" || undefined;
    return getOrElse((): unknown => given)(tryCatch((): unknown => JSON.parse(given)));
  };
  const isOfKind = (value: unknown): value is unknown =>
    typeof value === typeof fallback && !Number.isNaN(value);
  return new Attribute(accepting(KINDS[typeof fallback] ?? "JSON", isOfKind), read, fallback);
};

export const attributesFor = (defaults: object = {}): AttributeCodecs =>
  Object.fromEntries(
    Object.entries<unknown>({ ...defaults }).map(([name, value]) => [name, attributeFor(value)]),
  );
