// Writes docs/reference/elements.md from the manifest, and from the sources of each element's messages.

import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { format, resolveConfig } from "prettier";
import ts from "typescript";
import { commentOf, exportedType, manifest, pascalCase } from "./manifest.js";

const PATH = "docs/reference/elements.md";

const oneLine = (text = "") => text.replace(/\s+/g, " ").trim();
const code = (text) => {
  const fence = text?.includes("`") ? "`` " : "`";
  return text ? fence + oneLine(text) + [...fence].reverse().join("") : "";
};
const typeOf = ({ type }) => code(type?.text.replace(/ \| undefined$/, ""));

/** A template is shown only where each gap is a plain name or a count. Any other has an example in its comment. */
const sample = (node) => {
  if (!node || !(ts.isStringLiteral(node) || ts.isTemplateExpression(node))) return "";
  const filled = node
    .getText()
    .slice(1, -1)
    .replace(/\$\{counted\((\w+), "(\w+)"\)\}/g, "{$1} $2s")
    .replace(/\$\{\w+ === 1 \? "\w+" : "(\w+)"\}/g, "$1")
    .replace(/\$\{(?:\w+\()?(\w+)(?:\)|\.join\("[^"]*"\)| \+ 1)?\}/g, "{$1}");
  return filled === "" || filled.includes("${") ? "" : `“${filled}”`;
};

/** The standard messages of features that a game lacks. */
const UNUSED = {
  "colour-me":
    /^(autopilot|stopAutopilot|planning|helpedByAutopilot|ready|tryMove|drawn|yourMove|computerWon|side(ToMove|Won))$/,
  "snake-pit":
    /^(hint|showMe|stopShowing|thinking|tryMove|tryFromHere|bestKnown|helpedBy(Hint|ShowMe)|noMoveFound|drawn|yourMove|computerWon|side(ToMove|Won))$/,
};

const messagesOf = (tag, typeName = `${pascalCase(tag)}Messages`) =>
  exportedType(tag, typeName)
    .getProperties()
    .filter(({ name }) => !UNUSED[tag]?.test(name))
    .map(({ name, declarations: [entry] }) => {
      const { initializer: english } = entry;
      const parameters = english.parameters
        ?.map(
          ({ name, type }) =>
            `${name.text?.replace(/^_/, "") ?? type.getText().replace(/^\w/, (first) => first.toLowerCase())}: ${type.getText()}`,
        )
        .join(", ");
      const about = `${sample(english.body ?? english)} ${commentOf(entry) ?? ""}`;
      return [code(parameters === undefined ? name : `${name}(${parameters})`), about];
    });

const named = (items = []) => items.map(({ name, description }) => [code(name), description]);

const signature = ({ name, parameters = [] }) =>
  `${name}(${parameters.map((each) => `${each.name}${each.optional ? "?" : ""}: ${each.type.text}`).join(", ")})`;

/** Each table's title, columns and rows. */
const tablesOf = ({ tagName, members, events, slots, cssParts, cssProperties, keys }) => {
  const fields = members.filter(({ kind }) => kind === "field");
  const methods = members.filter(({ kind }) => kind === "method");
  return [
    [
      "Attributes",
      ["Attribute", "Property", "Type", "Meaning"],
      fields
        .filter(({ attribute }) => attribute)
        .map((each) => [code(each.attribute), code(each.name), typeOf(each), each.description]),
    ],
    [
      "Other properties",
      ["Property", "Type", "Meaning"],
      fields
        .filter(({ attribute }) => !attribute)
        .map((each) => [
          code(each.name) + (each.readonly ? " (read-only)" : ""),
          typeOf(each),
          each.description,
        ]),
    ],
    [
      "Methods",
      ["Method", "Effect"],
      methods.map((each) => [code(signature(each)), each.description]),
    ],
    ["Events", ["Event", "When"], named(events)],
    ["Keys", ["Key", "Effect"], keys.map(({ name, description }) => [name, description])],
    ["Slots", ["Slot", "What it is"], named(slots)],
    ["Parts", ["Part", "What it is"], named(cssParts)],
    ["CSS properties", ["Property", "What it sets"], named(cssProperties)],
    ["Messages", ["Entry", "English, and notes"], messagesOf(tagName)],
  ];
};

const table = ([title, columns, rows]) => {
  const line = (cells) =>
    `| ${cells.map((cell) => oneLine(cell).replaceAll("|", "\\|")).join(" | ")} |`;
  const lines = [columns, columns.map(() => "-"), ...rows].map(line);
  return rows.length > 0 ? `### ${title}\n\n${lines.join("\n")}\n\n` : "";
};

/** Where the games differ only in the name of a type, one row serves both. */
const generic = (row) => row.map((cell) => cell?.replace(/\b(ColourMe|SnakePit)(?=[A-Z])/g, "…"));

const INTRODUCTION = `# Element reference

<!-- Made by \`npm run build:reference\` from the doc comments and codecs in src. Edit those, not this. -->

[Both games](#both-games) · [\`<colour-me>\`](#colour-me) · [\`<snake-pit>\`](#snake-pit) ·
[\`<time-travel>\`](#time-travel) · [The arcade](#the-arcade). For putting them on a page, see [Embedding](embedding.md). Editors
and tools can read the same interface from \`rewind-arcade/custom-elements.json\`.

## Both games

- The first of these that is there decides the game: \`recording\`, \`src\`, \`ghost\`, an autosave, the
  options. With \`autosave\`, a game that went on from one of the first three
  [is resumed](history.md#which-game-is-resumed) in its place. \`await game.updateComplete\` waits for it.
- Changing options deals once. Setting the same value again does nothing.
- A bad value shows a message and fires \`game-error\`. The game in progress stays as it was.
- Events bubble and are composed. They fire once the element has rendered or, if that is sooner, just
  before the next call of a method. A listener may call the element.
- Keys work only while the focus is inside the element, in either letter case, and never with Ctrl,
  Alt or Meta. Each has a button too, and \`controls\` turns both off together.
- In a type's name, \`…\` stands for \`ColourMe\` or \`SnakePit\`.

`;

const ARCADE = `## The arcade

This is the text of the page that [\`defineArcade\`](your-arcade.md) makes.

`;

export const reference = async () => {
  const elements = manifest.modules.map(({ declarations: [element] }) => ({
    ...element,
    tables: tablesOf(element),
  }));
  const games = elements.slice(0, 2);
  const key = (title, row) => JSON.stringify([title, generic(row)]);
  const isShared = (title, row) =>
    games.every(({ tables }) =>
      tables.some(([other, , rows]) => rows.some((each) => key(other, each) === key(title, row))),
    ) && title !== "Keys";
  const shared = games[0].tables.map(([title, columns, rows]) => [
    title,
    columns,
    rows.filter((row) => isShared(title, row)).map(generic),
  ]);
  const sections = elements.map((element) => {
    const own = element.tables.map(([title, columns, rows]) => [
      title,
      columns,
      rows.filter((row) => !games.includes(element) || !isShared(title, row)),
    ]);
    return `## \`<${element.tagName}>\`\n\n${element.description}\n\n${own.map(table).join("")}`;
  });
  const arcade = table(["Messages", ["Entry", "English, and notes"], messagesOf(undefined, "Say")]);
  const text = INTRODUCTION + shared.map(table).join("") + sections.join("") + ARCADE + arcade;
  return format(text, { ...(await resolveConfig(PATH)), filepath: PATH });
};

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(PATH, await reference());
