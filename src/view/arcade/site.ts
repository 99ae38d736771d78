// An arcade's definition, with its games listed and its text worked out.

import type { Model } from "../../core/arcade/model.js";
import type { Catalogue, Listing } from "../../core/arcade/presets.js";
import { overridden } from "../element/messages.js";
import { assertDistinct, type ArcadeDefinition, type ArcadeGame } from "./definition.js";
import { listingFor } from "./games.js";
import { arcadeMessages, type Say } from "./messages.js";

/** One game, and the page's text while that is on it. */
export interface Cabinet extends ArcadeGame {
  readonly listing: Listing;
  readonly say: Say;
  readonly elementMessages: object;
  readonly debuggerMessages: object;
}

export interface Site extends Pick<ArcadeDefinition, "title" | "icon"> {
  readonly catalogue: Catalogue;
  /** By a game's name. Any other name gives the first game. */
  cabinetOf(name?: string): Cabinet;
}

export const siteOf = ({ title, icon, games, messages }: ArcadeDefinition): Site => {
  const shared = overridden(arcadeMessages, messages);
  const cabinets = games.map((game, index): Cabinet => ({
    ...game,
    listing: listingFor(game, index),
    say: overridden(shared, game.messages),
    elementMessages: { ...messages?.element, ...game.messages?.element },
    debuggerMessages: { ...messages?.debugger, ...game.messages?.debugger },
  }));
  const [first, ...others] = cabinets;
  if (!first) throw new TypeError("games must have at least one game.");
  assertDistinct(cabinets.map(({ listing }) => listing.name));
  return {
    title,
    icon,
    catalogue: [first.listing, ...others.map(({ listing }) => listing)],
    cabinetOf: (name) => others.find(({ listing }) => listing.name === name) ?? first,
  };
};

export const titleOf = ({ loaded }: Model, { title, listing, say }: Cabinet): string =>
  title ?? loaded.get(listing.name)?.title ?? say.label(listing.name);
