// Which finished games are the player's own, and on which board.

import { isEnd, isSameSetup } from "../game/game.js";
import { hexHash } from "../game/hash.js";
import { hasWon, outcomeAt } from "../log/outcome.js";
import { recordingOf } from "../log/tree-file.js";
import type { Tree } from "../log/tree.js";
import { dailyPreset, dailySeed, dateOfSeed, dayOf } from "./days.js";
import { signed } from "./link.js";
import { boardKey, fits } from "./loaded.js";
import { applyChange, finishesIn, MAX_WORDS, type Change } from "./player-data.js";
import type { Cmd, Model, Msg, Next } from "./model.js";
import { findPreset, type Wording } from "./presets.js";
import { awaitsRating, bestsOf, isSameResult, newerFirst, orderAfter } from "./records.js";
import type { Entry, Finish } from "./records.js";
import { keyOf, stageOf, type LinkStage, type Stage } from "./stage.js";

export const store = (model: Model, change: Change): Next => [
  { ...model, playerData: applyChange(model.playerData, change) },
  [{ type: "store", change }],
];

/**
 * Whether any of a game's moves came from a file or a save. A game that was stored in format 1 does
 * not say, but the page of that time kept a hash of the stage and the seed of each such game.
 */
export const isFromFile = (model: Model, { line: { isFromFile, seed } }: Tree): boolean =>
  isFromFile ?? model.playerData.opened.includes(hexHash(`${keyOf(stageOf(model))} ${seed}`));

const keyOfBoard = ({ timeline }: Tree): string => boardKey(timeline.game, timeline.setup);

const hasHint = ({ line: { help } }: Tree): boolean =>
  help.includes("hint") || help.includes("solver");

/**
 * The date whose daily board a game is on, whether that was dealt here or came in a link or a file.
 * The seed tells, since a level or a preset may have the same setup.
 */
export const dailyDateOf = (
  model: Model,
  { line: { seed }, timeline }: Tree,
): string | undefined => {
  const stage = stageOf(model);
  const date = stage && dateOfSeed(stage.listing.name, seed);
  if (!stage || !date) return undefined;
  if (stage.is === "dealt" && stage.seed === seed && !model.isOffBoard) return stage.date;
  const preset = dailyPreset(stage.listing, date);
  return preset && fits(stage.loaded.game, preset, { setup: timeline.setup, seed })
    ? date
    : undefined;
};

/** Whether any try on a date's board has had a hint. `tree` is a game on that board. */
export const isDayHinted = (model: Model, date: string, tree: Tree): boolean => {
  const stage = stageOf(model);
  if (!stage) return false;
  const { listing, loaded } = stage;
  const { hinted, days } = model.playerData;
  if (hinted.includes(dailySeed(listing.name, date))) return true;
  if (!hinted.includes(keyOfBoard(tree))) return false;
  // An earlier release marked the setup, not the date. If another seed gives this setup too, as with a
  // hand-made level, the mark may be from anywhere, and counts only where the day's result confirms it.
  const preset = dailyPreset(listing, date);
  const isShared = preset && fits(loaded.game, preset, { setup: tree.timeline.setup, seed: date });
  return !isShared || dayOf(days, listing.name, date)?.aid === "hinted";
};

/** Restart begins a clean try, so the page itself has to store that a daily board has had a hint. */
export const noteHint = (model: Model): Next => {
  const tree = model.shown?.tree;
  if (!tree?.line.seed || !hasHint(tree)) return [model, []];
  const { seed } = tree.line;
  const isNew = !model.playerData.hinted.includes(seed) && dailyDateOf(model, tree);
  return isNew ? store(model, { type: "hinted", seed }) : [model, []];
};

const isOn = (finish: Finish, board: string, seed?: string): boolean =>
  finish.board ? finish.board === board : seed !== undefined && finish.seed === seed;

/** The result of the game on the stage, if the player has played it to its end. */
export const finishedOf = (model: Model): Finish | undefined => {
  const tree = model.shown?.tree;
  if (!tree) return undefined;
  const { timeline, line } = tree;
  if (!isEnd(timeline.game, timeline.end.state)) return undefined;
  const { status, score, cost } = outcomeAt(timeline, timeline.end);
  const [game, board] = [stageOf(model)?.listing.name, keyOfBoard(tree)];
  // A game may have been given a new id since it ended, and one from format 1 had none.
  const isOwn = (each: Finish): boolean =>
    each.gameId === line.gameId ||
    (each.game === game && !line.isFromFile && isOn(each, board, line.seed));
  return finishesIn(model.playerData)
    .filter(isOwn)
    .sort(newerFirst)
    .find((each) => each.status === status && each.score === score && each.cost === cost);
};

