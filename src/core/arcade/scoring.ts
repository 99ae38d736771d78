import { hexHash } from "../game/hash.js";
import type { Recording } from "../index.js";
import { isOffBoard } from "./board.js";
import { dailySeed, dayOf } from "./days.js";
import { changed, finishesIn, type Change } from "./memory.js";
import type { Cmd, Model, Msg, Next, GamePosition } from "./model.js";
import { fits, outcomeOf, signed } from "./outcome.js";
import { dailyPreset, findPreset, type GameName } from "./presets.js";
import {
  awaitsRating,
  bestsOf,
  isSameResult,
  orderAfter,
  type Entry,
  type Finish,
} from "./records.js";
import { keyOf, stageOf, type LinkStage, type Stage } from "./stage.js";
import { isHinted, retry } from "./tries.js";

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
export const moved = (model: Model, position: GamePosition): Next => {
  // A link on show is of the game as it was.
  const copied = ["link", "result"].includes(model.copied?.what ?? "") ? undefined : model.copied;
  const finished = position.cause === "seek" ? model.finished : undefined;
  const next = { ...model, position, finished, copied };
  const isFirstMove = position.cause === "play" && model.position?.eventCount === 0;
  return isFirstMove ? marked(next, false) : [next, []];
};

/** A game that comes back finished has its result with it. */
const finishOf = ({ memory }: Model, recording: Recording): Finish | undefined => {
  const outcome = outcomeOf(recording);
  return finishesIn(memory).find(
    (each) =>
      each.seed !== undefined &&
      each.seed === recording.seed &&
      each.status === outcome.status &&
      each.score === outcome.score &&
      each.cost === outcome.cost,
  );
};

/**
 * Moves that appear without being played came from a file or a save. The mark is stored, since
 * after a reload the autosave would pass for the player's own.
 */
export const jumped = (model: Model, position: GamePosition, recording: Recording): Next => {
  const { cause, eventCount } = position;
  const [arrived] = moved(
    { ...model, seed: recording.seed, isOffBoard: isOffBoard(model, recording) },
    position,
  );
  const next = cause === "resume" ? { ...arrived, finished: finishOf(model, recording) } : arrived;
  // A daily board's address always leads to that board.
  const isArrival = !model.position;
  if (isArrival && model.route?.is === "daily" && next.isOffBoard) {
    return [next, [{ type: "readHistory" }]];
  }
  if (cause === "resume" && !isArrival) return [next, [{ type: "identify" }]];
  // What a link's element opens first is the link itself, or the player's own game on its board.
  const isFile =
    (cause === "open" && !(isArrival && model.route?.is === "link")) || cause === "load";
  return eventCount > 0 && isFile ? marked(next, true) : [next, retry(model, recording)];
};

/** The player's own game on a link's board, if that board was dealt to them here. */
export const ownEntryOf = ({ memory }: Model, link: LinkStage): Entry | undefined =>
  memory.games.find(
    ({ game, packed, seed, preset, daily, aid }) =>
      game === link.game &&
      (preset ?? daily) &&
      aid !== "opened" &&
      (packed === link.packed || (seed !== undefined && seed === link.recording.seed)),
  );

export type BoardName = Pick<Finish, "preset" | "daily">;

/** The preset or the date whose record a game on the stage is played for. */
export const playedFor = (model: Model, stage: Stage): BoardName => {
  if (stage.is === "dealt") return stage.date ? { daily: stage.date } : { preset: stage.preset.id };
  const { preset, daily } = ownEntryOf(model, stage) ?? {};
  return daily ? { daily } : { preset };
};

const boardName = (model: Model, recording: Recording): BoardName => {
  const stage = stageOf(model);
  if (!stage) return {};
  const name = playedFor(model, stage);
  const { game } = stage;
  const preset = name.daily ? dailyPreset(game) : findPreset(game, name.preset ?? "");
  const isSeed = !name.daily || recording.seed === dailySeed(game, name.daily);
  return preset && isSeed && !model.isOffBoard && fits(preset, recording) ? name : {};
};

export const hinted = (model: Model): Next =>
  model.seed === undefined || isHinted(model, model.seed)
    ? [model, []]
    : remember(model, { type: "hinted", seed: model.seed });

const aidOf = (
  model: Model,
  { assisted, seed }: Recording,
  { daily }: BoardName,
): Finish["aid"] => {
  if (isHinted(model, seed)) return daily ? "hinted" : "assisted";
  return assisted ? "assisted" : isOpened(model) ? "opened" : undefined;
};

export const ended = (model: Model, { recording, at, gameId }: Msg & { type: "ended" }): Next => {
  const { game, seed, rewinds } = recording;
  const { status, ...figures } = outcomeOf(recording);
  if (status === "unfinished") return [model, []];
  const board = boardName(model, recording);
  const aid = aidOf(model, recording, board);
  const json = JSON.stringify(signed(recording, model.player));
  const order = orderAfter([...finishesIn(model.memory), ...model.memory.days], at);
  const identity = { at, order, hash: hexHash(`${gameId ?? ""} ${json}`), gameId };
  const entry = { ...identity, game, status, ...figures, ...board, seed, aid, rewinds };
  // Packing takes a moment, in which the page may go, so the game is stored as it is first.
  const unpacked = { entry, json };
  const [next, commands] = remember(model, { type: "unpacked", game: unpacked });
  // Some browsers put the question to the player, so it waits until there is something to keep.
  const persist: Cmd[] = model.hasAskedToPersist ? [] : [{ type: "persist" }];
  return [
    { ...next, finished: entry, hasAskedToPersist: true },
    [...commands, { type: "enter", game: unpacked }, ...persist],
  ];
};

/** A game has been packed or rated, and takes the place of what was known of it. */
export const entered = (model: Model, entry: Entry): Next => {
  const finished = isSameResult(model.finished, entry) ? entry : model.finished;
  return remember({ ...model, finished }, { type: "games", games: [entry] });
};

/** The newest game that lacks its stars. A snake on the move has the page's thread to itself. */
export const nextToRate = (model: Model): Entry | undefined => {
  const game = stageOf(model)?.game;
  const isMoving = game === "snake-pit" && model.position?.cause === "play" && !model.finished;
  return isMoving
    ? undefined
    : model.memory.games.find((entry) => entry.game === game && awaitsRating(entry));
};

/** The best so far on a preset or a date. */
export const recordFor = (
  { memory }: Model,
  game: GameName,
  { preset, daily }: BoardName,
): Finish | undefined =>
  daily
    ? dayOf(memory.days, game, daily)
    : bestsOf(memory.games, game).find((entry) => entry.preset === preset);

/** A loss may be the best so far, but it is not cheered. An endless game is, once it earns a star. */
export const isNewBest = (model: Model, finish: Finish): boolean =>
  !finish.aid &&
  (finish.status === "won" || Boolean(finish.stars)) &&
  isSameResult(recordFor(model, finish.game, finish), finish);
