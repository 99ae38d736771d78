import { expect } from "vitest";
import newest from "../../release/46b77c0/stored.json";
import middle from "../../release/e52722c/stored.json";
import oldest from "../../release/stored.json";
import { documentOf, type Server } from "./server.js";

/** As much of a page as the drivers of Firefox and WebKit both have. */
interface Page {
  goto(url: string): Promise<unknown>;
  evaluate(script: (...args: never[]) => unknown, ...args: unknown[]): Promise<unknown>;
}

const [first, second] = [oldest.elements[0], middle.elements[0]];
const third = newest.elements.find(
  ({ name }) => name === "SnakePit with rewinds and several chunks",
);
const [visit] = third.visits;

const CASES = [
  { ...first, values: first.storage, recording: first.autosave.recording },
  { ...second, values: second.localStorage, recording: second.games[0].autosave.recording },
  { ...visit, path: visit.url, values: third.localStorage, recording: visit.resumes.recording },
];

/** A game from each release is migrated and resumed, and a save made of it outlasts a new deal and a reload. */
export const expectMigrationAndSaves = async (page: Page, server: Server): Promise<void> => {
  const call = (method: string) =>
    page.evaluate(async (name) => {
      await Promise.all(["colour-me", "snake-pit"].map((tag) => customElements.whenDefined(tag)));
      const game = document.querySelector("colour-me, snake-pit");
      await game.updateComplete;
      await game[name]();
      await game.history();
      return JSON.parse(JSON.stringify(game.recording));
    }, method);
  for (const { path, html, values, recording } of CASES) {
    await page.goto(server.serve("/blank.html", documentOf("", [])));
    await page.evaluate((old) => void Object.assign(localStorage, old), values);
    const url = server.serve(path, documentOf(html));
    await page.goto(url);
    expect(await call("save")).toMatchObject(recording);
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
    expect((await call("newGame")).events).toEqual([]);
    await page.goto(url);
    expect(await call("loadSaved")).toMatchObject(recording);
  }
};
