// What holds for every page of the manual.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const inDocs = readdirSync("docs", { recursive: true }).filter((name) => name.endsWith(".md"));
const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "examples/starter/README.md",
  ...inDocs.map((name) => join("docs", name)),
];

const proseOf = (page: string): string =>
  readFileSync(page, "utf8").replace(/^ *```.*?^ *```/gms, "");

/** The anchors that GitHub gives a page's headings, and those that the page writes itself. */
const anchorsOf = (page: string): string[] => {
  const slugs = [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
  const numbered = slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((each) => each === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
  return [...numbered, ...[...proseOf(page).matchAll(/<a id="(.*?)"/g)].map(([, id]) => id)];
};

const linksOf = (page: string) =>
  [
    ...proseOf(page)
      .replace(/`.*?`/g, "")
      .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
  ].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));

test("every link leads to a file, and to a heading that it has", () => {
  const anchors = new Map(PAGES.map((page) => [page, anchorsOf(page)]));
  const isBroken = ({ target, anchor }) =>
    !existsSync(target) || (anchor && !anchors.get(target)?.includes(anchor));
  expect(PAGES.flatMap(linksOf).filter(isBroken)).toEqual([]);
});

test("the README leads to every page", () => {
  const linked = linksOf("README.md").map(({ target }) => target);
  expect(PAGES.filter((page) => page.startsWith("docs") && !linked.includes(page))).toEqual([]);
});

test("a table's cell holds a phrase, and not a paragraph", () => {
  const cells = PAGES.flatMap((page) => proseOf(page).match(/^\|.*/gm) ?? []).flatMap((row) =>
    row.split(/(?<!\\)\|/),
  );
  const shown = cells.map((cell) => cell.replace(/\]\(.*?\)|[[`*]|-{3,}/g, "").trim());
  expect(shown.length).toBeGreaterThan(1000);
  expect(shown.filter((text) => text.length > 120)).toEqual([]);
});

test("no page names a commit", () => {
  const hashes = PAGES.flatMap(
    (page) => proseOf(page).match(/\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7}\b/g) ?? [],
  );
  expect(hashes).toEqual([]);
});
