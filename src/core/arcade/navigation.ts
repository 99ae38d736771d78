import { isLeft, match } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { addressOf, gameIn, parseRoute, type Route } from "./address.js";
import type { Cmd, Model, Msg, Next } from "./model.js";
import { firstPreset, type GameName } from "./presets.js";
import { keyOf, stageOf } from "./stage.js";

// From an address, or a choice on the page, to what is on the stage.

const EMPTY_STAGE = {
  position: undefined,
  seed: undefined,
  isRetry: false,
  isOffBoard: false,
  finished: undefined,
  copied: undefined,
  download: undefined,
};

const show = (model: Model, route: Route): Model => {
  const chosen = route.is === "preset" && { [route.preset.game]: route.preset };
  const next = {
    ...model,
    route,
    chosen: { ...model.chosen, ...chosen },
    trouble: undefined,
    progress: undefined,
  };
  return keyOf(stageOf(next)) === keyOf(stageOf(model)) ? next : { ...next, ...EMPTY_STAGE };
};

/** Whatever is wrong with an address, there is a game to play under the message. */
const fallBack = (model: Model, trouble: string, game: GameName = "colour-me"): Model => ({
  ...show(model, { is: "preset", preset: firstPreset(game, model.isPhone) }),
  trouble,
});

export const arrive = (model: Model, href: string): Model =>
  pipe(
    parseRoute(href, model.isPhone),
    match(
      ({ message }) => fallBack(model, `This address cannot be followed: ${message}`, gameIn(href)),
      (route) => show(model, route),
    ),
  );

const here = ({ home, route }: Model): string => (route ? addressOf(home, route) : home);

/** A name that came in the address stays with the tab, but out of the bar, where it would be copied. */
export const visit = (model: Model, type: "push" | "replace"): Cmd => ({
  type,
  address: here(model),
  guest: model.player === model.memory.player ? undefined : model.player,
});

export const go = (model: Model, { route, keepsFocus, isRetry }: Msg & { type: "go" }): Next => {
  const next = { ...show(model, route), isRetry };
  const command = visit(next, here(next) === here(model) && !model.trouble ? "replace" : "push");
  return [next, keepsFocus ? [command] : [command, { type: "showGame" }]];
};

export const unpacked = (model: Model, { linked, game }: Msg & { type: "unpacked" }): Model => {
  const named = model.route?.is === "link" ? model.route.game : undefined;
  return isLeft(linked)
    ? fallBack(model, linked.left.message, game ?? named)
    : { ...model, linked: linked.right };
};
