import { hexHash } from "../game/hash.js";
import type { Recording } from "../index.js";
import { backToDaily, isOffDaily } from "./daily.js";
import { changed, type Change } from "./memory.js";
import type { Model, Next, Position } from "./model.js";
import { fits, outcomeOf, signed } from "./outcome.js";
import type { Entry } from "./records.js";
import { keyOf, stageOf } from "./stage.js";

// Which finished games are the player's own, and on which board.

export const remember = (model: Model, change: Change): Next => [
  { ...model, memory: changed(model.memory, change) },
  [{ type: "store", change }],
];

export const moved = (model: Model, position: Position): Model => ({
  ...model,
  position,
  finished: undefined,
  // A link on show is of the game as it was.
  copied: model.copied?.what === "link" ? undefined : model.copied,
});

/** One seed can be on several stages at once, as when a link holds the daily board. */
const markOf = (model: Model): string => hexHash(`${keyOf(stageOf(model))} ${model.seed}`);

export const isOpened = (model: Model): boolean => model.memory.opened.includes(markOf(model));

/**
 * Moves that appear without being played came from a file, a save or redo. The mark is stored,
 * since after a reload the autosave would pass for the player's own. An empty log lifts it.
 */
export const jumped = (model: Model, position: Position, recording: Recording): Next => {
  const { cause, eventCount } = position;
  const { seed } = recording;
  const next = { ...moved(model, position), seed, isOffDaily: isOffDaily(model, recording) };
  if (cause === "resume" && next.isOffDaily) return backToDaily(next);
  const hasMoves = eventCount > 0;
  const isBorrowed = cause === "open" || cause === "load" || cause === "redo";
  if ((hasMoves && !isBorrowed) || hasMoves === isOpened(next)) return [next, []];
  return remember(next, { type: "opened", mark: markOf(next), isOpened: hasMoves });
};

const boardName = (model: Model, recording: Recording): Pick<Entry, "preset" | "daily"> => {
  const stage = stageOf(model);
  if (stage?.is !== "dealt" || !fits(stage.preset, recording)) return {};
  if (!stage.date) return { preset: stage.preset.id };
  return recording.seed === stage.seed ? { daily: stage.date } : {};
};

export const ended = (model: Model, recording: Recording, at: number): Next => {
  const { game, assisted } = recording;
  const aid = assisted ? "assisted" : isOpened(model) ? "opened" : undefined;
  const { status, ...figures } = outcomeOf(recording);
  if (status === "unfinished") return [model, []];
  const entry = { at, game, status, ...figures, ...boardName(model, recording), aid } as const;
  return [model, [{ type: "enter", entry, recording: signed(recording, model.player) }]];
};

/** Every game in memory is stored again, which makes up for any write that failed. */
export const entered = (model: Model, entry: Entry): Next =>
  remember({ ...model, finished: entry }, { type: "games", games: [entry, ...model.memory.games] });
