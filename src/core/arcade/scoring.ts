import { hexHash } from "../game/hash.js";
import type { Recording } from "../index.js";
import { isOffBoard } from "./board.js";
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

/** One seed can be on several stages at once, as when a link holds the daily board. */
const markOf = (model: Model): string => hexHash(`${keyOf(stageOf(model))} ${model.seed}`);

export const isOpened = (model: Model): boolean => model.memory.opened.includes(markOf(model));

const marked = (model: Model, isBorrowed: boolean): Next =>
  isBorrowed === isOpened(model)
    ? [model, []]
    : remember(model, { type: "opened", mark: markOf(model), isOpened: isBorrowed });

/** A first move that is played here makes the game the player's own again. */
export const moved = (model: Model, position: Position): Next => {
  // A link on show is of the game as it was.
  const copied = model.copied?.what === "link" ? undefined : model.copied;
  const next = { ...model, position, finished: undefined, copied };
  const isFirstMove = position.cause === "play" && model.position?.eventCount === 0;
  return isFirstMove ? marked(next, false) : [next, []];
};

/**
 * Moves that appear without being played came from a file or a save. The mark is stored, since
 * after a reload the autosave would pass for the player's own.
 */
export const jumped = (model: Model, position: Position, recording: Recording): Next => {
  const { cause, eventCount } = position;
  const [next] = moved(
    { ...model, seed: recording.seed, isOffBoard: isOffBoard(model, recording) },
    position,
  );
  // A daily board's address always leads to that board.
  const isArrival = !model.position && model.route?.is === "daily";
  if (isArrival && next.isOffBoard) return [next, [{ type: "bringBack" }]];
  return eventCount > 0 && (cause === "open" || cause === "load") ? marked(next, true) : [next, []];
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
  // Packing takes a moment, in which the page may go, so the game is stored as it is first.
  const unpacked = { entry, json: JSON.stringify(signed(recording, model.player)) };
  const [next, commands] = remember(model, { type: "unpacked", game: unpacked });
  return [next, [...commands, { type: "enter", game: unpacked }]];
};

/** Every game in memory is stored again, which makes up for any write that failed. */
export const entered = (model: Model, entry: Entry): Next =>
  remember({ ...model, finished: entry }, { type: "games", games: [entry, ...model.memory.games] });
