import { isLeft, match } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import type { Result } from "../game/problem.js";
import { andThen, type Failed, type Program } from "../program/step.js";
import { addressOf, gameIn, parseRoute, playerIn, tidyName, type Route } from "./address.js";
import { broughtBack } from "./board.js";
import { NO_MEMORY, type Memory } from "./memory.js";
import type { Cmd, Linked, Model, Msg, Next } from "./model.js";
import { firstPreset, type GameName } from "./presets.js";
import { merge } from "./records.js";
import { ended, entered, isOpened, jumped, moved, remember } from "./scoring.js";
import { isWatching, keyOf, stageOf } from "./stage.js";

const FOCUS: Cmd = { type: "focus" };

const NO_DEBUGGER = "Time travel could not be loaded. Reload the page once you are online.";

const show = (model: Model, route: Route): Model => {
  const chosen = route.is === "preset" && { [route.preset.game]: route.preset };
  const cleared = { ...model, trouble: undefined, progress: undefined };
  const next = { ...cleared, route, chosen: { ...model.chosen, ...chosen } };
  return keyOf(stageOf(next)) === keyOf(stageOf(model))
    ? next
    : {
        ...next,
        position: undefined,
        isOffBoard: false,
        finished: undefined,
        copied: undefined,
        download: undefined,
      };
};

/** Whatever is wrong with an address, there is a game to play under the message. */
const fallBack = (model: Model, trouble: string, game: GameName = "colour-me"): Model => ({
  ...show(model, { is: "preset", preset: firstPreset(game, model.isPhone) }),
  trouble,
});

const arrive = (model: Model, href: string): Model =>
  pipe(
    parseRoute(href, model.isPhone),
    match(
      ({ message }) => fallBack(model, `This address cannot be followed: ${message}`, gameIn(href)),
      (route) => show(model, route),
    ),
  );

const here = ({ home, route, player }: Model): string =>
  route ? addressOf(home, route, player) : home;

const go = (model: Model, route: Route, keepsFocus: boolean): Next => {
  const next = show(model, route);
  const type = here(next) === here(model) && !model.trouble ? "replace" : "push";
  const visit: Cmd = { type, address: here(next) };
  return [next, keepsFocus ? [visit] : [visit, FOCUS]];
};

const unpacked = (model: Model, linked: Result<Linked>): Model =>
  isLeft(linked) ? fallBack(model, linked.left.message) : { ...model, linked: linked.right };

const recalled = (model: Model, stored: Result<Memory>): Model => {
  if (isLeft(stored)) return { ...model, storageTrouble: stored.left.message };
  const games = merge(model.memory.games, stored.right.games);
  return { ...model, memory: { ...stored.right, games } };
};

const start = (model: Model, href: string, memory: Result<Memory>): Next => {
  const known = recalled(model, memory);
  return [
    arrive({ ...known, player: playerIn(href) ?? tidyName(known.memory.player) }, href),
    [FOCUS, ...(known.memory.unpacked ?? []).map((game): Cmd => ({ type: "enter", game }))],
  ];
};

const rename = (model: Model, player: string): Next =>
  andThen(remember({ ...model, player }, { type: "player", player }), (named) => [
    named,
    [{ type: "replace", address: here(named) }],
  ]);

/**
 * The name in the element's recording may be an old one, from an autosave, so it stays only on
 * moves that may be someone else's. Even there, a player who has cleared the name sends none.
 */
const share = (model: Model, part: "board" | "game"): Next => {
  const isBorrowed = isWatching(stageOf(model)) || (isOpened(model) && model.player !== "");
  const player = part === "game" && isBorrowed ? undefined : model.player;
  return [{ ...model, copied: undefined }, [{ type: "pack", part, player }]];
};

const update = (model: Model, msg: Msg | Failed): Next => {
  switch (msg.type) {
    case "failed":
      return [{ ...model, trouble: msg.problem.message }, []];
    case "started":
      return start(model, msg.href, msg.memory);
    case "arrived":
      return [arrive(model, msg.href), [FOCUS]];
    case "go":
      return go(model, msg.route, msg.keepsFocus ?? false);
    case "pointed":
      return [model, [FOCUS]];
    case "dated":
      return [msg.today === model.today ? model : { ...model, today: msg.today }, []];
    case "named":
      return rename(model, tidyName(msg.name));
    case "unpacked":
      return [unpacked(model, msg.linked), [FOCUS]];
    case "progressed":
      return [{ ...model, progress: msg.share }, []];
    case "moved":
      return moved(model, msg.position);
    case "jumped":
      return jumped(model, msg.position, msg.recording);
    case "backToBoard":
      return [model, [{ type: "bringBack" }]];
    case "broughtBack":
      return broughtBack(model, msg.recording);
    case "ended":
      return ended(model, msg.recording, msg.at);
    case "entered":
      return entered(model, msg.entry);
    case "recalled":
      return [recalled(model, msg.memory), []];
    case "stored": {
      const storageTrouble = isLeft(msg.result) ? msg.result.left.message : undefined;
      return [{ ...model, storageTrouble }, []];
    }
    case "share":
      return share(model, msg.part);
    case "packed": {
      const text = addressOf(model.home, { is: "link", packed: msg.packed });
      return [model, [{ type: "copy", what: "link", text }]];
    }
    case "copy":
      return [{ ...model, copied: undefined }, [msg]];
    case "copied":
      return [{ ...model, copied: msg.copied }, []];
    case "download":
      return [{ ...model, download: "fetching" }, model.download === "fetching" ? [] : [msg]];
    case "downloaded":
      return [{ ...model, download: msg.worked ? "saved" : "failed" }, []];
    case "toggleDebugger":
      return [
        { ...model, isDebugging: !model.isDebugging },
        model.isDebugging ? [] : [{ type: "showDebugger" }],
      ];
    case "debuggerMissing":
      return [{ ...model, isDebugging: false, trouble: NO_DEBUGGER }, []];
    case "debuggerLoaded":
      return [model.trouble === NO_DEBUGGER ? { ...model, trouble: undefined } : model, []];
  }
};

/** Each daily board visited takes a slot in storage, so each visit clears out old ones. */
const sweepOnArrival = ({ route: left }: Model, model: Model): Next => {
  const { route, today } = model;
  return [
    model,
    route !== left && route?.is === "daily" ? [{ type: "sweep", date: route.date, today }] : [],
  ];
};

export const arcade = (
  surroundings: Pick<Model, "home" | "isPhone" | "today">,
): Program<Model, Msg, Cmd> => ({
  init: { ...surroundings, chosen: {}, player: "", memory: NO_MEMORY, isDebugging: false },
  update: (before, msg) => andThen(update(before, msg), (model) => sweepOnArrival(before, model)),
});
