// Writes the generated pages of docs/reference: the elements from the manifest, the messages from
// their sources, and the API from the doc comments.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { format, resolveConfig } from "prettier";
import ts from "typescript";
import { apiPages } from "./api-pages.js";
import { commentOf, exportedType, featureAttribute, manifest, pascalCase } from "./manifest.js";

const MADE_BY =
  "<!-- Made by `npm run build:reference` from the doc comments and codecs in src. Edit those, not this. -->";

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

const parameterOf = ({ name, type, initializer, questionToken }) => {
  const typeText = type?.getText() ?? "string";
  const label =
    name.text?.replace(/^_/, "") ??
    (ts.isTypeReferenceNode(type) ? typeText[0].toLowerCase() + typeText.slice(1) : "setup");
  return `${label}${initializer || questionToken ? "?" : ""}: ${typeText}`;
};

/** Each message as an item of a list, with the name of the object in the source that holds it. */
const messagesOf = (owner, typeName = `${pascalCase(owner)}Messages`) =>
  exportedType(owner, typeName)
    .getProperties()
    .map(({ name, declarations: [entry] }) => ({ name, entry, english: entry.initializer }))
    // A comment may speak of the next entry, so they keep the order of their source.
    .sort((a, b) => a.entry.pos - b.entry.pos)
    .map(({ name, entry, english }) => {
      const parameters = english.parameters?.map(parameterOf).join(", ");
      const about = oneLine(
        `${sample(english.body ?? english).replaceAll("<", "\\<")} ${commentOf(entry) ?? ""}`,
      );
      return {
        group: ts.findAncestor(entry, ts.isVariableDeclaration).name.text,
        item: `- ${code(parameters === undefined ? name : `${name}(${parameters})`)}: ${about}`,
      };
    });

const MESSAGE_GROUPS = {
  sharedMessages: "Controls and notices",
  historyMessages: "Earlier games",
  endingMessages: "Endings and help",
  raceMessages: "Races",
  solverMessages: "Hints and the autopilot",
  seatMessages: "Several players",
  roomMessages: "Rooms",
};

const listOf = (messages) => messages.map(({ item }) => item).join("\n");

const messagesPage = () => {
  const standard = messagesOf("standard", "StandardMessages");
  const groups = [...new Set(standard.map(({ group }) => group))].map(
    (group) =>
      `### ${MESSAGE_GROUPS[group]}\n\n${listOf(standard.filter((each) => each.group === group))}`,
  );
  const game = (tag) => `## \`<${tag}>\`

It has these messages as well as those of [every game](#every-game). One with the same name replaces the standard one.

${listOf(messagesOf(tag).filter(({ group }) => !(group in MESSAGE_GROUPS)))}`;
  return `# Messages

${MADE_BY}

[Every game](#every-game) · [\`<colour-me>\`](#colour-me) · [\`<snake-pit>\`](#snake-pit) ·
[Time travel](#time-travel) · [The arcade](#the-arcade)

This page lists all the text that is shown or spoken, with its English wording. To replace any of it, set an element's
\`messages\` property. An entry with parameters is a function that returns the text, and \`{name}\` shows where a parameter goes.

\`\`\`js
game.messages = { undo: "Zurück", stars: (count) => \`\${count} von 3 Sternen\` };
\`\`\`

## Every game

Every element from \`defineElement\` has these messages. A game shows only those of the features that it has.
In a game for several players, \`seat\` counts from 0, and \`name\` comes from \`seatName\`.

${groups.join("\n\n")}

${game("colour-me")}

${game("snake-pit")}

## Time travel

These are the messages of \`<time-travel>\`.

${listOf(messagesOf("time-travel"))}

## The arcade

This is the text of the page that [\`defineArcade\`](api/arcade.md) makes. Give it as the \`messages\` of the arcade, or of one of its games.

${listOf(messagesOf("arcade", "Say"))}
`;
};

const fenced = (language, text) => `\`\`\`${language}\n${text}\n\`\`\``;

