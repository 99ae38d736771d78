// Turns a finished game into a result: which preset or date it counts for, and whether it can set a
// record.

import { sameJson } from "../game/equality.js";
import { isEndState, type WinRanking } from "../game/game.js";
import { hexHash } from "../game/hash.js";
import { FIRST_VERSION } from "../game/version.js";
import { hasWon, isPersonal, outcomeAt, outcomeOf } from "../log/outcome.js";
import { compareOutcomes } from "../log/ranking.js";
import type { Tree } from "../log/tree.js";
import { dailyPreset, dailySeed, dateOfSeed, findDailyResult, type DailyResult } from "./days.js";
import { recordingToPack } from "./link.js";
import { boardKey, presetDealsBoard, presetHasSeatsOf, type AnyGame } from "./loaded-game.js";
import {
  applyPlayerDataChange,
  allResults,
  MAX_RESULT_TEXT_LENGTH,
  type PlayerDataChange,
} from "./player-data.js";
import type { Cmd, Model, Msg, UpdateResult } from "./model.js";
import { findPreset, type ResultDescriber } from "./presets.js";
import { lacksSeats, lacksVersion } from "./rating.js";
import {
  awaitsRating,
  bestResultPerPreset,
  canBePersonalBest,
  isSameResult,
  newerFirst,
  orderIfClockIsBehind,
} from "./records.js";
import type { RecordedResult, GameResult } from "./records.js";
import { currentListing, stageKeyOf, stageOf, type LinkStage, type Stage } from "./stage.js";

export const storePlayerData = (model: Model, change: PlayerDataChange): UpdateResult => [
  { ...model, playerData: applyPlayerDataChange(model.playerData, change) },
  [{ type: "store", change }],
];

/** Until a game's code has loaded, its wins are ranked as most games' are. */
export const winRankingOf = ({ loaded }: Model, game: string): WinRanking =>
  loaded.get(game)?.game.rankWinsBy ?? "score";

/** The best try on a date's board. */
export const dailyResultOn = (model: Model, game: string, date: string): DailyResult | undefined =>
  findDailyResult(model.playerData.days, game, date, winRankingOf(model, game));

/** The results that can be a best, since they were set under the game's present rules. */
const resultsUnderPresentRules = (
  { playerData, loaded }: Model,
  game: string,
): readonly RecordedResult[] => {
  const present = String(loaded.get(game)?.game.version ?? FIRST_VERSION);
  return playerData.games.filter(({ version = present }) => version === present);
};

/** The best game of each preset, the newest record first. */
export const personalBestsOf = (model: Model, game: string): readonly RecordedResult[] =>
  bestResultPerPreset(resultsUnderPresentRules(model, game), game, winRankingOf(model, game));

/**
 * Whether any of a game's moves came from a file. The first release did not store that with the game,
 * but kept a list of such games in the player's data.
 */
export const isFromFile = (model: Model, { line: { isFromFile, seed } }: Tree): boolean =>
  isFromFile ?? model.playerData.opened.includes(hexHash(`${stageKeyOf(stageOf(model))} ${seed}`));

const boardKeyOfTree = ({ timeline }: Tree): string => boardKey(timeline.game, timeline.setup);

const usedHintOrSolver = ({ line: { help } }: Tree): boolean =>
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
  if (stage.is === "dealt" && stage.seed === seed && !model.isOtherBoard) return stage.date;
  const preset = dailyPreset(stage.listing, date);
  return preset && presetDealsBoard(stage.loaded.game, preset, { setup: timeline.setup, seed })
    ? date
    : undefined;
};

/** Whether any try on a date's board has had a hint. `tree` is a game on that board. */
export const isDayHinted = (model: Model, date: string, tree: Tree): boolean => {
  const stage = stageOf(model);
  if (!stage) return false;
  const { listing, loaded } = stage;
  const { hinted } = model.playerData;
  if (hinted.includes(dailySeed(listing.name, date))) return true;
  if (!hinted.includes(boardKeyOfTree(tree))) return false;
  // An earlier release stored the board's setup and not its date. If other seeds give the same setup,
  // as with a hand-made level, the hint may not have been on this day, so it counts only if the day's
  // result says so too.
  const preset = dailyPreset(listing, date);
  const isShared =
    preset && presetDealsBoard(loaded.game, preset, { setup: tree.timeline.setup, seed: date });
  return !isShared || dailyResultOn(model, listing.name, date)?.aid === "hinted";
};

