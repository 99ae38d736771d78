// What the gallery says of each game. None of it needs the game's code.

import { hasWon } from "../log/outcome.js";
import type { Route } from "./address.js";
import { courseProgressOf } from "./course.js";
import { streakOf } from "./days.js";
import type { Model } from "./model.js";
import type { GameListing, Preset } from "./presets.js";
import { unaidedStarsOf } from "./records.js";
import { routeOfStorageKey } from "./stage.js";

/** What the player has done on a game's course. */
export interface CourseSummary {
  readonly stars: number;
  readonly boardsWon: number;
  /** Of the presets that have a game in progress, the one that was last played. */
  readonly unfinished?: Preset;
}

/** What the player has done on today's board of a game. */
export interface TodaySummary {
  /** The status that ended the best try. */
  readonly status?: string;
  /** If no try was won, the highest score. It is 0 in a game that keeps none. */
  readonly scoreWithoutWin: number;
  readonly stars: number;
  readonly streak: number;
  readonly isUnfinished: boolean;
}

/** Whether the gallery would mention a game in progress under this `storage-key`. */
export const isGalleryStorageKey = (
  environment: Pick<Model, "storageKey" | "today">,
  game: GameListing,
  key: string,
): boolean => {
  const route = routeOfStorageKey(environment, game, key);
  return route?.is === "daily" ? route.date === environment.today : route !== undefined;
};

const unfinishedRoutes = (model: Model, game: GameListing): readonly Route[] =>
  (model.unfinished.get(game.name) ?? []).flatMap(
    (key) => routeOfStorageKey(model, game, key) ?? [],
  );

export const courseSummaryOf = (model: Model, game: GameListing): CourseSummary => {
  const course = courseProgressOf(game, model.playerData.games, game.first.words);
  return {
    stars: course.reduce((sum, { stars }) => sum + stars, 0),
    boardsWon: course.filter(({ isWon }) => isWon).length,
    unfinished: unfinishedRoutes(model, game).find((route) => route.is === "preset")?.preset,
  };
};

/** How a game ranks its wins is in its code, so this takes the best of the tries that either ranking keeps. */
export const todaySummaryOf = (model: Model, game: GameListing): TodaySummary => {
  const { today, playerData } = model;
  const tries = playerData.days.filter((day) => day.game === game.name && day.daily === today);
  const win = tries.find(hasWon);
  return {
    status: (win ?? tries[0])?.status,
    scoreWithoutWin: win ? 0 : Math.max(0, ...tries.map(({ score }) => score)),
    stars: Math.max(0, ...tries.map(unaidedStarsOf)),
    streak: streakOf(playerData.days, game.name, today),
    isUnfinished: unfinishedRoutes(model, game).some(
      (route) => route.is === "daily" && route.date === today,
    ),
  };
};
