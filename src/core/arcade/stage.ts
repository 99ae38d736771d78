// What is on the page: a preset's board, the daily one, or a link's.

import { tidyName, type Route, type Way } from "./address.js";
import { dailyPreset, dailySeed } from "./days.js";
import { levelOf, type Loaded } from "./loaded.js";
import type { Linked, Model } from "./model.js";
import { findGame, findPreset, type Listing, type Preset, type Words } from "./presets.js";

interface OfGame {
  readonly listing: Listing;
  readonly loaded: Loaded;
}

/** A board that the element deals and autosaves: a preset's, or with `date` the daily one. */
export interface DealtStage extends OfGame {
  readonly is: "dealt";
  readonly preset: Preset;
  readonly date?: string;
  readonly seed?: string;
}

export interface LinkStage extends OfGame, Linked {
  readonly is: "link";
  readonly way: Way;
}

export type Stage = DealtStage | LinkStage;

/** The game that the address asks for. There is none while a link is being read. */
export const listingOn = ({ games, route, linked }: Model): Listing | undefined => {
  if (route?.is === "preset") return findGame(games, route.preset.game);
  if (route?.is === "daily") return findGame(games, route.game);
  return linked && linked.packed === route?.packed ? findGame(games, linked.game) : undefined;
};

/** There is none until that game's code has come too. */
export const stageOf = (model: Model): Stage | undefined => {
  const { route, linked } = model;
  const listing = listingOn(model);
  const loaded = listing && model.loaded.get(listing.name);
  if (!route || !listing || !loaded) return undefined;
  if (route.is === "preset") {
    const { seed } = route.preset.values;
    const fixed = typeof seed === "string" || typeof seed === "number" ? String(seed) : undefined;
    return { is: "dealt", listing, loaded, preset: route.preset, seed: fixed };
  }
  if (route.is === "daily") {
    const { date } = route;
    const preset = dailyPreset(listing, date) ?? listing.first;
    return { is: "dealt", listing, loaded, preset, date, seed: dailySeed(listing.name, date) };
  }
  if (!linked) return undefined;
  const { way = "watch" } = route;
  const isPossible = linked.recording.events.length > 0 && (way !== "race" || loaded.game.score);
  return { is: "link", listing, loaded, way: isPossible ? way : "play", ...linked };
};

/** Each key gets an element of its own, so that nothing of one game carries into the next. */
export const keyOf = (stage: Stage | undefined): string | undefined =>
  stage?.is === "dealt"
    ? `${stage.listing.name} ${stage.date ?? stage.preset.id}`
    : stage && `${stage.way} ${stage.packed}`;

/** Where a game's dials stand: as the board on the stage has them, or else as the player last left them. */
export const wordsOf = (model: Model, game: Listing): Words => {
  const stage = stageOf(model);
  const isOwn = stage?.listing === game && !(stage.is === "dealt" && stage.date);
  return {
    ...game.first.words,
    ...model.playerData.chosen[game.name],
    ...(isOwn && stage.preset?.words),
  };
};

export const isWatching = (stage: Stage | undefined): boolean =>
  stage?.is === "link" && stage.way === "watch";

/** Whether the board is the point of the visit, so that the player has one try after another on it. */
export const isOneBoard = (stage: Stage): boolean =>
  stage.is === "link"
    ? !isWatching(stage)
    : stage.seed !== undefined || levelOf(stage.loaded.game, stage.preset) !== undefined;

export const authorOf = ({ recording }: Linked): string => tidyName(recording.player ?? "");

/** A game that is being watched stays its author's. */
export const playerOn = (model: Model, stage: Stage): string =>
  stage.is === "link" && isWatching(stage) ? authorOf(stage) : model.player;

/** Links are endless, so they share a key for each way of opening one, and the element tells them apart. */
export const storageKeyOf = ({ storageKey }: Model, stage: Stage): string => {
  if (stage.is === "link") return `${storageKey}:link:${stage.way}`;
  return `${storageKey}:${stage.date ? `daily:${stage.date}` : stage.preset.id}`;
};

export const isLinkKey = ({ storageKey }: Model, key: string): boolean =>
  key.startsWith(`${storageKey}:link:`);

/** The preset or the daily board whose element has this key. */
export const routeOfKey = (
  { storageKey }: Model,
  game: Listing,
  key: string,
): Route | undefined => {
  if (!key.startsWith(`${storageKey}:`)) return undefined;
  const rest = key.slice(storageKey.length + 1);
  const date = /^daily:(\d{4}-\d\d-\d\d)$/.exec(rest)?.[1];
  const preset = findPreset(game, rest);
  return date ? { is: "daily", game: game.name, date } : preset && { is: "preset", preset };
};
