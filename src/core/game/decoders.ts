// A game is played with what its schemas give. That is also what is saved, and the schemas read it
// again when it is opened. These decoders make sure that the second reading changes nothing.

import { flatMap, isLeft } from "fp-ts/Either";
import { pathOf } from "./codec.js";
import { canonicalJson } from "./equality.js";
import { plainCopy } from "./plain-json.js";
import { refuse, type Result } from "./problem.js";
import type { Decoder } from "./schema.js";

/** Gives plain JSON that shares nothing with the caller's value, whatever the schema's library does. */
export const plain =
  <A>(validate: Decoder<A>): Decoder<A> =>
  (value, place) =>
    flatMap(validate(value, place), (valid) => plainCopy(valid, place));

const fieldsOf = (value: unknown): Map<string, unknown> =>
  new Map(typeof value === "object" && value !== null ? Object.entries(value) : []);

const MAX_SHOWN = 40;

const shown = (value: unknown): string => {
  const json = value === undefined ? "nothing" : JSON.stringify(value);
  return json.length > MAX_SHOWN ? `${json.slice(0, MAX_SHOWN)}…` : json;
};

/** Names the innermost field in which two different values first differ. */
const changeOf = (before: unknown, after: unknown, place: string): string => {
  const [was, is] = [fieldsOf(before), fieldsOf(after)];
  const key = [...was.keys(), ...is.keys()].find(
    (each) => canonicalJson(was.get(each)) !== canonicalJson(is.get(each)),
  );
  return key !== undefined && was.size > 0 && is.size > 0
    ? changeOf(was.get(key), is.get(key), pathOf(place, [key]))
    : `${place} would go from ${shown(before)} to ${shown(after)}`;
};

const notGivenBack = (what: string): Result<never> =>
  refuse("invalid", `A schema must give back unchanged what it gave, but in a saved game ${what}`);

/** Reads a value, and then reads the result again, as opening a saved game will. */
export const repeatable = <A>(validate: Decoder<A>): Decoder<A> => {
  const read = plain(validate);
  return (value, place) =>
    flatMap(read(value, place), (played) => {
      // The schema gets a copy, in case it changes what it is given.
      const saved = JSON.stringify(played);
      const opened = read(JSON.parse(saved), place);
      if (isLeft(opened)) return notGivenBack(opened.left.message);
      const isSame =
        JSON.stringify(opened.right) === saved ||
        canonicalJson(opened.right) === canonicalJson(played);
      // Only the order of their fields can differ, and a file gives the second order.
      return isSame ? opened : notGivenBack(`${changeOf(played, opened.right, place)}.`);
    });
};
