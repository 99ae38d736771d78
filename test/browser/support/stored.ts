import type { Page } from "playwright-core";
import { expect } from "vitest";
import { useArcade } from "./arcade.js";
import { gameOn, heard, listenToGames } from "./game.js";
import { documentOf } from "./server.js";
import type { OpenOptions } from "./site.js";

/** Gives a test file the built site, and profiles that hold what a release stored. */
export const useProfiles = () => {
  const arcade = useArcade();
  /** A fresh profile, with these values in its localStorage. */
  const profileWith = (storage: object = {}, options: OpenOptions = {}): Promise<Page> => {
    const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
    const origins = [{ origin: arcade.site.server.origin, localStorage }];
    const storageState = { cookies: [], origins };
    return arcade.blank({ storageState, before: listenToGames, ...options });
  };
  /** Leaves the tab's page, and puts these values in the place of all that is stored, in IndexedDB too. */
  const fill = async (page: Page, { localStorage = {}, sessionStorage = {} }): Promise<Page> => {
    await page.goto(arcade.site.server.serve("/blank.html", documentOf("", [])));
    await page.evaluate(
      async (storages) => {
        for (const { name } of await indexedDB.databases()) {
          await new Promise((onsuccess, onerror) =>
            Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }),
          );
        }
        for (const [name, values] of Object.entries(storages)) {
          window[name].clear();
          Object.assign(window[name], values);
        }
      },
      { localStorage, sessionStorage },
    );
    return page;
  };
  return { ...arcade, profileWith, fill };
};

/** A later release may add fields, but neither of the two that say whose game it is. */
export const expectGame = async (page: Page, { snapshot, recording }, selector?: string) => {
  const game = gameOn(page, selector);
  const found = await game.recording();
  expect(found).toMatchObject(recording);
  expect([found.player, found.assisted]).toEqual([recording.player, recording.assisted]);
  expect(await game.snapshot()).toMatchObject(snapshot);
  expect(await heard(page, "game-error")).toEqual([]);
};

/** Loading a save after playing on from it is an undo, so saves are read where nothing was played on. */
export const savesIn = (storage: object): object =>
  Object.fromEntries(Object.entries(storage).filter(([key]) => !key.includes(":autosave:")));

/** The fixture's cases with these names. test/core/history/migration.test.ts goes through all of its elements in Node. */
export const named = <Case extends { name: string }>(cases: Case[], ...names: string[]): Case[] =>
  names.map((name) => {
    const found = cases.find((each) => each.name === name);
    if (!found) throw new Error(`The fixture has no case named "${name}".`);
    return found;
  });