/** An attribute's example is written as `name: value`. A switch or a choice of words needs none. */
const attributeExample = ({ attribute, type, example, default: initial }, tag) => {
  const value =
    example?.replace(/^\w+: /, "") ?? type.text.match(/"\w+"/g)?.find((word) => word !== initial);
  const isSwitch = type.text.startsWith("boolean");
  return `<${tag} ${isSwitch ? attribute : `${attribute}="${JSON.parse(value)}"`}></${tag}>`;
};

const attributeEntry = (field, tag) => {
  const initial = { undefined: "not set", false: "off" }[field.default] ?? code(field.default);
  const fallback = /by default/i.test(field.description) ? "" : ` Default: ${initial}.`;
  return `#### ${code(field.attribute)}

Property: ${code(field.name)}. Type: ${typeOf(field)}.${fallback}

${oneLine(field.description)}

${fenced("html", attributeExample(field, tag))}`;
};

const propertyEntry = (field) => `#### ${code(field.name)}

Type: ${typeOf(field)}. ${field.readonly ? "Read-only." : field.name === "recording" ? "" : "Default: not set."}

${oneLine(field.description)}

${fenced("js", field.example)}`;

const methodEntry = ({ name, parameters, description, example, return: { type } }) => {
  const list = parameters.map(
    (each) => `${each.name}${each.optional ? "?" : ""}: ${each.type.text}`,
  );
  return `#### \`${name}()\`

${code(`${name}(${list.join(", ")}): ${type.text.replace('<G["setup"]>', "")}`)}

${oneLine(description)}

${fenced("js", example)}`;
};

const EVENT_EXAMPLES = {
  "game-change": "({ detail }) => console.log(detail.cause, detail.cursor)",
  "game-over": "({ detail }) => console.log(detail.snapshot.status)",
  "game-moment": "({ detail }) => console.log(detail.type)",
  "game-hint": '() => console.log("The player asked for help.")',
  "game-error": "({ detail }) => console.warn(detail.code, detail.message)",
};

const eventEntry = ({ name, description }) => `#### ${code(name)}

${oneLine(description)}

${fenced("js", `game.addEventListener("${name}", ${EVENT_EXAMPLES[name]});`)}`;

const item = ({ name, description }) => `- ${code(name)}: ${oneLine(description)}`;

/** The attributes that a game has only with a feature, and the games that have each. */
const FEATURE_ATTRIBUTES = {
  clock: "A game with `tickMs`, such as SnakePit, has this attribute, and the part `banner`.",
  ghost: "A game with `score` has this attribute, as ColourMe and SnakePit do.",
  autopilot: "A game with `tickMs` and a solver, such as SnakePit, has this attribute.",
  seats: "A game with `turn` has this attribute, if it also has `moves` or `chooseMove`.",
  opponent: "A game that has `seats` has this attribute too.",
  room: "A game with `turn` or `score` has this attribute, unless it has an option or a setting called `room`.",
};

/** By title, the entries of each part of an element's section. Examples are written with `tag`. */
const partsOf = ({ members, events, slots, cssParts, cssProperties, keys }, tag) => {
  const fields = members.filter(
    ({ kind, name }) => kind === "field" && !(name in FEATURE_ATTRIBUTES),
  );
  return {
    Attributes: fields
      .filter(({ attribute }) => attribute)
      .map((each) => attributeEntry(each, tag)),
    "Other properties": fields.filter(({ attribute }) => !attribute).map(propertyEntry),
    Methods: members.filter(({ kind }) => kind === "method").map(methodEntry),
    Events: events.map(eventEntry),
    Keys: keys.map(({ name, description }) => `- **${name}:** ${description}`),
    Slots: slots.map(item),
    Parts: cssParts.map(item),
    "CSS properties": cssProperties.map(item),
  };
};

