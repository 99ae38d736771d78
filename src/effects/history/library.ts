// All the games that one element can reach: those in the browser's storage, and those in memory.

import { isRight, tryCatch } from "fp-ts/Either";
import type { ObservableInput } from "rxjs";
import { text } from "../../core/game/codec.js";
import type { Game, GameTypes } from "../../core/game/game.js";
import { hexHash } from "../../core/game/hash.js";
import type { Result } from "../../core/game/problem.js";
import type { Work } from "../../core/game/work.js";
import type { Whereabouts } from "../../core/history/choosing.js";
import { anyList, parseStored } from "../../core/history/kept-game.js";
import { noChains, type Chains, type Packed } from "../../core/history/packing.js";
import type { Asker } from "../../core/history/requests.js";
import { memoryStorage, storageProblem, type TextStorage } from "../storage.js";
import { withoutIndexPage, type Place } from "./place.js";
import { shelf, type Shelf } from "./shelf.js";
import type { Version } from "./versions.js";

export interface Migration {
  migrating<G extends GameTypes>(into: Library<G>, shown?: G["setup"]): Work<void>;
}

/** What the history touches, so that a test can stand in for it. */
export interface HistoryWorld {
  readonly storage: TextStorage;
  /** Storage that only this tab sees. */
  readonly tabStorage: TextStorage;
  place(): Place;
  /** An element that is off the page does not hear the page close, so its writes cannot be left to slices. */
  isOffPage(): boolean;
  now(): number;
  /** Letters and digits that no other tab will come up with. */
  freshName(): string;
  loadMigration(): ObservableInput<Migration>;
}

export interface Library<G extends GameTypes> {
  readonly game: Game<G>;
  readonly world: HistoryWorld;
  readonly stored: Shelf;
  /** It has the games that are not to be stored, and those that storage has refused. */
  readonly memory: Shelf;
  /** The ids of the games that this element has had. */
  readonly held: Set<string>;
  /** The games that storage had no room for, to be tried again. */
  readonly refused: Map<string, Packed>;
  /** The save that this element last wrote or loaded. */
  lastSave?: Version;
  /** The chains of the game that was last written or read, which the next write builds on. */
  chains: Chains<G>;
  storedVersions(): Result<readonly Version[]>;
  /** The time, or else one more than any `order` that has been seen. */
  nextOrder(): number;
  whereabouts(asker: Asker<G>): Whereabouts;
  /** The ids of the games that this tab has had at a place, the latest first. */
  tabGames(place: string): readonly string[];
  setTabGames(place: string, ids: readonly string[]): void;
}

/** A tab needs one for each seed and set of options that it has shown at one place. */
const MAX_TAB_GAMES = 20;

export const library = <G extends GameTypes>(game: Game<G>, world: HistoryWorld): Library<G> => {
  const stored = shelf(world.storage, game.name);
  const tabKey = (place: string): string => `rewind-arcade:tab:${game.name}:${place}`;
  let lastOrder = 0;
  return {
    game,
    world,
    stored,
    memory: shelf(memoryStorage(), game.name),
    held: new Set(),
    refused: new Map(),
    chains: noChains(),
    storedVersions: () =>
      tryCatch(() => {
        const versions = stored.versions();
        lastOrder = versions.reduce((last, { order }) => Math.max(last, order), lastOrder);
        return versions;
      }, storageProblem),
    nextOrder: () => (lastOrder = Math.max(lastOrder + 1, world.now())),
    whereabouts: ({ storageKey, named, seed, options = {}, given }) => {
      const { key, query } = storageKey === undefined ? world.place() : { key: storageKey };

      return {
        place: withoutIndexPage(key),
        query,
        seed,
        options,
        given,
        // Only a save needs this, and a large setup takes a while to hash.
        get asked() {
          return hexHash(JSON.stringify([seed, options, named]));
        },
      };
    },
    // A tab that cannot remember its own games resumes the latest, as a new tab does.
    tabGames: (place) => {
      const source = tryCatch(() => world.tabStorage.getItem(tabKey(place)), storageProblem);
      const ids = parseStored(anyList(text), (isRight(source) && source.right) || "[]");
      return isRight(ids) ? ids.right : [];
    },
    setTabGames: (place, ids) =>
      void tryCatch(() => {
        world.tabStorage.removeItem(tabKey(place));
        world.tabStorage.setItem(
          tabKey(place),
          JSON.stringify([...new Set(ids)].slice(0, MAX_TAB_GAMES)),
        );
      }, storageProblem),
  };
};

export const noteInTab = <G extends GameTypes>(
  from: Library<G>,
  place: string,
  id: string,
): void => {
  const ids = from.tabGames(place);
  if (ids[0] !== id) from.setTabGames(place, [id, ...ids]);
};
