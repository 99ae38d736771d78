// An arcade's definition, with its games listed and its text worked out.

import type { Model } from "../../core/arcade/model.js";
import type { Catalogue, Listing } from "../../core/arcade/presets.js";
import { withOverrides } from "../element/messages.js";
import { assertDistinct, type ArcadeDefinition, type ArcadeGame } from "./definition.js";
import { listingFor } from "./games.js";
import { arcadeMessages, type Say } from "./messages.js";

/** One of the arcade's games, with its presets and the messages to use while it is shown. */
export interface SiteGame extends ArcadeGame {
  readonly listing: Listing;
  readonly say: Say;
  readonly elementMessages: object;
  readonly debuggerMessages: object;
}

export interface Site extends Pick<ArcadeDefinition, "title" | "icon"> {
  readonly catalogue: Catalogue;
  /** Finds a game by its name. An unknown name gives the first game. */
  gameNamed(name?: string): SiteGame;
}

export const siteOf = ({ title, icon, games, messages }: ArcadeDefinition): Site => {
  const shared = withOverrides(arcadeMessages, messages);
  const siteGames = games.map((game, index): SiteGame => ({
    ...game,
    listing: listingFor(game, index),
    say: withOverrides(shared, game.messages),
    elementMessages: { ...messages?.element, ...game.messages?.element },
    debuggerMessages: { ...messages?.debugger, ...game.messages?.debugger },
  }));
  const [first, ...others] = siteGames;
  if (!first) throw new TypeError("games must have at least one game.");
  assertDistinct(siteGames.map(({ listing }) => listing.name));
  return {
    title,
    icon,
    catalogue: [first.listing, ...others.map(({ listing }) => listing)],
    gameNamed: (name) => others.find(({ listing }) => listing.name === name) ?? first,
  };
};

export const titleOf = ({ loaded }: Model, { title, listing, say }: SiteGame): string =>
  title ?? loaded.get(listing.name)?.title ?? say.label(listing.name);