/** Restart begins a clean try, so the page itself has to store that a daily board has had a hint. */
export const storeDailyHint = (model: Model): UpdateResult => {
  const tree = model.shown?.tree;
  if (!tree?.line.seed || !usedHintOrSolver(tree)) return [model, []];
  const { seed } = tree.line;
  const isNew = !model.playerData.hinted.includes(seed) && dailyDateOf(model, tree);
  return isNew ? storePlayerData(model, { type: "hinted", seed }) : [model, []];
};

const isResultOnBoard = (finish: GameResult, board: string, seed?: string): boolean =>
  finish.board ? finish.board === board : seed !== undefined && finish.seed === seed;

/** The result of the game on the stage, if the player has played it to its end. */
export const shownResult = (model: Model): GameResult | undefined => {
  const tree = model.shown?.tree;
  if (!tree) return undefined;
  const { timeline, line } = tree;
  if (!isEndState(timeline.game, timeline.end.state)) return undefined;
  const { status, score, cost } = outcomeAt(timeline, timeline.end, line.seats);
  const [game, board] = [stageOf(model)?.listing.name, boardKeyOfTree(tree)];
  // The result is also matched by its board, because a game gets a new id if another tab plays on in
  // it, and the first release stored no ids.
  const isOwn = (each: GameResult): boolean =>
    each.gameId === line.gameId ||
    (each.game === game && !line.isFromFile && isResultOnBoard(each, board, line.seed));
  return allResults(model.playerData)
    .filter(isOwn)
    .sort(newerFirst)
    .find((each) => each.status === status && each.score === score && each.cost === cost);
};

/** The player's own result on a link's board, if a preset or a date dealt them that board here. */
export const ownResultOnLinkBoard = (
  { playerData }: Model,
  link: LinkStage,
): RecordedResult | undefined => {
  const { game } = link.loaded;
  const { setup, seed } = link.recording;
  const board = boardKey(game, setup);
  const own = playerData.games.filter(
    (each) => each.game === link.game && (each.preset ?? each.daily) && each.aid !== "opened",
  );
  const hasSameSeats = (result: RecordedResult): boolean => {
    const preset = findPreset(link.listing, result.preset);
    return !preset || presetHasSeatsOf(game, preset, link.recording);
  };
  return (
    own.find(({ packed }) => packed === link.packed) ??
    own.find((each) => isResultOnBoard(each, board, seed) && hasSameSeats(each))
  );
};

export type RecordCategory = Pick<GameResult, "preset" | "daily">;

/**
 * The preset or date that a game on this stage counts for. A link counts for a date if it has that
 * day's board, and for a preset only if the player was dealt that board here.
 */
export const recordCategoryOfStage = (model: Model, stage: Stage): RecordCategory => {
  if (stage.is === "dealt") return stage.date ? { daily: stage.date } : { preset: stage.preset.id };
  if (stage.is === "room") return {};
  return stage.daily
    ? { daily: stage.daily }
    : { preset: ownResultOnLinkBoard(model, stage)?.preset };
};

const recordCategoryOfGame = (model: Model, stage: Stage, played: Tree): RecordCategory => {
  if (model.isOtherBoard) return {};
  const name = recordCategoryOfStage(model, stage);
  if (stage.is !== "link") return name;
  const { game, setup } = played.timeline;
  const preset = findPreset(stage.listing, name.preset);
  const isLinkBoard = sameJson(setup, stage.recording.setup);
  return isLinkBoard && (name.daily || (preset && presetDealsBoard(game, preset, stage.recording)))
    ? name
    : {};
};

const kindOfAidUsed = (model: Model, played: Tree, name: RecordCategory): GameResult["aid"] => {
  if (name.daily && (usedHintOrSolver(played) || isDayHinted(model, name.daily, played)))
    return "hinted";
  return played.line.help.length > 0
    ? "assisted"
    : isFromFile(model, played)
      ? "opened"
      : undefined;
};

