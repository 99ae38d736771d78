// Three ways to put the board on the stage somewhere else: a frame, a script, and a whole file.

import { attributeName } from "../game/attributes.js";
import { addressOf, ALONE, type Route } from "./address.js";
import type { DealtStage } from "./stage.js";

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (mark) => (mark === "&" ? "&amp;" : `&#${mark.charCodeAt(0)};`));

/** A frame needs nothing of the site's host, where a script from another origin needs a CORS header. */
export const frameOf = (home: string, route: Route, title: string): string =>
  `<iframe src="${escaped(addressOf(home, route) + ALONE)}" title="${escaped(title)}" width="420" height="620" style="max-width: 100%; border: 0"></iframe>`;

const attribute = ([property, value]: readonly [string, unknown]): string => {
  const name = attributeName(property);
  if (value === undefined || value === true) return value ? ` ${name}` : "";
  return ` ${name}="${escaped(typeof value === "string" ? value : JSON.stringify(value))}"`;
};

/** It holds only the page's own words, and no player's name. */
const elementOf = (tag: string, { preset, seed }: DealtStage): string =>
  `<${tag}${Object.entries({ ...preset.values, seed })
    .map(attribute)
    .join("")}></${tag}>`;

/** The HTML that puts a game's own element on another page, with its script from `url`. */
export const scriptOf = (url: string, tag: string, stage: DealtStage): string =>
  `<script type="module" src="${escaped(url)}"></script>\n${elementOf(tag, stage)}`;

/** One HTML file with the whole game in it, but for its script, which is still to be fetched. */
export interface Standalone {
  readonly fileName: string;
  readonly title: string;
  readonly element: string;
  readonly scriptUrl: string;
}

export const standaloneOf = (
  scriptUrl: string,
  tag: string,
  stage: DealtStage,
  title: string,
): Standalone => ({ fileName: `${tag}.html`, title, element: elementOf(tag, stage), scriptUrl });

/** Some hosts answer for a missing file with a page, and call that a success. */
export const isScript = (text: string): boolean => /^\s*[^\s<]/.test(text);

/** The build has made the script safe to inline. */
export const pageOf = ({ title, element }: Standalone, script: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escaped(title)}</title>
<main style="max-width: 36rem; margin: auto; font-family: system-ui, sans-serif">
${element}
</main>
<script type="module">${script}</script>
</html>
`;
