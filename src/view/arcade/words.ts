import { counted } from "../element/messages.js";
import { MAX_STARS } from "../../core/arcade/course.js";
import type { Day } from "../../core/arcade/days.js";
import type { Outcome } from "../../core/arcade/outcome.js";
import { findPreset, type GameName } from "../../core/arcade/presets.js";
import type { Finish } from "../../core/arcade/records.js";

export const NAMES: Readonly<Record<GameName, string>> = {
  "colour-me": "ColourMe",
  "snake-pit": "SnakePit",
};

/** Each game in a line, for a first visit. */
export const AIMS: Readonly<Record<GameName, string>> = {
  "colour-me": "Pick colours to flood the board from its top left.",
  "snake-pit": "Eat every apple. Don’t hit a wall, or yourself.",
};

/** What the solver gives a player, which they cannot then forget. */
export const SOLVER_HELP: Readonly<Record<GameName, string>> = {
  "colour-me": "a hint",
  "snake-pit": "the autopilot",
};

export const PAR_MEANS: Readonly<Record<GameName, string>> = {
  "colour-me": "Par is the fewest turns in which the solver wins.",
  "snake-pit": "Par is the autopilot’s time.",
};

export const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

const duration = (ms: number): string => {
  const tenths = Math.round(ms / 100);
  const seconds = `${((tenths % 600) / 10).toFixed(1)} s`;
  return tenths < 600 ? seconds : `${Math.floor(tenths / 600)} min ${seconds}`;
};

const costText = (game: GameName, cost: number): string =>
  game === "colour-me" ? counted(cost, "turn") : duration(cost);

export const outcomeText = (game: GameName, { status, score, cost }: Outcome): string => {
  const reached = counted(score, game === "colour-me" ? "cell" : "point");
  return `${status === "won" ? "Won" : reached} in ${costText(game, cost)}`;
};

const aidText = ({ game, aid, rewinds }: Finish): string | undefined => {
  if (aid === "hinted") return `after ${SOLVER_HELP[game]}`;
  return aid === "assisted" && rewinds ? `assisted, ${counted(rewinds, "rewind")}` : aid;
};

export const entryText = (finish: Finish): string =>
  outcomeText(finish.game, finish) + (finish.aid ? ` (${aidText(finish)})` : "");

export const starsText = (stars: number): string => "★".repeat(stars).padEnd(MAX_STARS, "☆");

export const streakText = (days: number): string => `${days}-day streak`;

/** By a split's stars. Unlike the moves, the pace tells a friend nothing about the board. */
const SQUARES = ["⬛", "🟧", "🟨", "🟩"];

/** A day's result, to paste into a chat. */
export const dayText = (day: Omit<Day, "isOnTime">, streak: number, address: string): string => {
  const { game, daily, stars, par, splits = "" } = day;
  const figures = [
    entryText(day),
    par && `par ${costText(game, par)}`,
    streak > 1 && streakText(streak),
  ];
  const squares = [...splits].map((digit) => SQUARES[Number(digit)]).join("");
  const row = [squares, stars && starsText(stars)].filter(Boolean).join(" ");
  return [`${NAMES[game]} daily ${daily}`, figures.filter(Boolean).join(" · "), row, address]
    .filter(Boolean)
    .join("\n");
};

export const boardText = ({ game, preset, daily, at }: Finish): string => {
  if (daily) return `Daily board · ${dateText(daily)}`;
  const name = preset ? (findPreset(game, preset)?.words.join(", ") ?? preset) : "other board";
  return `${capital(name)} · ${DAY.format(at)}`;
};

const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });

const WEEKDAY = new Intl.DateTimeFormat("en-GB", { weekday: "short" });

/** With no zone written, noon is read on the player's own clock, so the day cannot slip. */
const noonOf = (date: string): number => Date.parse(`${date}T12:00`);

export const dateText = (date: string): string => DAY.format(noonOf(date));

export const weekdayText = (date: string): string => WEEKDAY.format(noonOf(date));
