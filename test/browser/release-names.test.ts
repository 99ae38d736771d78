// Every name in each release is still there, and still does its job. Later releases may add more.
// Each names.json was read from its release's manifest and its running build, and is never regenerated.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import r46b77c0 from "../release/46b77c0/names.json";
import e52722c from "../release/e52722c/names.json";
import d6d1629 from "../release/names.json";
import { FURTHER_TOURS, HISTORY_TOURS, TOURS, UNTOURED } from "./fixtures/release-tours.js";
import { gameOn } from "./support/game.js";
import { useSite } from "./support/site.js";

const site = useSite();

const RELEASES = [
  { release: "d6d1629", names: d6d1629, further: [] },
  { release: "e52722c", names: e52722c, further: [FURTHER_TOURS] },
  { release: "46b77c0", names: r46b77c0, further: [FURTHER_TOURS, HISTORY_TOURS] },
];

const TAGS = Object.keys(d6d1629.elements);

const missing = (wanted: string[], found: string[]) => wanted.filter((it) => !found.includes(it));

const including = (lists: Record<string, string[]>) =>
  Object.fromEntries(Object.entries(lists).map(([key, all]) => [key, expect.arrayContaining(all)]));

test.for(RELEASES)("the package has every path and export of $release", ({ names }) => {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(missing(names.paths, Object.keys(exports))).toEqual([]);

  // A package can import itself by name, which goes through `exports` as a user's import does.
  const root = mkdtempSync(join(tmpdir(), "rewind-arcade-release-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync("package.json", join(root, "package.json"));
  cpSync(inject("npmDir"), join(root, "dist"), { recursive: true });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  const script = `const found = {};
    for (const path of ${JSON.stringify(Object.keys(names.entries))})
      found[path] = Object.keys(await import("rewind-arcade" + path.slice(1)));
    console.log(JSON.stringify(found));`;
  const args = ["--input-type=module", "--eval", script];
  const found = execFileSync(process.execPath, args, { cwd: root, encoding: "utf8" });
  expect(JSON.parse(found)).toEqual(including(names.entries));
});

const SCRIPTS = Object.entries({ ...d6d1629.cdn, ...e52722c.cdn, ...r46b77c0.cdn });

test.for(SCRIPTS)("cdn/%s alone defines and exports its element", async (row) => {
  const [file, [name]] = row;
  const page = await site.open("", { entries: [] });
  const tag = `import("/cdn/${file}").then((all) => customElements.getName(all.${name}))`;
  expect(await page.evaluate(tag)).toBe(file.replace(".js", ""));
});

const KITS = [
  { release: "e52722c", names: e52722c, game: "dice" },
  { release: "46b77c0", names: r46b77c0, game: "sum" },
];

test.for(KITS)(
  "cdn/kit.js has the exports of $release, and a game that it defines has its members",
  async ({ release, names, game }) => {
    const page = await site.open("", { entries: [] });
    site.server.serve("/games.js", readFileSync(`test/release/${release}/games.js`, "utf8"));
    const exported = await page.evaluate<string[]>('import("/cdn/kit.js").then(Object.keys)');
    // The changelog has the step for this one.
    expect(missing(names.cdnKit, exported)).toEqual(["checkGame"]);
    const moved = 'import("/cdn/check-game.js").then(Object.keys)';
    expect(await page.evaluate(moved)).toEqual(["checkGame"]);
    const kinds = `import("/games.js").then(({ ${game}: game }) => Object.fromEntries(
    ${JSON.stringify(Object.keys(names.definedGame))}.map((name) => [name, typeof game[name]])))`;
    expect(await page.evaluate(kinds)).toEqual(names.definedGame);
  },
);

test("cdn/arcade.js has the exports of 46b77c0", async () => {
  const page = await site.open("", { entries: [] });
  const exported = await page.evaluate<string[]>('import("/cdn/arcade.js").then(Object.keys)');
  expect(missing(r46b77c0.cdnArcade, exported)).toEqual([]);
});

/** Overrides each message with «its name», and notes all that the element goes on to show. */
const watch = (page: Page, tag: string, messages: Record<string, string>) =>
  page.locator(tag).evaluate((element, kinds) => {
    const seen = (window.seen = new Set<string>());
    const note = (text: string, pattern: RegExp, kind: string) => {
      for (const [, words] of text.matchAll(pattern))
        for (const word of words.split(" ")) seen.add(`${kind} ${word}`);
    };
    const look = (root: ShadowRoot) => {
      const rules = root.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules]);
      const css = rules.map((rule) => rule.cssText).join() + root.innerHTML;
      note(css, /var\(\s*(--[\w-]+)/g, "css");
      // Chromium leaves a partly overridden shorthand out of `cssText`, so this goes by its effect.
      const frame = root.querySelector('[part~="frame"]');
      if (frame && getComputedStyle(frame).fontFamily === "cursive") seen.add("css --arcade-font");
      note(root.innerHTML, /\spart="([^"]+)"/g, "part");
      note(root.innerHTML, /<slot name="([^"]+)"/g, "slot");
      note(root.innerHTML, /«(\w+)»/g, "message");
    };
    element.style.setProperty("--arcade-font", "cursive");
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => look(element.shadowRoot)).observe(element.shadowRoot, everything);
    for (const name of ["game-change", "game-over", "game-error", "game-moment", "game-hint"])
      document.addEventListener(name, () => seen.add(`event ${name}`));
    element.messages = Object.fromEntries(
      Object.entries(kinds).map(([name, kind]) => [
        name,
        kind === "string" ? `«${name}»` : (...args) => `«${name}» ${args.join(" ")}`,
      ]),
    );
  }, messages);

