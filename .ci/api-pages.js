// Makes the plugin's pages shorter. It gives a heading to every parameter and return type, which the
// signature above them already shows.

import { format } from "prettier";
import { PAGES, renderedPages } from "./api-model.js";

const REDUNDANT =
  /^(Type Parameters|Parameters|Returns|Inherited from|Overrides|Extends|Extended by|Indexable)$/;

/** These only group the sections below them. */
const GROUPING = /^(Members|Type Declaration|Call Signature|Union Members)$/;

const CODE = /```[^]*?```/g;

/** Markdown has only six levels of heading, so a parameter's is on the level of "Parameters". */
const depthOf = (marks, title) =>
  marks.length +
  (marks.length === 6 && !REDUNDANT.test(title) && !/^(Example|Default Value)$/.test(title));

const sectionsOf = (markdown) => {
  const root = { depth: 0, title: "Members", text: "", sections: [] };
  const open = [root];
  for (const part of markdown.replace(/^\*\*\*$/gm, "").split(/^(?=#+ )/m)) {
    const [, marks, title, text] = /^(#+) (.*)([^]*)/.exec(part) ?? [];
    if (!marks) continue;
    const section = { depth: depthOf(marks, title), title, text: text.trim(), sections: [] };
    while (open.at(-1).depth >= section.depth) open.pop();
    open.at(-1).sections.push(section);
    open.push(section);
  }
  return root;
};

const nameOf = (title) => title.replace(/\W/g, "");

const proseOf = (text) => text.replace(CODE, "").trim();

/** An export or a member: its own paragraphs, and its members. */
const entryOf = ({ title, text, sections }) => {
  const entry = { title, paragraphs: [text], members: [] };
  let overloads = 0;
  for (const section of sections.filter(({ title }) => !REDUNDANT.test(title))) {
    if (section.title === "Example") entry.paragraphs.push(`**Example**\n\n${section.text}`);
    else if (section.title === "Default Value")
      entry.paragraphs.push(`**Default:** ${section.text.replace(/^```ts\n|\n```$/g, "")}`);
    else if (GROUPING.test(section.title)) {
      const { paragraphs, members } = entryOf(section);
      // Overloads that share a comment go above it, as a single signature does.
      if (section.title === "Call Signature" && !proseOf(paragraphs[0]))
        entry.paragraphs.splice(overloads++, 0, ...paragraphs);
      else if (section.title !== "Type Declaration") entry.paragraphs.push(...paragraphs);
      // A field of an inline type that has no comment is explained with that type.
      const isInline = section.title !== "Members";
      entry.members.push(...members.filter((each) => !isInline || proseOf(each.paragraphs[0])));
    } else entry.members.push(entryOf(section));
  }
  return entry;
};

/** By the name of each export and `Export.member`, its anchor. GitHub numbers a repeated heading. */
const anchorsOf = (exported) => {
  const counts = new Map();
  const anchorOf = (name) => {
    const slug = name.toLowerCase();
    const count = counts.get(slug) ?? 0;
    counts.set(slug, count + 1);
    return count ? `${slug}-${count}` : slug;
  };
  const anchors = new Map();
  for (const { title, members } of exported) {
    const owner = nameOf(title);
    anchors.set(owner, anchorOf(owner));
    for (const name of members.map((each) => nameOf(each.title)))
      anchors.set(`${owner}.${name}`, anchorOf(name));
  }
  return anchors;
};

/** Prettier would take `name: "dice"` for a statement, and end it with a semicolon. */
const withMemberExamples = async (page) => {
  let text = page;
  for (const [block, member] of page.matchAll(
    /(?<=\*\*Example\*\*\s+)```ts\n((?:\w+: |\*\w+\()[^]*?)\n```/g,
  )) {
    const object = await format(`({\n${member}\n})`, { parser: "typescript", printWidth: 100 });
    const lines = object
      .split("\n")
      .slice(1, -2)
      .map((line) => line.slice(2));
    text = text.replace(block, () => ["```ts", ...lines, "```"].join("\n"));
  }
  return text;
};

const pageOf = (name, exported, anchors) => {
  const { entry, about, unexported = {} } = PAGES[name];
  const hidden = Object.values(unexported).flat();
  const hrefOf = (target, pages = [name, "kit", "core"]) => {
    const page = pages.find((each) => anchors[each].has(target));
    return page && `${page === name ? "" : `${page}.md`}#${anchors[page].get(target)}`;
  };
  const link = (target, pages) =>
    hrefOf(target, pages)
      ? `[\`${target.split(".").at(-1)}\`](${hrefOf(target, pages)})`
      : `\`${target}\``;
  const relinked = (text) =>
    text
      .replace(
        /^Re-exports \[(\w+)\]\(page-([\w-]+)\.md.*/,
        (_, target, page) =>
          `The same as ${link(target, [page])} in \`rewind-arcade${PAGES[page].entry.slice(1)}\`.`,
      )
      .replace(/\[(\w+)\]\((?:#|page-)[^)]*\)|\{@link (\w+)\}/g, (_, a, b) => link(a ?? b));

  /** A code block can hold no links, so they follow it. */
  const relatedTypes = (text, owner) => {
    const [signature = ""] = text.match(CODE) ?? [];
    const types = [...new Set(signature.match(/\b[A-Z]\w+/g))].filter(
      // `Snapshot` is also the name of a type parameter.
      (type) =>
        type !== owner &&
        hrefOf(type) &&
        (type !== "Snapshot" || name === "core") &&
        !text.includes(`[${type}]`),
    );
    return types.length > 0 ? `Related types: ${types.map((type) => link(type)).join(", ")}.` : "";
  };
  const body = ({ paragraphs }, owner) =>
    [...paragraphs.map(relinked), relatedTypes(paragraphs[0], owner)].filter(Boolean);
  const nested = ({ members }) =>
    members
      .filter(({ paragraphs }) => proseOf(paragraphs[0]))
      .map(({ title, paragraphs }) => `- \`${nameOf(title)}\`: ${proseOf(paragraphs[0])}`)
      .join("\n");

  const section = (each) => {
    const owner = nameOf(each.title);
    return [
      `## ${each.title}`,
      hidden.includes(owner) ? "_This type is not exported by name._" : "",
      ...body(each, owner),
      each.members.length > 8
        ? `**Members:** ${each.members.map((member) => link(`${owner}.${nameOf(member.title)}`)).join(", ")}.`
        : "",
      ...each.members.flatMap((member) => [
        `### ${member.title}`,
        ...body(member, owner),
        nested(member),
      ]),
    ];
  };
  return [
    `# \`rewind-arcade${entry.slice(1)}\``,
    "<!-- Made by `npm run build:reference` from the doc comments in src. Edit those, not this. -->",
    about,
    exported.length > 2 ? exported.map(({ title }) => link(nameOf(title))).join(" · ") : "",
    ...exported.flatMap(section),
  ].join("\n\n");
};

/** By path, each page of the API reference. */
export const apiPages = async () => {
  const pages = Object.entries(await renderedPages()).map(([name, markdown]) => [
    name,
    entryOf(sectionsOf(markdown)).members,
  ]);
  const anchors = Object.fromEntries(pages.map(([name, exported]) => [name, anchorsOf(exported)]));
  const written = {};
  for (const [name, exported] of pages)
    written[`docs/reference/api/${name}.md`] = await withMemberExamples(
      pageOf(name, exported, anchors),
    );
  return written;
};
