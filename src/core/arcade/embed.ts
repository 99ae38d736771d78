import { attributeName } from "../game/attributes.js";
import type { DealtStage } from "./stage.js";

const attribute = ([property, value]: readonly [string, unknown]): string => {
  const name = attributeName(property);
  if (value === true) return ` ${name}`;
  const isGiven = typeof value === "number" || typeof value === "string";
  return isGiven ? ` ${name}="${value}"` : "";
};

/** It holds only the page's own words, and no name. */
const elementOf = ({ game, preset, seed }: DealtStage): string => {
  const turns = preset.game === "colour-me" ? preset.par : undefined;
  const attributes = Object.entries({ ...preset.options, turns, seed }).map(attribute);
  return `<${game}${attributes.join("")}></${game}>`;
};

/** The HTML that puts this game on another page, with its script from the site at `home`. */
export const embedOf = (home: string, stage: DealtStage): string => {
  const src = new URL(`embed/${stage.game}.js`, home).href.replaceAll("&", "&amp;");
  return `<script type="module" src="${src}"></script>\n${elementOf(stage)}`;
};

/** One HTML file with the whole game in it, but for its script, which is still to be fetched. */
export interface Standalone {
  readonly fileName: string;
  readonly title: string;
  readonly element: string;
  readonly scriptUrl: string;
}

export const standaloneOf = (home: string, stage: DealtStage, title: string): Standalone => ({
  fileName: `${stage.game}.html`,
  title,
  element: elementOf(stage),
  scriptUrl: new URL(`embed/standalone/${stage.game}.js`, home).href,
});

/** Some hosts answer for a missing file with a page, and call that a success. */
export const isScript = (text: string): boolean => /^\s*[^\s<]/.test(text);

/** The build has made the script safe to inline. */
export const pageOf = ({ title, element }: Standalone, script: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<main style="max-width: 36rem; margin: auto; font-family: system-ui, sans-serif">
${element}
</main>
<script type="module">${script}</script>
</html>
`;