const ELEMENTS = RELEASES.flatMap((release) => TAGS.map((tag) => ({ ...release, tag })));

describe.for(ELEMENTS)("<$tag> of $release", ({ tag, names, further }) => {
  const { attributes, properties, methods, ...rest } = names.elements[tag];

  test("has its attributes, properties and methods", async () => {
    const page = await site.open("", { entries: [tag] });
    const found = await page.evaluate(
      ([tag, attributes, properties, methods]) => {
        const each = (all, read) =>
          Object.fromEntries(
            Object.keys(all).map((name) => [name, read(document.createElement(tag), name)]),
          );
        return {
          attributes: each(attributes, (element, name) => {
            const { text, property } = attributes[name];
            element.setAttribute(name, text);
            return { text, property, value: element[property] };
          }),
          properties: each(properties, (element, name) => {
            if (!(name in element)) return "missing";
            const initial = element[name];
            const { readonly } = properties[name];
            return readonly || Reflect.set(element, name, initial)
              ? { initial, readonly }
              : "fixed";
          }),
          methods: methods.filter((name) => document.createElement(tag)[name] instanceof Function),
        };
      },
      [tag, attributes, properties, methods],
    );
    expect(found).toEqual({ attributes, properties, methods });
  });

  test("fires its events, renders its parts and slots, reads its CSS properties, and shows its messages", async () => {
    const { html, tour } = TOURS[tag];
    const page = await site.open(html, { entries: TAGS });
    await watch(page, tag, rest.messages);
    const seen = () => page.evaluate(() => [...window.seen]);
    const until = (name: string) => expect.poll(seen).toContain(`message ${name}`);
    const guide = { page, game: gameOn(page), until, serve: site.server.serve };
    await tour(guide);
    for (const tours of further) await tours[tag](guide);
    const wanted = [
      ...rest.events.map((name) => `event ${name}`),
      ...rest.parts.map((name) => `part ${name}`),
      ...(rest.slots ?? []).map((name) => `slot ${name}`),
      ...rest.cssProperties.map((name) => `css ${name}`),
      ...missing(Object.keys(rest.messages), UNTOURED[tag]).map((name) => `message ${name}`),
    ];
    await expect.poll(async () => missing(wanted, await seen()), { timeout: 5000 }).toEqual([]);
  });
});
