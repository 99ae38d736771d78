// Loads the games that an arcade lists, and reads their definitions from their elements' classes.

import { checkPresets, type LoadedGame } from "../../core/arcade/loaded-game.js";
import { buildListing, type GameListing, type ResultDescriber } from "../../core/arcade/presets.js";
import type { GameTypes, Solve } from "../../core/game/game.js";
import { refuse, type Result } from "../../core/game/problem.js";
import { tagDefinitionsOf, type TagDefinition } from "../element/kind.js";
import type { ArcadeGame } from "./definition.js";

/** There is none until `defineElement` has been called for the tag. */
export const definitionsOfTag = (tag: string): TagDefinition | undefined =>
  tagDefinitionsOf(customElements.get(tag))?.value;

/** If the author's function throws, the page uses its standard text, so that the result is still recorded. */
const guardDescribe = (wording?: ResultDescriber): ResultDescriber | undefined =>
  wording &&
  ((snapshot) => {
    try {
      const words: unknown = wording(snapshot);
      return typeof words === "string" ? words : undefined;
    } catch (error) {
      console.error(error);
      return undefined;
    }
  });

export const listingOfArcadeGame = (game: ArcadeGame, index: number): GameListing =>
  buildListing(
    game.name ?? definitionsOfTag(game.tag)?.declaration.game.name ?? game.tag,
    { ...game, result: guardDescribe(game.result), share: guardDescribe(game.share) },
    `games[${index}]`,
  );

const loadedGameOf = ({ declaration, definition }: TagDefinition): LoadedGame => {
  const title: unknown = Reflect.get(definition.messages ?? {}, "name");
  const settings = Object.entries(definition.settings ?? {}).map(
    ([name, given]) => [name, typeof given === "boolean" ? [given, !given] : given] as const,
  );
  return {
    ...declaration,
    title: typeof title === "string" ? title : undefined,
    messages: definition.messages,
    ownSettings: Object.fromEntries(settings),
    hasSounds: definition.sounds !== undefined,
    isFitted: definition.aspectRatio !== undefined,
  };
};

export const noSuchTagText = (tag: string): string =>
  `No game has the tag <${tag}>. Import the file that gives it to defineElement.`;

/** The game that has this tag, or an error if the tag is not defined or the presets do not suit its rules. */
export const loadedGameOfTag = (tag: string, listing: GameListing): Result<LoadedGame> => {
  const kind = definitionsOfTag(tag);
  return kind ? checkPresets(loadedGameOf(kind), listing) : refuse("invalid", noSuchTagText(tag));
};

/** By the page's `load` event, every script that could define a tag has run. */
export const whenPageLoaded = (): Promise<unknown> =>
  new Promise((resolve) =>
    document.readyState === "complete" ? resolve(undefined) : addEventListener("load", resolve),
  );

/** A game's script may come after the arcade's own. */
const whenDefinedOrPageLoaded = (tag: string): Promise<unknown> =>
  Promise.race([customElements.whenDefined(tag), whenPageLoaded()]);

export const loadGame = async (
  { tag, load }: ArcadeGame,
  listing: GameListing,
): Promise<Result<LoadedGame>> => {
  try {
    if (!definitionsOfTag(tag)) await (load ? load() : whenDefinedOrPageLoaded(tag));
  } catch (error) {
    console.error(error);
    return refuse(
      "network",
      "The game could not be loaded. Check the connection, and reload the page.",
    );
  }
  return loadedGameOfTag(tag, listing);
};

export const loadSolver = async ({ tag }: ArcadeGame): Promise<Solve<GameTypes> | undefined> =>
  definitionsOfTag(tag)?.declaration.loadSolver?.();
