import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { manifest } from "../../.ci/manifest.js";
import { reference } from "../../.ci/reference.js";
import "../../src/view/index.js";
import "../../src/view/time-travel/element.js";
import released from "../release/names.json";
import { FEATURES } from "../../src/view/features.js";

const read = (path: string): string => readFileSync(path, "utf8");
const names = (items: { name: string }[] = []): string[] => items.map(({ name }) => name).sort();
const elements = manifest.modules.map(({ declarations: [element] }) => element);

/** The text of an element's own folder and, for a game, of what the games share. */
const FEATURE_FOLDERS = FEATURES.map(({ name }) => name);

const sourceOf = (tag: string): string =>
  (tag === "time-travel" ? ["time-travel"] : [`games/${tag}`, "element", ...FEATURE_FOLDERS])
    .map((folder) => `src/view/${folder}`)
    .flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`))
    .filter((path) => path.endsWith(".ts"))
    .map(read)
    .join("\n");

const found = (text: string, pattern: RegExp): string[] =>
  [...new Set([...text.matchAll(pattern)].flatMap(([, words]) => words!.split(" ")))].sort();

const pages: Record<string, string> = await reference();
const apiPages = Object.keys(pages).filter((path) => path.includes("/api/"));

test.for(Object.keys(pages))("%s is what `npm run build:reference` writes", (path) => {
  expect(read(path)).toBe(pages[path]);
});

test("the API pages cover each entry of the package, and there are no others", () => {
  const entries = Object.keys(JSON.parse(read("package.json")).exports)
    .filter((entry) => !entry.endsWith(".json"))
    .map((entry) => `\`rewind-arcade${entry.slice(1)}\``);
  const openings = apiPages.map((path) => pages[path].split("\n## ")[0]).join();
  expect(entries.filter((entry) => !openings.includes(entry))).toEqual([]);
  const files = readdirSync("docs/reference/api").map((name) => `docs/reference/api/${name}`);
  expect(files.sort()).toEqual(apiPages.toSorted());
});

test("no cell of a table is longer than 120 characters", () => {
  const rows = Object.values(pages).flatMap((page) => page.match(/^\|.*/gm) ?? []);
  const cells = rows.flatMap((row) => row.split(/(?<!\\)\|/).map((cell) => cell.trim()));
  expect(cells.filter((cell) => cell.length > 120)).toEqual([]);
});

test("every message has its English or a note", () => {
  expect(pages["docs/reference/messages.md"].match(/^- .*`:$/gm)).toBeNull();
});

/** The types whose members a user writes or calls. Those of a result or a context need no example. */
const WRITTEN =
  /^(\w*Definition\w*|DefinedGame|ViewDeclarations|MountedRenderer|ArcadeGame|Challenge|\w+Options)$/;

/** An example is either some statements, or a member of an object. */
const parses = (code: string): boolean =>
  [code, `({\n${code}\n})`].some(
    (text) =>
      ts.createSourceFile("a.ts", text, ts.ScriptTarget.Latest).parseDiagnostics.length === 0,
  );

describe.for(apiPages)("%s", (path) => {
  let owner = "";
  const entries = pages[path]
    .split(/^(?=#{2,3} )/m)
    .slice(1)
    .map((text) => {
      const [, marks, name] = /^(#+) (\w+)/.exec(text)!;
      if (marks === "##") owner = name;
      return {
        name: marks === "##" ? name : `${owner}.${name}`,
        needsExample: (marks === "##") !== WRITTEN.test(owner),
        prose: text.replace(/```[^]*?```|^(#|\*\*|Related types:|_This type).*/gm, "").trim(),
        examples: [...text.matchAll(/\*\*Example\*\*\s+```ts\n([^]*?)\n```/g)].map(
          ([, code]) => code,
        ),
      };
    })
    // An export that has its entry on another page only links to it.
    .filter(({ prose }) => !prose.startsWith("The same as ["));

  test("describes every export and member", () => {
    expect(entries.length).toBeGreaterThan(0);
    expect(names(entries.filter(({ prose }) => !prose))).toEqual([]);
  });

  test("has an example of every export, and of every member that a user writes", () => {
    expect(names(entries.filter((each) => each.needsExample && !each.examples[0]))).toEqual([]);
  });

  test("has only examples that parse", () => {
    expect(entries.flatMap(({ examples }) => examples).filter((code) => !parses(code))).toEqual([]);
  });

  test("shows nothing that is meant for tools", () => {
    expect(pages[path]).not.toMatch(/NoInfer|\{@link|@function|@interface|LitElement\./);
  });
});

test("the manifest has the three elements", () => {
  expect(elements.map(({ tagName }) => tagName)).toEqual(["colour-me", "snake-pit", "time-travel"]);
});

test("an attribute has its type, its comment, and its codec's range and default", () => {
  const [colourMe, snakePit] = elements.map(({ attributes }) =>
    Object.fromEntries(attributes.map((each) => [each.name, each])),
  );
  expect(snakePit["tick-ms"]).toEqual({
    name: "tick-ms",
    fieldName: "tickMs",
    type: { text: "number | undefined" },
    description: "Milliseconds between ticks. A whole number from 10 to 2,000; 100 by default.",
  });
  expect(snakePit.wrap).toMatchObject({ type: { text: "boolean" }, default: "false" });
  expect(colourMe.palette.default).toBe('"accessible"');
  expect(colourMe.turns.type.text).toBe('number | "par" | `par+${number}` | undefined');
});

describe.for(elements)("the manifest of $tagName", (element) => {
  const { tagName, attributes, members, events = [], cssParts = [], cssProperties = [] } = element;

  test("lists the attributes that the element observes", () => {
    expect(names(attributes)).toEqual(customElements.get(tagName)!.observedAttributes.toSorted());
  });

  test("lists the members and events of the release", () => {
    const { properties, methods, events: fired } = released.elements[tagName];
    expect(names(members)).toEqual(
      expect.arrayContaining([...Object.keys(properties), ...methods]),
    );
    expect(names(events)).toEqual(expect.arrayContaining(fired));
  });

  test("lists the parts that it renders", () => {
    // The shared frame has a banner in a game with a clock, and advice in any other.
    const absent = { "colour-me": "banner", "snake-pit": "advice" }[tagName];
    const parts = found(sourceOf(tagName), /(?:\bpart=|act, )"([\w -]+)"/g);
    expect(names(cssParts)).toEqual(parts.filter((part) => part !== absent));
  });

  test("lists the slots that it renders", () => {
    expect(names(element.slots)).toEqual(found(sourceOf(tagName), /<slot name="(\w+)"/g));
  });

  test("lists the CSS properties that its styles read", () => {
    const styles = [customElements.get(tagName)!.styles].flat(Infinity).join();
    const pattern = /var\((--(?:arcade|colour-me|snake-pit|time-travel)-[\w-]+)/g;
    // The ten colours share one entry.
    const used = found(styles, pattern).filter((name) => !/-[1-9]$/.test(name));
    expect(names(cssProperties)).toEqual(used);
  });

  test("describes all that it lists, and lists nothing of Lit's", () => {
    const all = [...attributes, ...members, ...events, ...cssParts, ...cssProperties];
    expect(names(all.filter(({ description }) => !description))).toEqual([]);
    expect(names(members).filter((name) => /Callback$|^styles$|^render|pdate/.test(name))).toEqual(
      [],
    );
  });

  test("has a JSX prop for each attribute", () => {
    const types = read("src/view/react.ts");
    expect(names(attributes).filter((name) => !types.includes(`"${name}"`))).toEqual([]);
  });
});
