// Changes the route when the address changes or the player chooses a board, and keeps the address up
// to date.

import { filterOrElse, isLeft, match } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { sameFields } from "../game/equality.js";
import type { Problem, Result } from "../game/problem.js";
import { andThen } from "../session/step.js";
import {
  urlOfRoute,
  GAME_ONLY_PARAM,
  listingNamedInUrl,
  parseRoute,
  type Route,
} from "./address.js";
import type { LoadedGame } from "./loaded-game.js";
import type { Cmd, Model, Msg, UpdateResult, ErrorAlert } from "./model.js";
import { findListing, presetForChoices, type GameListing, type Preset } from "./presets.js";
import { storePlayerData } from "./scoring.js";
import { stageKeyOf, currentListing, stageOf, currentDialChoices } from "./stage.js";

const STAGE_RESET_FIELDS = {
  shown: undefined,
  resultsBeforeEnd: undefined,
  chosenGameId: undefined,
  isRetry: false,
  isOtherBoard: false,
  hasRatingFailed: false,
  copied: undefined,
  download: undefined,
};

/**
 * The preset that the player last chose in a game. Its card in the gallery leads there, as does an
 * address that names no preset.
 */
export const lastChosenPreset = (model: Model, game: GameListing): Preset =>
  presetForChoices(game, currentDialChoices(model, game));

const showStage = (model: Model, route: Route): Model => {
  const next = { ...model, route, alert: undefined, loadFailure: undefined, progress: undefined };
  return stageKeyOf(stageOf(next)) === stageKeyOf(stageOf(model))
    ? next
    : { ...next, ...STAGE_RESET_FIELDS };
};

/** Shows an error above a playable preset, so that a bad address never leaves the page empty. */
const showDefaultStage = (model: Model, alert: ErrorAlert, game = model.games[0]): Model => ({
  ...showStage(model, { is: "preset", preset: lastChosenPreset(model, game) }),
  alert,
});

export const followAddress = (model: Model, href: string): Model =>
  pipe(
    parseRoute(href, model.games, (game) => lastChosenPreset(model, game)),
    filterOrElse(
      (route) => route.is !== "room" || model.rooms !== undefined,
      (): Problem => ({ code: "invalid", message: "it names a room, but this site has none." }),
    ),
    match(
      (problem) =>
        showDefaultStage(
          model,
          { key: "badAddress", problem },
          listingNamedInUrl(href, model.games),
        ),
      (route) => showStage(model, route),
    ),
  );

const currentAddress = ({ home, route }: Model): string => (route ? urlOfRoute(home, route) : home);

/**
 * The command that writes the route to the address bar. A name from `?player=` goes into the history
 * entry's state instead, so that a copied address names nobody.
 */
export const writeAddressCmd = (model: Model, type: "push" | "replace"): Cmd => ({
  type,
  address: currentAddress(model) + (model.isGameOnly ? GAME_ONLY_PARAM : ""),
  tabPlayer: model.player === model.playerData.player ? undefined : model.player,
});

/** Stores the player's choice of preset. A dial that does not apply to the new board keeps its last setting. */
const storePresetChoice = (before: Model, model: Model, route?: Route): UpdateResult => {
  const game = route?.is === "preset" && findListing(model.games, route.preset.game);
  if (!game) return [model, []];
  const words = { ...currentDialChoices(before, game), ...route.preset.words };
  return sameFields(words, model.playerData.chosen[game.name])
    ? [model, []]
    : storePlayerData(model, { type: "chosen", game: game.name, words });
};

/** On coming from a game to the gallery, the focus goes to that game's card. */
export const focusCardOfGameLeft = (before: Model, model: Model): UpdateResult => {
  const game = currentListing(before)?.name;
  return [model, game && model.route?.is === "gallery" ? [{ type: "focusCard", game }] : []];
};

export const goToRoute = (
  model: Model,
  { route, keepsFocus, isRetry }: Msg & { type: "go" },
): UpdateResult => {
  const next = { ...showStage(model, route), isRetry };
  // An address with no preset means "the one last chosen", so Back would lead to the new board. The
  // old preset is therefore written into the current history entry first.
  const commands = [writeAddressCmd(model, "replace")];
  if (currentAddress(next) !== currentAddress(model)) commands.push(writeAddressCmd(next, "push"));
  return andThen<Model, Cmd>(
    [next, keepsFocus ? commands : [...commands, { type: "showGame" }]],
    (shown) => focusCardOfGameLeft(model, shown),
    (shown) => storePresetChoice(model, shown, model.route),
    (shown) => storePresetChoice(model, shown, route),
  );
};

/** The game whose code the page is waiting for. */
export const gameNameToLoad = (model: Model): string | undefined => {
  const name = currentListing(model)?.name;
  return name === undefined || model.loaded.has(name) || model.loadFailure ? undefined : name;
};

const alertForProblem = (problem: Problem): ErrorAlert => ({ key: "problem", problem });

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
        findListing(model.games, game) ?? findListing(model.games, named),
      )
    : { ...model, linked: linked.right };
};
