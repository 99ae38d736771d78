// Keeps the gallery told of the games in progress, and puts the player back where they left it.

import { map, merge, type Observable, type OperatorFunction } from "rxjs";
import { isGalleryStorageKey } from "../../core/arcade/gallery.js";
import type { Model, Msg } from "../../core/arcade/model.js";
import { whileWanted } from "../while-wanted.js";
import type { PageServices } from "./page.js";

const unfinishedGameMessages = (
  page: PageServices,
  wanted: Pick<Model, "games" | "loaded" | "storageKey" | "today">,
): Observable<Msg> =>
  merge(
    ...wanted.games.map((listing) =>
      page
        // The history knows a game by the name in its rules, which is mostly its name here too.
        .watchUnfinished(wanted.loaded.get(listing.name)?.game.name ?? listing.name, (key) =>
          isGalleryStorageKey(wanted, listing, key),
        )
        .pipe(map((keys): Msg => ({ type: "unfinishedFound", game: listing.name, keys }))),
    ),
  );

export const watchUnfinishedGames = (page: PageServices): OperatorFunction<Model, Msg> =>
  whileWanted(
    ({ route, games, loaded, storageKey, today }) =>
      route?.is === "gallery" ? { games, loaded, storageKey, today } : undefined,
    (wanted) => unfinishedGameMessages(page, wanted),
  );

/** The game that had the focus has gone, so a keyboard or a screen reader goes on from its card. */
export const focusGalleryCard = ({ root }: PageServices, game: string): void =>
  root.querySelector<HTMLElement>(`.card[data-game="${CSS.escape(game)}"] h2 a`)?.focus();
