// Three ways to embed the current board in another page: an iframe, a script tag, and a single HTML
// file.

import { attributeName } from "../game/attributes.js";
import { addressOf, GAME_ONLY, type Route } from "./address.js";
import type { DealtStage } from "./stage.js";

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (mark) => (mark === "&" ? "&amp;" : `&#${mark.charCodeAt(0)};`));

/** An iframe works from any host, whereas a script from another origin needs a CORS header. */
export const frameOf = (home: string, route: Route, title: string): string =>
  `<iframe src="${escaped(addressOf(home, route) + GAME_ONLY)}" title="${escaped(title)}" width="420" height="620" style="max-width: 100%; border: 0"></iframe>`;

const attribute = ([property, value]: readonly [string, unknown]): string => {
  const name = attributeName(property);
  if (value === undefined || value === true) return value ? ` ${name}` : "";
  return ` ${name}="${escaped(typeof value === "string" ? value : JSON.stringify(value))}"`;
};

/** The game's tag with the preset's attributes. It leaves out the player's name. */
const elementOf = (tag: string, { preset, seed }: DealtStage): string =>
  `<${tag}${Object.entries({ ...preset.values, seed })
    .map(attribute)
    .join("")}></${tag}>`;

/** The HTML that puts a game's own element on another page, with its script from `url`. */
export const scriptOf = (url: string, tag: string, stage: DealtStage): string =>
  `<script type="module" src="${escaped(url)}"></script>\n${elementOf(tag, stage)}`;

/**
 * What is needed to build one HTML file with the whole game in it. The script is fetched when the
 * player asks for the file.
 */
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

/**
 * Some hosts answer a request for a missing file with an HTML page and status 200, so the text itself
 * is checked.
 */
export const isScript = (text: string): boolean => /^\s*[^\s<]/.test(text);

/** The HTML file. The build has already escaped the script so that it is safe inside a `<script>` element. */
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