/** The player's own game on a link's board, if that board was dealt to them here. */
export const ownEntryOf = ({ playerData }: Model, link: LinkStage): Entry | undefined => {
  const { game } = link.loaded;
  const { setup, seed, opponent } = link.recording;
  const board = boardKey(game, setup);
  const own = playerData.games.filter(
    (each) => each.game === link.game && (each.preset ?? each.daily) && each.aid !== "opened",
  );
  const hasOpponent = ({ preset }: Entry): boolean =>
    !game.reply || findPreset(link.listing, preset)?.values.opponent === opponent;
  return (
    own.find(({ packed }) => packed === link.packed) ??
    own.find((each) => isOn(each, board, seed) && hasOpponent(each))
  );
};

export type BoardName = Pick<Finish, "preset" | "daily">;

/** The preset or the date whose record a game on the stage is played for. A date's board is everyone's, however they came to it. */
export const playedFor = (model: Model, stage: Stage): BoardName => {
  if (stage.is === "dealt") return stage.date ? { daily: stage.date } : { preset: stage.preset.id };
  return stage.daily ? { daily: stage.daily } : { preset: ownEntryOf(model, stage)?.preset };
};

const boardName = (model: Model, stage: Stage, played: Tree): BoardName => {
  if (model.isOffBoard) return {};
  const name = playedFor(model, stage);
  if (stage.is === "dealt") return name;
  const { game, setup } = played.timeline;
  const preset = findPreset(stage.listing, name.preset);
  const isLinks = isSameSetup(game, setup, stage.recording.setup);
  return isLinks && (name.daily || (preset && fits(game, preset, stage.recording))) ? name : {};
};

const aidOf = (model: Model, played: Tree, name: BoardName): Finish["aid"] => {
  if (name.daily && (hasHint(played) || isDayHinted(model, name.daily, played))) return "hinted";
  return played.line.help.length > 0
    ? "assisted"
    : isFromFile(model, played)
      ? "opened"
      : undefined;
};

export const ended = (model: Model, { tree, at }: Msg & { type: "ended" }): Next => {
  const stage = stageOf(model);
  if (!stage) return [model, []];
  const { timeline, state } = tree;
  const { gameId, seed, rewinds } = tree.line;
  const worded = (wording?: Wording): string | undefined =>
    wording?.(timeline.game.snapshot(state))?.slice(0, MAX_WORDS);
  const name = boardName(model, stage, tree);
  const outcome = outcomeAt(timeline, tree);
  const json = JSON.stringify(signed(recordingOf(tree), model.player));
  const order = orderAfter([...finishesIn(model.playerData), ...model.playerData.days], at);
  const entry: Finish = {
    ...{ at, order, hash: hexHash(`${gameId} ${json}`), gameId, game: stage.listing.name },
    ...outcome,
    // JSON has no NaN, and one result that could not be read back would spoil all the records.
    score: Number.isFinite(outcome.score) ? outcome.score : 0,
    ...{
      ...name,
      seed,
      board: keyOfBoard(tree),
      aid: aidOf(model, tree, name),
      rewinds,
    },
    words: worded(stage.listing.result),
    picture: worded(stage.listing.share),
  };
  // Packing takes a moment, in which the page may go, so the game is stored as it is first.
  const unpacked = { entry, json };
  const [next, commands] = store(model, { type: "unpacked", game: unpacked });
  // Some browsers put the question to the player, so it waits until there is something to keep.
  const persist: Cmd[] = model.persistence ? [] : [{ type: "persist" }];
  return [
    { ...next, persistence: model.persistence ?? "asked" },
    [...commands, { type: "enter", game: unpacked }, ...persist],
  ];
};

/** The newest game that lacks its stars. A game whose clock is running has the page's thread to itself. */
export const nextToRate = (model: Model): Entry | undefined => {
  const name = stageOf(model)?.listing.name;
  return model.shown?.isRunning || model.hasRatingFailed
    ? undefined
    : model.playerData.games.find((entry) => entry.game === name && awaitsRating(entry));
};

/** A result with its par and its stars, as soon as those have come or are known not to be coming. */
export const onceRated = (model: Model, finish: Finish): Finish | undefined => {
  const known = finishesIn(model.playerData).find((each) => isSameResult(each, finish));
  const isComing = !model.hasRatingFailed && stageOf(model)?.listing.name === finish.game;
  return known && known.stars === undefined && isComing ? undefined : (known ?? finish);
};

/** The best so far on a preset or a date. */
export const recordFor = (
  { playerData }: Model,
  game: string,
  { preset, daily }: BoardName,
): Finish | undefined =>
  daily
    ? dayOf(playerData.days, game, daily)
    : bestsOf(playerData.games, game).find((entry) => entry.preset === preset);

/** A loss may be the best so far, but it is not cheered. An endless game is, once it earns a star. */
export const isNewBest = (model: Model, finish: Finish): boolean =>
  !finish.aid &&
  (hasWon(finish) || Boolean(finish.stars)) &&
  isSameResult(recordFor(model, finish.game, finish), finish);
