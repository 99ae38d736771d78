import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";

/** Node reads its 20 MB of JSON far faster than a transform would. */
const data: Identifier = createRequire(import.meta.url)("@mdn/browser-compat-data");

const [, chrome, firefox, safari] = /Chrome (\d+),\s+Firefox (\d+)\s+and\s+Safari (\d+)/
  .exec(readFileSync("README.md", "utf8"))!
  .map(Number);

/** The oldest browsers that the README promises. */
const FLOOR = { chrome, chrome_android: chrome, firefox, safari, safari_ios: safari };

/** A feature in use, by its path in MDN's data, such as `css.properties.inset`. */
export interface Use {
  readonly feature: string;
  readonly place: string;
  /** The vendor prefixes that it is also written with. */
  readonly prefixes?: readonly string[];
}

export const lookUp = (feature: string): Identifier | undefined =>
  feature
    .split(".")
    .reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data);

const versionOf = (version: unknown): number => parseFloat(String(version).replace("≤", ""));

const holdsAt =
  (floor: number, prefixes: readonly string[]) =>
  (statement: SimpleSupportStatement): boolean =>
    versionOf(statement.version_added) <= floor &&
    !(versionOf(statement.version_removed) <= floor) &&
    !statement.flags &&
    !statement.alternative_name &&
    (!statement.prefix || prefixes.includes(statement.prefix));

/** The browsers that lack a feature at the floor. All do, where the data has never heard of it. */
export const lacking = ({ feature, prefixes = [] }: Use): string[] => {
  const support = lookUp(feature)?.__compat?.support;
  return Object.entries(FLOOR)
    .filter(([browser, floor]) => ![support?.[browser] ?? []].flat().some(holdsAt(floor, prefixes)))
    .map(([browser]) => browser);
};
