import { tidyName, type Route, type Way } from "./address.js";
import { dailySeed } from "./days.js";
import type { Linked, Model } from "./model.js";
import { dailyPreset, findPreset, type GameName, type Preset } from "./presets.js";

/** A board that the element deals and autosaves: a preset's, or with `date` the daily one. */
export interface DealtStage {
  readonly is: "dealt";
  readonly game: GameName;
  readonly preset: Preset;
  readonly date?: string;
  readonly seed?: string;
}

export interface LinkStage extends Linked {
  readonly is: "link";
  readonly game: GameName;
  readonly way: Way;
}

/** The game on the page. */
export type Stage = DealtStage | LinkStage;

/** There is none while a link is being inflated. */
export const stageOf = ({ route, linked }: Model): Stage | undefined => {
  switch (route?.is) {
    case "preset":
      return { is: "dealt", game: route.preset.game, preset: route.preset };
    case "daily": {
      const { game, date } = route;
      return { is: "dealt", game, preset: dailyPreset(game), date, seed: dailySeed(game, date) };
    }
    case "link": {
      if (linked?.packed !== route.packed) return undefined;
      const { game, events } = linked.recording;
      const way = events.length > 0 ? (route.way ?? "watch") : "play";
      return { is: "link", game, way, ...linked };
    }
    default:
      return undefined;
  }
};

/** Each key gets an element of its own, so that nothing of one game carries into the next. */
export const keyOf = (stage: Stage | undefined): string | undefined =>
  stage?.is === "dealt"
    ? `${stage.game} ${stage.date ?? stage.preset.id}`
    : stage && `${stage.way} ${stage.packed}`;

export const isWatching = (stage: Stage | undefined): boolean =>
  stage?.is === "link" && stage.way === "watch";

/** Whether the board is the point of the visit, so that the player has one try after another on it. */
export const isOneBoard = (stage: Stage | undefined): boolean =>
  stage?.is === "link" ? !isWatching(stage) : stage?.date !== undefined;

export const authorOf = ({ recording }: Linked): string => tidyName(recording.player ?? "");

/** A game that is being watched stays its author's. */
export const playerOn = (model: Model, stage: Stage): string =>
  stage.is === "link" && isWatching(stage) ? authorOf(stage) : model.player;

/** The preset or the daily board that has this key. */
export const routeOfKey = (game: GameName, storageKey = ""): Route | undefined => {
  const date = /^arcade:daily:(\d{4}-\d\d-\d\d)$/.exec(storageKey)?.[1];
  const preset = findPreset(game, storageKey.replace(/^arcade:/, ""));
  return date ? { is: "daily", game, date } : preset && { is: "preset", preset };
};

/** Links are endless, so they share a key for each way of opening one, and the element tells them apart. */
export const storageKeyOf = (stage: Stage): string => {
  if (stage.is === "link") return `arcade:link:${stage.way}`;
  return stage.date ? `arcade:daily:${stage.date}` : `arcade:${stage.preset.id}`;
};
