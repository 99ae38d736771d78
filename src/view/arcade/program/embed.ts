import type { Dealt } from "./stage.js";

const escaped = (value: string): string =>
  value.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);

const attribute = ([property, value]: readonly [string, unknown]): string => {
  const name = property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  if (value === true) return ` ${name}`;
  const isGiven = typeof value === "number" || (typeof value === "string" && value !== "");
  return isGiven ? ` ${name}="${escaped(String(value))}"` : "";
};

/** The HTML that puts this game on another page. */
export const embedOf = ({ game, preset, seed }: Dealt, player: string): string => {
  const turns = preset.game === "colour-me" ? preset.par : undefined;
  const attributes = Object.entries({ ...preset.options, turns, seed, player }).map(attribute);
  return [
    `<script type="module" src="cdn/${game}.js"></script>`,
    `<${game}${attributes.join("")}></${game}>`,
  ].join("\n");
};
