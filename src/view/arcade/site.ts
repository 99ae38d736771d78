// An arcade's definition, with its games listed and its text worked out.

import type { Model } from "../../core/arcade/model.js";
import type { Catalogue, GameListing } from "../../core/arcade/presets.js";
import { wrapWithExactMath } from "../../core/game/exact-math.js";
import { wrapFunctionsOf } from "../../core/game/functions.js";
import { withOverrides } from "../element/messages.js";
import { assertDistinctGameNames, type ArcadeDefinition, type ArcadeGame } from "./definition.js";
import { listingOfArcadeGame } from "./games.js";
import { arcadeMessages, type Say } from "./messages.js";

/** One of the arcade's games, with its presets and the messages to use while it is shown. */
export interface ResolvedArcadeGame extends ArcadeGame {
  readonly listing: GameListing;
  readonly say: Say;
  readonly elementMessages: object;
  readonly debuggerMessages: object;
}

export interface ResolvedArcade extends Pick<ArcadeDefinition, "title" | "icon"> {
  readonly catalogue: Catalogue;
  /** The messages to use while no game is shown. */
  readonly say: Say;
  /** Finds a game by its name. An unknown name gives the first game. */
  gameNamed(name?: string): ResolvedArcadeGame;
}

/** An author's messages may share a cache with the rules, so they get the rules' `Math`. */
const exactly = <Table extends object>(table: Table): Table =>
  wrapFunctionsOf(table, wrapWithExactMath);

export const resolveArcade = ({
  title,
  icon,
  games,
  messages,
}: ArcadeDefinition): ResolvedArcade => {
  const shared = withOverrides(arcadeMessages, messages);
  const siteGames = games.map((game, index): ResolvedArcadeGame => ({
    ...game,
    listing: listingOfArcadeGame(game, index),
    say: exactly(withOverrides(shared, game.messages)),
    elementMessages: { ...messages?.element, ...game.messages?.element },
    debuggerMessages: exactly({ ...messages?.debugger, ...game.messages?.debugger }),
  }));
  const [first, ...others] = siteGames;
  if (!first) throw new TypeError("games must have at least one game.");
  assertDistinctGameNames(siteGames.map(({ listing }) => listing.name));
  return {
    title,
    icon,
    say: exactly(shared),
    catalogue: [first.listing, ...others.map(({ listing }) => listing)],
    gameNamed: (name) => others.find(({ listing }) => listing.name === name) ?? first,
  };
};

export const gameTitleOf = (
  { loaded }: Model,
  { title, listing, say }: ResolvedArcadeGame,
): string => title ?? loaded.get(listing.name)?.title ?? say.label(listing.name);
