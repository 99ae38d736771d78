import { attributeName } from "../game/attributes.js";
import type { DealtStage } from "./stage.js";

const attribute = ([property, value]: readonly [string, unknown]): string => {
  const name = attributeName(property);
  if (value === true) return ` ${name}`;
  const isGiven = typeof value === "number" || typeof value === "string";
  return isGiven ? ` ${name}="${value}"` : "";
};

/** The HTML that puts this game on another page. It holds only the page's own words, and no name. */
export const embedOf = ({ game, preset, seed }: DealtStage): string => {
  const turns = preset.game === "colour-me" ? preset.par : undefined;
  const attributes = Object.entries({ ...preset.options, turns, seed }).map(attribute);
  return [
    `<script type="module" src="/arcade/${game}.js"></script>`,
    `<${game}${attributes.join("")}></${game}>`,
  ].join("\n");
};
