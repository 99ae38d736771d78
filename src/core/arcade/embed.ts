// Three ways to embed the current board in another page: an iframe, a script tag, and a single HTML
// file.

import { attributeName } from "../game/attributes.js";
import { urlOfRoute, GAME_ONLY_PARAM, type Route } from "./address.js";
import type { DealtStage } from "./stage.js";

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (mark) => (mark === "&" ? "&amp;" : `&#${mark.charCodeAt(0)};`));

/** An iframe works from any host, whereas a script from another origin needs a CORS header. */
export const iframeHtml = (home: string, route: Route, title: string): string =>
  `<iframe src="${escapeHtml(urlOfRoute(home, route) + GAME_ONLY_PARAM)}" title="${escapeHtml(title)}" width="420" height="620" style="max-width: 100%; border: 0"></iframe>`;

const attributeHtml = ([property, value]: readonly [string, unknown]): string => {
  const name = attributeName(property);
  if (value === undefined || value === true) return value ? ` ${name}` : "";
  return ` ${name}="${escapeHtml(typeof value === "string" ? value : JSON.stringify(value))}"`;
};

/** The game's tag with the preset's attributes. It leaves out the player's name. */
const elementHtml = (tag: string, { preset, seed }: DealtStage): string =>
  `<${tag}${Object.entries({ ...preset.values, seed })
    .map(attributeHtml)
    .join("")}></${tag}>`;

/** The HTML that puts a game's own element on another page, with its script from `url`. */
export const scriptTagHtml = (url: string, tag: string, stage: DealtStage): string =>
  `<script type="module" src="${escapeHtml(url)}"></script>\n${elementHtml(tag, stage)}`;

/**
 * What is needed to build one HTML file with the whole game in it. The script is fetched when the
 * player asks for the file.
 */
export interface StandalonePage {
  readonly fileName: string;
  readonly title: string;
  readonly element: string;
  readonly scriptUrl: string;
}

export const standalonePageOf = (
  scriptUrl: string,
  tag: string,
  stage: DealtStage,
  title: string,
): StandalonePage => ({
  fileName: `${tag}.html`,
  title,
  element: elementHtml(tag, stage),
  scriptUrl,
});

/**
 * Some hosts answer a request for a missing file with an HTML page and status 200, so the text itself
 * is checked.
 */
export const looksLikeScript = (text: string): boolean => /^\s*[^\s<]/.test(text);

/** The HTML file. The build has already escaped the script so that it is safe inside a `<script>` element. */
export const standalonePageHtml = (
  { title, element }: StandalonePage,
  script: string,
): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeHtml(title)}</title>
<main style="max-width: 36rem; margin: auto; font-family: system-ui, sans-serif">
${element}
</main>
<script type="module">${script}</script>
</html>
`;
