import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The packages inside the npm build. "." is our own. */
export const ALWAYS = [".", "fp-ts", "idb", "io-ts", "pure-rand"];
export const BUNDLED = [...ALWAYS, "lit-html", "lit-element", "@lit/reactive-element", "rxjs"];
export const WITH_WORKER = [...BUNDLED, "workbox-core", "workbox-precaching"];

const licenceOf = (name: string): string => {
  const folder = name === "." ? name : join("node_modules", name);
  return readFileSync(join(folder, name === "rxjs" ? "LICENSE.txt" : "LICENSE"), "utf8");
};

const words = (text: string): string => text.replace(/\\u\w{4}|\W+/g, "");

/** Those of the packages whose whole licence is not in this text. */
export const missingLicences = (text: string, packages: string[]): string[] =>
  packages.filter((name) => !words(text).includes(words(licenceOf(name))));