const partsText = (parts) =>
  Object.entries(parts)
    .filter(([, entries]) => entries.length > 0)
    .map(
      ([title, entries]) =>
        `### ${title}\n\n${entries.join(entries[0].startsWith("-") ? "\n" : "\n\n")}`,
    )
    .join("\n\n");

const filtered = (parts, keep) =>
  Object.fromEntries(
    Object.entries(parts).map(([title, entries]) => [
      title,
      entries.filter((entry) => keep(entry, title)),
    ]),
  );

/** Where the games differ only in their tags and the names of their types, one entry serves all. */
const generic = (entry) =>
  entry
    .replace(/\b(ColourMe|SnakePit)(?=[A-Z])/g, "")
    .replace(/(?<=<\/?)(colour-me|snake-pit)/g, "my-game");

const INTRODUCTION = `# Element reference

${MADE_BY}

[Every game](#every-game) · [\`<colour-me>\`](#colour-me) · [\`<snake-pit>\`](#snake-pit) ·
[\`<time-travel>\`](#time-travel)

To put an element on a page, see [the guide to embedding](../guides/embed.md). [Messages](messages.md) lists the elements' text.
Editors and tools can read the same interface from \`rewind-arcade/custom-elements.json\`.

## Every game

This section holds for any element from [\`defineElement\`](api/kit-element.md): ColourMe, SnakePit and your own games.
In the examples, \`game\` is such an element. \`Snapshot\`, \`Event\`, \`Recording\` and \`Messages\` stand for that game's own types.

- The element takes its game from the first of these that it has: \`recording\`, \`src\`, \`ghost\`, an autosave, the
  options. With \`autosave\`, if the player has gone on from one of the first three, their game
  [is resumed](history.md#which-game-is-resumed) instead. \`await game.updateComplete\` waits for the game.
- Changing several options together deals one new game. Setting the same value again does nothing.
- A bad value shows a message and fires \`game-error\`. The game in progress stays as it was.
- Each event is a \`CustomEvent\` that bubbles and is composed. It fires once the element has rendered, or just
  before the next call of a method if that is sooner. A listener may call the element's methods.
- Keys work in either letter case, but only while the focus is inside the element, and not with Ctrl, Alt or Meta,
  unless Option or AltGr is needed to type the character. Each shortcut has a button too, and \`controls\` turns both off together.`;

const elementsPage = async () => {
  const elements = manifest.modules.map(({ declarations: [element] }) => ({
    ...element,
    parts: partsOf(element, element.tagName),
  }));
  const games = elements.slice(0, 2);
  const isShared = (entry, title) =>
    title !== "Keys" &&
    games.every(({ parts }) => parts[title].map(generic).includes(generic(entry)));
  const { Attributes, ...others } = filtered(games[0].parts, isShared);
  const features = [];
  for (const [name, note] of Object.entries(FEATURE_ATTRIBUTES)) {
    const field = await featureAttribute(name);
    features.push(
      attributeEntry({ ...field, description: `${field.description} ${note}` }, "my-game"),
    );
  }
  const shared = partsText({
    Attributes,
    "Attributes that come with a feature": features,
    ...others,
  });
  const sections = elements.map((element) => {
    const isGame = games.includes(element);
    const own = filtered(element.parts, (entry, title) => !isGame || !isShared(entry, title));
    const also = isGame ? " It also has all that is listed under [Every game](#every-game)." : "";
    return `## \`<${element.tagName}>\`\n\n${element.description}${also}\n\n${partsText(own)}`;
  });
  return [INTRODUCTION, generic(shared), ...sections].join("\n\n");
};

/** By path, the text of each generated page. */
export const reference = async () => {
  const pages = {
    "docs/reference/elements.md": await elementsPage(),
    "docs/reference/messages.md": messagesPage(),
    ...(await apiPages()),
  };
  for (const [path, text] of Object.entries(pages))
    pages[path] = await format(text, {
      ...(await resolveConfig(path)),
      filepath: path,
    });
  return pages;
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [path, text] of Object.entries(await reference())) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
