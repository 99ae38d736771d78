// Changes the route when the address changes or the player chooses a board, and keeps the address up
// to date.

import { isLeft, match } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { sameFields } from "../game/equality.js";
import type { Problem, Result } from "../game/problem.js";
import { andThen } from "../session/step.js";
import { urlOfRoute, GAME_ONLY, gameNameInUrl, parseRoute, type Route } from "./address.js";
import type { LoadedGame } from "./loaded-game.js";
import type { Cmd, Model, Msg, Next, Alert } from "./model.js";
import { findGame, presetWith, type Listing, type Preset } from "./presets.js";
import { storePlayerData } from "./scoring.js";
import { stageKeyOf, gameListingOn, stageOf, dialWordsOf } from "./stage.js";

const EMPTY_STAGE = {
  shown: undefined,
  chosenGameId: undefined,
  isRetry: false,
  isOtherBoard: false,
  hasRatingFailed: false,
  copied: undefined,
  download: undefined,
};

/**
 * The preset that the player last chose in a game. Its tab leads there, as does an address that names
 * no preset.
 */
export const chosenPreset = (model: Model, game: Listing): Preset =>
  presetWith(game, dialWordsOf(model, game));

const showStage = (model: Model, route: Route): Model => {
  const next = { ...model, route, alert: undefined, loadFailure: undefined, progress: undefined };
  return stageKeyOf(stageOf(next)) === stageKeyOf(stageOf(model))
    ? next
    : { ...next, ...EMPTY_STAGE };
};

/** Shows an error above a playable preset, so that a bad address never leaves the page empty. */
const showDefaultStage = (model: Model, alert: Alert, game = model.games[0]): Model => ({
  ...showStage(model, { is: "preset", preset: chosenPreset(model, game) }),
  alert,
});

export const followAddress = (model: Model, href: string): Model =>
  pipe(
    parseRoute(href, model.games, (game) => chosenPreset(model, game)),
    match(
      (problem) =>
        showDefaultStage(model, { key: "badAddress", problem }, gameNameInUrl(href, model.games)),
      (route) => showStage(model, route),
    ),
  );

const currentAddress = ({ home, route }: Model): string => (route ? urlOfRoute(home, route) : home);

/**
 * The command that writes the route to the address bar. A name from `?player=` goes into the history
 * entry's state instead, so that a copied address names nobody.
 */
export const writeAddress = (model: Model, type: "push" | "replace"): Cmd => ({
  type,
  address: currentAddress(model) + (model.isGameOnly ? GAME_ONLY : ""),
  tabPlayer: model.player === model.playerData.player ? undefined : model.player,
});

/** Stores the player's choice of preset. A dial that does not apply to the new board keeps its last setting. */
const storeDials = (before: Model, model: Model, route?: Route): Next => {
  const game = route?.is === "preset" && findGame(model.games, route.preset.game);
  if (!game) return [model, []];
  const words = { ...dialWordsOf(before, game), ...route.preset.words };
  return sameFields(words, model.playerData.chosen[game.name])
    ? [model, []]
    : storePlayerData(model, { type: "chosen", game: game.name, words });
};

export const goTo = (model: Model, { route, keepsFocus, isRetry }: Msg & { type: "go" }): Next => {
  const next = { ...showStage(model, route), isRetry };
  // An address with no preset means "the one last chosen", so Back would lead to the new board. The
  // old preset is therefore written into the current history entry first.
  const commands = [writeAddress(model, "replace")];
  if (currentAddress(next) !== currentAddress(model)) commands.push(writeAddress(next, "push"));
  return andThen<Model, Cmd>(
    [next, keepsFocus ? commands : [...commands, { type: "showGame" }]],
    (shown) => storeDials(model, shown, model.route),
    (shown) => storeDials(model, shown, route),
  );
};

/** The game whose code the page is waiting for. */
export const wantedGame = (model: Model): string | undefined => {
  const name = gameListingOn(model)?.name;
  return name === undefined || model.loaded.has(name) || model.loadFailure ? undefined : name;
};

const alertForProblem = (problem: Problem): Alert => ({ key: "problem", problem });

export const onGameLoaded = (model: Model, name: string, result: Result<LoadedGame>): Model =>
  isLeft(result)
    ? { ...model, loadFailure: result.left }
    : { ...model, loaded: new Map(model.loaded).set(name, result.right) };

export const onLinkRead = (model: Model, { linked, game }: Msg & { type: "linkRead" }): Model => {
  const named = model.route?.is === "link" ? model.route.game : undefined;
  return isLeft(linked)
    ? showDefaultStage(
        model,
        alertForProblem(linked.left),
        findGame(model.games, game) ?? findGame(model.games, named),
      )
    : { ...model, linked: linked.right };
};
