// From an address, or a choice on the page, to what is on the stage.

import { isLeft, match } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { sameFields } from "../game/equality.js";
import type { Problem, Result } from "../game/problem.js";
import { andThen } from "../session/step.js";
import { addressOf, ALONE, gameIn, parseRoute, type Route } from "./address.js";
import type { Loaded } from "./loaded.js";
import type { Cmd, Model, Msg, Next, Trouble } from "./model.js";
import { findGame, presetWith, type Listing, type Preset } from "./presets.js";
import { store } from "./scoring.js";
import { keyOf, listingOn, stageOf, wordsOf } from "./stage.js";

const EMPTY_STAGE = {
  shown: undefined,
  isRetry: false,
  isOffBoard: false,
  hasRatingFailed: false,
  copied: undefined,
  download: undefined,
};

/** Where a game's tab leads, and an address that names no preset. */
export const chosenPreset = (model: Model, game: Listing): Preset =>
  presetWith(game, wordsOf(model, game));

const show = (model: Model, route: Route): Model => {
  const next = { ...model, route, trouble: undefined, loadFailure: undefined, progress: undefined };
  return keyOf(stageOf(next)) === keyOf(stageOf(model)) ? next : { ...next, ...EMPTY_STAGE };
};

/** Whatever is wrong with an address, there is a game to play under the message. */
const fallBack = (model: Model, trouble: Trouble, game = model.games[0]): Model => ({
  ...show(model, { is: "preset", preset: chosenPreset(model, game) }),
  trouble,
});

export const arrive = (model: Model, href: string): Model =>
  pipe(
    parseRoute(href, model.games, (game) => chosenPreset(model, game)),
    match(
      (problem) => fallBack(model, { key: "badAddress", problem }, gameIn(href, model.games)),
      (route) => show(model, route),
    ),
  );

const here = ({ home, route }: Model): string => (route ? addressOf(home, route) : home);

/** A name that came in the address stays with the tab, but out of the bar, where it would be copied. */
export const visit = (model: Model, type: "push" | "replace"): Cmd => ({
  type,
  address: here(model) + (model.isAlone ? ALONE : ""),
  guest: model.player === model.playerData.player ? undefined : model.player,
});

/** Stores a preset's words over the dials as they stood, since its board may not use them all. */
const storeDials = (before: Model, model: Model, route?: Route): Next => {
  const game = route?.is === "preset" && findGame(model.games, route.preset.game);
  if (!game) return [model, []];
  const words = { ...wordsOf(before, game), ...route.preset.words };
  return sameFields(words, model.playerData.chosen[game.name])
    ? [model, []]
    : store(model, { type: "chosen", game: game.name, words });
};

export const go = (model: Model, { route, keepsFocus, isRetry }: Msg & { type: "go" }): Next => {
  const next = { ...show(model, route), isRetry };
  // An address that names no preset would mean another board on the way back, so it is spelt out first.
  const commands = [visit(model, "replace")];
  if (here(next) !== here(model)) commands.push(visit(next, "push"));
  return andThen<Model, Cmd>(
    [next, keepsFocus ? commands : [...commands, { type: "showGame" }]],
    (shown) => storeDials(model, shown, model.route),
    (shown) => storeDials(model, shown, route),
  );
};

/** The game whose code the page is waiting for. */
export const wantedGame = (model: Model): string | undefined => {
  const name = listingOn(model)?.name;
  return name === undefined || model.loaded.has(name) || model.loadFailure ? undefined : name;
};

const troubleWith = (problem: Problem): Trouble => ({ key: "problem", problem });

export const loaded = (model: Model, name: string, result: Result<Loaded>): Model =>
  isLeft(result)
    ? { ...model, loadFailure: result.left }
    : { ...model, loaded: new Map(model.loaded).set(name, result.right) };

export const unpacked = (model: Model, { linked, game }: Msg & { type: "unpacked" }): Model => {
  const named = model.route?.is === "link" ? model.route.game : undefined;
  return isLeft(linked)
    ? fallBack(
        model,
        troubleWith(linked.left),
        findGame(model.games, game) ?? findGame(model.games, named),
      )
    : { ...model, linked: linked.right };
};
