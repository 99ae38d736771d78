// Formats results, boards and dates with the page's messages.

import { toUndefined, tryCatch } from "fp-ts/Option";
import { urlOfRoute } from "../../core/arcade/address.js";
import { streakOf } from "../../core/arcade/days.js";
import type { AnyGame } from "../../core/arcade/loaded-game.js";
import type { Model } from "../../core/arcade/model.js";
import { findPreset, type GameListing } from "../../core/arcade/presets.js";
import { unaidedStarsOf, type GameResult } from "../../core/arcade/records.js";
import { isLinkStorageKey, roomStorageKey, routeOfStorageKey } from "../../core/arcade/stage.js";
import { isPersonal, type Outcome } from "../../core/log/outcome.js";
import { rankedFiguresOf } from "../../core/log/ranking.js";
import { MAX_STARS } from "../../core/search/stars.js";
import { standardMessages, withOverrides } from "../element/messages.js";
import type { Say } from "./messages.js";
import type { HeaderProps } from "./parts.js";
import { gameTitleOf, type ResolvedArcadeGame } from "./site.js";

/**
 * What is needed to format a result: the game's messages, and its rules, which say whether it counts
 * moves or time.
 */
export interface ResultTextContext extends Pick<HeaderProps, "model" | "siteGame" | "say"> {
  readonly game?: AnyGame;
}

/** What the game's element calls a seat. If the author's function throws, the seat goes by its number. */
const seatNameText = ({ model, siteGame }: ResultTextContext, seat: number): string => {
  const given = {
    ...model.loaded.get(siteGame.listing.name)?.messages,
    ...siteGame.elementMessages,
  };
  const name = tryCatch(() => withOverrides(standardMessages, given).seatName(seat));
  return toUndefined(name) ?? standardMessages.seatName(seat);
};

export const hasClock = ({ game }: ResultTextContext): boolean => game?.clock !== undefined;

export const solverHelpText = (format: ResultTextContext): string =>
  format.say.solverHelp(hasClock(format));

const movesOrTimeText = (format: ResultTextContext, cost: number): string =>
  hasClock(format) ? format.say.time(cost) : format.say.moves(cost);

/** A result shows the figures that rank it, so that the player can see why one beats another. */
export const outcomeText = (
  format: ResultTextContext,
  outcome: Outcome & Pick<GameResult, "words">,
): string => {
  const { say, game } = format;
  const { words, status, score, scoredAt, winner } = outcome;
  if (words !== undefined) return words;
  const cost = movesOrTimeText(format, outcome.cost);
  const wonBy = winner !== undefined && say.wonBy(seatNameText(format, winner), cost);
  if (!game?.score) return wonBy || say.result(status, cost);
  const figures = rankedFiguresOf(outcome, game.rankWinsBy);
  // A game that never scored has only its length to show.
  const taken = scoredAt && figures.includes("scoredAt") ? movesOrTimeText(format, scoredAt) : cost;
  const result = say.result(status, taken, say.points(score), figures.includes("score"));
  if (!wonBy) return result;
  return isPersonal(outcome) ? `${wonBy} · ${result}` : wonBy;
};

export const outcomeWithHelpText = (format: ResultTextContext, finish: GameResult): string => {
  const { say } = format;
  const aids = {
    hinted: say.afterHelp(solverHelpText(format)),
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
const PACE_EMOJI = ["⬛", "🟧", "🟨", "🟩"];

/** A day's result, to paste into a chat. */
export const dailyShareText = (
  model: Model,
  siteGame: ResolvedArcadeGame,
  day: GameResult,
): string => {
  const { say } = siteGame;
  const { game, daily: date = "", par, splits = "" } = day;
  const format = { model, siteGame, say, game: model.loaded.get(game)?.game };
  const streak = date === model.today ? streakOf(model.playerData.days, game, date) : 0;
  return say.dayText({
    title: gameTitleOf(model, siteGame),
    date,
    result: outcomeWithHelpText(format, day),
    par: par ? say.par(movesOrTimeText(format, par)) : "",
    streak: streak > 1 ? say.streak(streak) : "",
    picture: day.picture ?? [...splits].map((digit) => PACE_EMOJI[Number(digit)]).join(""),
    stars: unaidedStarsOf(day) ? starsText(unaidedStarsOf(day)) : "",
    address: model.publicHome ? urlOfRoute(model.publicHome, { is: "daily", game, date }) : "",
  });
};

/** Such as "Small, relaxed". A label that the author has written keeps its capital. */
export const presetWordsText = ({ label }: Say, words: readonly string[]): string =>
  words
    .map((word, index) => (index > 0 && label(word).toLowerCase() === word ? word : label(word)))
    .join(", ");

const dayAndMonthText = ({ locale }: Say, time: number): string =>
  new Date(time).toLocaleDateString(locale, { day: "numeric", month: "short" });

/** With no zone written, noon is read on the player's own clock, so the day cannot slip. */
const localNoonMs = (date: string): number => Date.parse(`${date}T12:00`);

export const dateText = (say: Say, date: string): string => dayAndMonthText(say, localNoonMs(date));

export const weekdayText = ({ locale }: Say, date: string): string =>
  new Date(localNoonMs(date)).toLocaleDateString(locale, { weekday: "short" });

export const boardAndDateText = (
  say: Say,
  game: GameListing,
  { preset, daily, at }: GameResult,
): string => {
  if (daily) return `${say.dailyBoard} · ${dateText(say, daily)}`;
  const words = preset && Object.values(findPreset(game, preset)?.words ?? [preset]);
  return `${words ? presetWordsText(say, words) : say.otherBoard} · ${dayAndMonthText(say, at)}`;
};

/** Where a game in Earlier games was played, from its storage key. A game's only preset needs no name. */
export const wherePlayedText = (
  { model, siteGame: { listing }, say }: HeaderProps,
  key: string,
): string => {
  if (isLinkStorageKey(model, key)) return say.fromLink;
  if (key === roomStorageKey(model)) return say.fromRoom;
  const route = routeOfStorageKey(model, listing, key);
  if (route?.is === "daily") return `${say.dailyBoard} · ${dateText(say, route.date)}`;
  return route?.is === "preset" && listing.presets.length > 1
    ? presetWordsText(say, Object.values(route.preset.words))
    : "";
};
