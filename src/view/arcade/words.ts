import { counted } from "../element/messages.js";
import type { Outcome } from "../../core/arcade/outcome.js";
import { findPreset, type GameName } from "../../core/arcade/presets.js";
import type { Entry } from "../../core/arcade/records.js";

export const NAMES: Readonly<Record<GameName, string>> = {
  "colour-me": "ColourMe",
  "snake-pit": "SnakePit",
};

export const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

const duration = (ms: number): string => {
  const tenths = Math.round(ms / 100);
  const seconds = `${((tenths % 600) / 10).toFixed(1)} s`;
  return tenths < 600 ? seconds : `${Math.floor(tenths / 600)} min ${seconds}`;
};

export const outcomeText = (game: GameName, { status, score, cost }: Outcome): string => {
  const [reached, spent] =
    game === "colour-me"
      ? [counted(score, "cell"), counted(cost, "turn")]
      : [counted(score, "point"), duration(cost)];
  return `${status === "won" ? "Won" : reached} in ${spent}`;
};

export const entryText = (entry: Entry): string =>
  outcomeText(entry.game, entry) + (entry.aid ? ` (${entry.aid})` : "");

export const boardText = ({ game, preset, daily, at }: Entry): string => {
  if (daily) return `Daily board · ${dateText(daily)}`;
  const name = preset ? (findPreset(game, preset)?.words.join(", ") ?? preset) : "other board";
  return `${capital(name)} · ${DAY.format(at)}`;
};

const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });

/** With no zone written, noon is read on the player's own clock, so the day cannot slip. */
export const dateText = (date: string): string => DAY.format(Date.parse(`${date}T12:00`));
