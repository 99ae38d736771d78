// Loads the games that an arcade lists, and reads their definitions from their elements' classes.

import { checkPresets, type LoadedGame } from "../../core/arcade/loaded-game.js";
import { listingOf, type Listing, type Describe } from "../../core/arcade/presets.js";
import type { GameTypes, Solve } from "../../core/game/game.js";
import { refuse, type Result } from "../../core/game/problem.js";
import { kindsOf, type Kind } from "../element/kind.js";
import type { ArcadeGame } from "./definition.js";

/** There is none until `defineElement` has been called for the tag. */
export const kindOf = (tag: string): Kind | undefined => kindsOf(customElements.get(tag))?.value;

/** If the author's function throws, the page uses its standard text, so that the result is still recorded. */
const withReportedFaults = (wording?: Describe): Describe | undefined =>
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

export const listingFor = (game: ArcadeGame, index: number): Listing =>
  listingOf(
    game.name ?? kindOf(game.tag)?.declaration.game.name ?? game.tag,
    { ...game, result: withReportedFaults(game.result), share: withReportedFaults(game.share) },
    `games[${index}]`,
  );

const loadedGameOf = ({ declaration, definition }: Kind): LoadedGame => {
  const title: unknown = Reflect.get(definition.messages ?? {}, "name");
  const settings = Object.entries(definition.settings ?? {}).map(
    ([name, given]) => [name, typeof given === "boolean" ? [given, !given] : given] as const,
  );
  return {
    ...declaration,
    title: typeof title === "string" ? title : undefined,
    ownSettings: Object.fromEntries(settings),
    hasSounds: definition.sounds !== undefined,
    isFitted: definition.aspectRatio !== undefined,
  };
};

export const noSuchTag = (tag: string): string =>
  `No game has the tag <${tag}>. Import the file that gives it to defineElement.`;

/** The game that has this tag, or an error if the tag is not defined or the presets do not suit its rules. */
export const gameOfTag = (tag: string, listing: Listing): Result<LoadedGame> => {
  const kind = kindOf(tag);
  return kind ? checkPresets(loadedGameOf(kind), listing) : refuse("invalid", noSuchTag(tag));
};

/** By the page's `load` event, every script that could define a tag has run. */
export const pageLoaded = (): Promise<unknown> =>
  new Promise((resolve) =>
    document.readyState === "complete" ? resolve(undefined) : addEventListener("load", resolve),
  );

/** A game's script may come after the arcade's own. */
const whenDefined = (tag: string): Promise<unknown> =>
  Promise.race([customElements.whenDefined(tag), pageLoaded()]);

export const loadGame = async (
  { tag, load }: ArcadeGame,
  listing: Listing,
): Promise<Result<LoadedGame>> => {
  try {
    if (!kindOf(tag)) await (load ? load() : whenDefined(tag));
  } catch (error) {
    console.error(error);
    return refuse(
      "network",
      "The game could not be loaded. Check the connection, and reload the page.",
    );
  }
  return gameOfTag(tag, listing);
};

export const loadSolver = async ({ tag }: ArcadeGame): Promise<Solve<GameTypes> | undefined> =>
  kindOf(tag)?.declaration.loadSolver?.();