export const onGameEnded = (model: Model, { tree, at }: Msg & { type: "ended" }): UpdateResult => {
  const stage = stageOf(model);
  if (!stage || stage.is === "room") return [model, []];
  const { timeline, state } = tree;
  const { gameId, seed, rewinds } = tree.line;
  const describe = (describer?: ResultDescriber): string | undefined =>
    timeline.game
      .withMath(() => describer?.(timeline.game.snapshot(state)))
      ?.slice(0, MAX_RESULT_TEXT_LENGTH);
  const name = recordCategoryOfGame(model, stage, tree);
  const outcome = outcomeOf(tree);
  const json = JSON.stringify(recordingToPack(tree, model.player));
  const order = orderIfClockIsBehind(
    [...allResults(model.playerData), ...model.playerData.days],
    at,
  );
  const entry: GameResult = {
    at,
    order,
    hash: hexHash(`${gameId} ${json}`),
    gameId,
    game: stage.listing.name,
    version: timeline.game.version?.toString(),
    ...outcome,
    // JSON has no NaN, and one result that could not be read back would spoil all the records.
    score: Number.isFinite(outcome.score) ? outcome.score : 0,
    ...name,
    seed,
    board: boardKeyOfTree(tree),
    aid: kindOfAidUsed(model, tree, name),
    rewinds,
    words: describe(stage.listing.result),
    picture: describe(stage.listing.share),
  };
  // Compression is asynchronous and the page may close meanwhile, so the result is first stored with
  // plain JSON.
  const unpacked = { entry, json };
  const [next, commands] = storePlayerData(model, { type: "unpacked", game: unpacked });
  // Some browsers ask the player before they grant persistent storage, so the page requests it only
  // once there is a result to keep.
  const persist: Cmd[] = model.persistence ? [] : [{ type: "persist" }];
  const { games, days, unpacked: waiting } = model.playerData;
  const resultsBeforeEnd = { games, days, unpacked: waiting };
  return [
    { ...next, resultsBeforeEnd, persistence: model.persistence ?? "asked" },
    [...commands, { type: "pack", game: unpacked }, ...persist],
  ];
};

/** The gallery shows every game's stars, but fetches no game's code to work them out. */
const ratableGameNamed = (model: Model, name: string): AnyGame | undefined =>
  model.route?.is === "gallery" || currentListing(model)?.name === name
    ? model.loaded.get(name)?.game
    : undefined;

/**
 * The newest result that has yet to be rated. Rating waits while a clock is running, so that it cannot
 * slow the game.
 */
export const nextResultToRate = (model: Model): RecordedResult | undefined => {
  if (model.shown?.isRunning || model.hasRatingFailed) return undefined;
  return model.playerData.games.find((entry) => {
    const game = ratableGameNamed(model, entry.game);
    return game && (awaitsRating(entry) || lacksSeats(game, entry) || lacksVersion(game, entry));
  });
};

/** The result with its par and stars, or `undefined` while those are still being worked out. */
export const resultIfRated = (model: Model, finish: GameResult): GameResult | undefined => {
  const known = allResults(model.playerData).find((each) => isSameResult(each, finish));
  const isComing = !model.hasRatingFailed && stageOf(model)?.listing.name === finish.game;
  return known && known.stars === undefined && isComing ? undefined : (known ?? finish);
};

/** The best so far on a preset or a date. */
export const personalBestFor = (
  model: Model,
  game: string,
  { preset, daily }: RecordCategory,
): GameResult | undefined =>
  daily
    ? dailyResultOn(model, game, daily)
    : personalBestsOf(model, game).find((entry) => entry.preset === preset);

/** Whether the result is better than one that could have stood as the best on its preset or date. */
const beatsAnotherBest = (model: Model, finish: GameResult): boolean =>
  resultsUnderPresentRules(model, finish.game).some(
    (other) =>
      other.game === finish.game &&
      other.preset === finish.preset &&
      other.daily === finish.daily &&
      !other.aid &&
      canBePersonalBest(other) &&
      compareOutcomes(finish, other, winRankingOf(model, finish.game)).order < 0,
  );

/** Whether to say "New best!". A first result that neither wins nor earns a star is nothing to cheer. */
export const isNewBest = (model: Model, finish: GameResult): boolean =>
  !finish.aid &&
  isPersonal(finish) &&
  isSameResult(personalBestFor(model, finish.game, finish), finish) &&
  (hasWon(finish) || Boolean(finish.stars) || beatsAnotherBest(model, finish));
