// The stage is what the page is showing: a preset's board, a daily board, a link or a room, with its
// game's loaded code.

import { trimPlayerName, type Route, type LinkMode } from "./address.js";
import { dailyPreset, dailySeed } from "./days.js";
import { handMadeSetupOf, type LoadedGame } from "./loaded-game.js";
import type { OpenedLink, Model } from "./model.js";
import {
  findListing,
  findPreset,
  type GameListing,
  type Preset,
  type DialChoices,
} from "./presets.js";

interface StageGame {
  readonly listing: GameListing;
  readonly loaded: LoadedGame;
}

/** A board that the element deals and autosaves: a preset's, or with `date` the daily one. */
export interface DealtStage extends StageGame {
  readonly is: "dealt";
  readonly preset: Preset;
  readonly date?: string;
  readonly seed?: string;
}

export interface LinkStage extends StageGame, OpenedLink {
  readonly is: "link";
  readonly mode: LinkMode;
}

/** A game with friends. It counts for no record, since its board and its seats are the room's. */
export interface RoomStage extends StageGame {
  readonly is: "room";
  readonly preset: Preset;
  readonly code: string;
}

export type Stage = DealtStage | LinkStage | RoomStage;

/** The game that the address asks for. There is none in the gallery, or while a link is being read. */
export const currentListing = ({ games, route, linked }: Model): GameListing | undefined => {
  if (route?.is === "preset" || route?.is === "room") return findListing(games, route.preset.game);
  if (route?.is === "daily") return findListing(games, route.game);
  return route?.is === "link" && linked?.packed === route.packed
    ? findListing(games, linked.game)
    : undefined;
};

/** There is no stage until the route is known and its game's code has been loaded. */
export const stageOf = (model: Model): Stage | undefined => {
  const { route, linked } = model;
  const listing = currentListing(model);
  const loaded = listing && model.loaded.get(listing.name);
  if (!route || !listing || !loaded) return undefined;
  if (route.is === "preset") {
    const { seed } = route.preset.values;
    const fixed = typeof seed === "string" || typeof seed === "number" ? String(seed) : undefined;
    return { is: "dealt", listing, loaded, preset: route.preset, seed: fixed };
  }
  if (route.is === "room") return { ...route, listing, loaded };
  if (route.is === "daily") {
    const { date } = route;
    const preset = dailyPreset(listing, date) ?? listing.first;
    return { is: "dealt", listing, loaded, preset, date, seed: dailySeed(listing.name, date) };
  }
  if (route.is !== "link" || !linked) return undefined;
  const { mode = "watch" } = route;
  const isPossible = linked.recording.events.length > 0 && (mode !== "race" || loaded.game.score);
  return { is: "link", listing, loaded, mode: isPossible ? mode : "play", ...linked };
};

/**
 * Identifies a stage. The page makes a new element whenever this changes, so no state carries over to
 * the next.
 */
export const stageKeyOf = (stage: Stage | undefined): string | undefined => {
  if (stage?.is === "room") return `${stage.listing.name} room ${stage.code}`;
  return stage?.is === "dealt"
    ? `${stage.listing.name} ${stage.date ?? stage.preset.id}`
    : stage && `${stage.mode} ${stage.packed}`;
};

/**
 * The current board and dials of a game: those of the preset on show, or else those that the player
 * last chose.
 */
export const currentDialChoices = (model: Model, game: GameListing): DialChoices => {
  const stage = stageOf(model);
  const isOwn = stage?.listing === game && !(stage.is === "dealt" && stage.date);
  return {
    ...game.first.words,
    ...model.playerData.chosen[game.name],
    ...(isOwn && stage.preset?.words),
  };
};

export const isWatchingLink = (stage: Stage | undefined): boolean =>
  stage?.is === "link" && stage.mode === "watch";

/** Whether the stage always has the same board, so that the player tries it again and is never dealt another. */
export const hasFixedBoard = (stage: Stage): boolean =>
  stage.is === "dealt"
    ? stage.seed !== undefined || handMadeSetupOf(stage.loaded.game, stage.preset) !== undefined
    : stage.is === "link" && !isWatchingLink(stage);

export const linkPlayerName = ({ recording }: OpenedLink): string =>
  trimPlayerName(recording.player ?? "");

/** The name to show: the author's for a game that is being watched, and otherwise the player's. */
export const displayedPlayerName = (model: Model, stage: Stage): string =>
  stage.is === "link" && isWatchingLink(stage) ? linkPlayerName(stage) : model.player;

/**
 * The element's `storage-key`. There is no limit to the number of links, so all those that are opened
 * in the same mode share a key, and the element tells them apart by their recordings.
 */
export const storageKeyOf = ({ storageKey }: Model, stage: Stage): string => {
  if (stage.is === "link") return `${storageKey}:link:${stage.mode}`;
  if (stage.is === "room") return roomStorageKey({ storageKey });
  return `${storageKey}:${stage.date ? `daily:${stage.date}` : stage.preset.id}`;
};

export const roomStorageKey = ({ storageKey }: Pick<Model, "storageKey">): string =>
  `${storageKey}:room:`;

export const isLinkStorageKey = ({ storageKey }: Model, key: string): boolean =>
  key.startsWith(`${storageKey}:link:`);

/** The preset or the daily board whose element has this key. */
export const routeOfStorageKey = (
  { storageKey }: Pick<Model, "storageKey">,
  game: GameListing,
  key: string,
): Route | undefined => {
  if (!key.startsWith(`${storageKey}:`)) return undefined;
  const rest = key.slice(storageKey.length + 1);
  const date = /^daily:(\d{4}-\d\d-\d\d)$/.exec(rest)?.[1];
  const preset = findPreset(game, rest);
  return date ? { is: "daily", game: game.name, date } : preset && { is: "preset", preset };
};
