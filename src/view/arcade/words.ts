// Formats results, boards and dates with the page's messages.

import { urlOfRoute } from "../../core/arcade/address.js";
import { streakOf } from "../../core/arcade/days.js";
import type { AnyGame } from "../../core/arcade/loaded-game.js";
import type { Model } from "../../core/arcade/model.js";
import { findPreset, type Listing } from "../../core/arcade/presets.js";
import { starsOf, type GameResult } from "../../core/arcade/records.js";
import { isLinkKey, routeOfStorageKey } from "../../core/arcade/stage.js";
import type { Outcome } from "../../core/log/outcome.js";
import { MAX_STARS } from "../../core/search/stars.js";
import type { Say } from "./messages.js";
import type { FrameProps } from "./parts.js";
import { titleOf, type SiteGame } from "./site.js";

/**
 * What is needed to format a result: the game's messages, and its rules, which say whether it counts
 * moves or time.
 */
export interface ResultFormat {
  readonly say: Say;
  readonly game?: AnyGame;
}

export const hasClock = ({ game }: ResultFormat): boolean => game?.clock !== undefined;

export const solverHelp = (format: ResultFormat): string => format.say.solverHelp(hasClock(format));

const costText = (format: ResultFormat, cost: number): string =>
  hasClock(format) ? format.say.time(cost) : format.say.moves(cost);

export const outcomeText = (
  format: ResultFormat,
  outcome: Outcome & Pick<GameResult, "words">,
): string => {
  const { say, game } = format;
  const { words, status, cost, score } = outcome;
  return words ?? say.result(status, costText(format, cost), game?.score && say.points(score));
};

export const entryText = (format: ResultFormat, finish: GameResult): string => {
  const { say } = format;
  const aids = {
    hinted: say.afterHelp(solverHelp(format)),
    assisted: say.assisted(finish.rewinds ?? 0),
    opened: say.opened,
  };
  return outcomeText(format, finish) + (finish.aid ? ` (${aids[finish.aid]})` : "");
};

export const starsText = (stars: number): string => "★".repeat(stars).padEnd(MAX_STARS, "☆");

/**
 * The square for each digit of `splits`. They show the player's pace, and so give away nothing about
 * the board.
 */
const SQUARES = ["⬛", "🟧", "🟨", "🟩"];

/** A day's result, to paste into a chat. */
export const dayText = (model: Model, siteGame: SiteGame, day: GameResult): string => {
  const { say } = siteGame;
  const { game, daily: date = "", par, splits = "" } = day;
  const format = { say, game: model.loaded.get(game)?.game };
  const streak = date === model.today ? streakOf(model.playerData.days, game, date) : 0;
  return say.dayText({
    title: titleOf(model, siteGame),
    date,
    result: entryText(format, day),
    par: par ? say.par(costText(format, par)) : "",
    streak: streak > 1 ? say.streak(streak) : "",
    picture: day.picture ?? [...splits].map((digit) => SQUARES[Number(digit)]).join(""),
    stars: starsOf(day) ? starsText(starsOf(day)) : "",
    address: model.publicHome ? urlOfRoute(model.publicHome, { is: "daily", game, date }) : "",
  });
};

/** Such as "Small, relaxed". A label that the author has written keeps its capital. */
export const wordsText = ({ label }: Say, words: readonly string[]): string =>
  words
    .map((word, index) => (index > 0 && label(word).toLowerCase() === word ? word : label(word)))
    .join(", ");

const dayOfMonth = ({ locale }: Say, time: number): string =>
  new Date(time).toLocaleDateString(locale, { day: "numeric", month: "short" });

/** With no zone written, noon is read on the player's own clock, so the day cannot slip. */
const noonOf = (date: string): number => Date.parse(`${date}T12:00`);

export const dateText = (say: Say, date: string): string => dayOfMonth(say, noonOf(date));

export const weekdayText = ({ locale }: Say, date: string): string =>
  new Date(noonOf(date)).toLocaleDateString(locale, { weekday: "short" });

export const boardText = (say: Say, game: Listing, { preset, daily, at }: GameResult): string => {
  if (daily) return `${say.dailyBoard} · ${dateText(say, daily)}`;
  const words = preset && Object.values(findPreset(game, preset)?.words ?? [preset]);
  return `${words ? wordsText(say, words) : say.otherBoard} · ${dayOfMonth(say, at)}`;
};

/** Where a game in Earlier games was played, from its storage key. A game's only preset needs no name. */
export const placeText = (
  { model, siteGame: { listing }, say }: FrameProps,
  key: string,
): string => {
  if (isLinkKey(model, key)) return say.fromLink;
  const route = routeOfStorageKey(model, listing, key);
  if (route?.is === "daily") return `${say.dailyBoard} · ${dateText(say, route.date)}`;
  return route?.is === "preset" && listing.presets.length > 1
    ? wordsText(say, Object.values(route.preset.words))
    : "";
};
