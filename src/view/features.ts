// Every feature, and when it is needed. To remove one, delete its folders and its lines here.

import { catchError, EMPTY, from, switchMap, type Observable } from "rxjs";
import { offersControl, roomOf } from "../core/element/settings.js";
import { mayShowPar } from "../core/hints/offer.js";
import { hasEvents } from "../core/log/tree.js";
import { hasFaultToReport } from "../core/report/offer.js";
import { treeOf, type Session } from "../core/session/session.js";
import type { ElementFeatureEntry } from "./element/feature.js";
import { fileButtons } from "./files/buttons.js";
import { heldKeyButtons } from "./held-input/buttons.js";
import { hintButtons } from "./hints/buttons.js";
import { historyButtons } from "./history/buttons.js";
import { reportButtons } from "./report/buttons.js";
import { soundButton } from "./sound/button.js";

const hasPlayBegun = (session: Session): boolean => {
  const tree = treeOf(session);
  return tree !== undefined && (hasEvents(tree) || tree.line.notes?.races !== undefined);
};

/** The order is that of their buttons in the menu, and of their sources when a game is loaded. */
export const FEATURES: readonly ElementFeatureEntry[] = [
  {
    name: "races",
    isNeeded: (session) =>
      session.declaration.game.score && (session.settings.ghost ?? hasPlayBegun(session)),
    isSource: ({ changed }, { settings }) =>
      settings.ghost !== undefined && changed?.includes("ghost") === true,
    load: () => import("./races/feature.js"),
  },
  {
    name: "history",
    isNeeded: (session) => session.settings.autosave || hasPlayBegun(session),
    isSource: ({ changed }, { settings }) => settings.autosave && changed !== undefined,
    view: historyButtons,
    load: () => import("./history/feature.js"),
  },
  {
    name: "files",
    isNeeded: ({ settings }) => offersControl(settings, "files"),
    view: fileButtons,
    load: () => import("./files/feature.js"),
  },
  {
    name: "hints",
    isNeeded: (session) => session.settings.autopilot || mayShowPar(session),
    holdsCalls: ({ settings }) => settings.autopilot,
    view: hintButtons,
    load: () => import("./hints/feature.js"),
  },
  {
    name: "sound",
    isNeeded: ({ settings }, { sounds }) => sounds && settings.sound,
    view: soundButton,
    load: () => import("./sound/feature.js"),
  },
  {
    name: "report",
    // Safari lets a page write to the clipboard only within the click, so this cannot wait for one.
    isNeeded: (session) => offersControl(session.settings, "report") || hasFaultToReport(session),
    view: reportButtons,
    load: () => import("./report/feature.js"),
  },
  {
    name: "opponent",
    isNeeded: ({ seats }) => seats.some((seat) => seat !== "human"),
    isEssential: true,
    load: () => import("./opponent/feature.js"),
  },
  {
    name: "steps",
    isNeeded: ({ declaration }) => declaration.steps,
    load: () => import("./steps/feature.js"),
  },
  {
    name: "canvas",
    isNeeded: (_, { canvas, mount }) => canvas ?? mount,
    isEssential: true,
    load: () => import("./canvas/feature.js"),
  },
  {
    name: "held-input",
    isNeeded: (_, { held, pointer }) => held ?? pointer,
    view: heldKeyButtons,
    isEssential: true,
    load: () => import("./held-input/feature.js"),
  },
  {
    name: "rooms",
    isNeeded: ({ settings }) => roomOf(settings),
    isOnlySource: ({ settings }) => roomOf(settings) !== undefined,
    isEssential: true,
    load: () => import("./rooms/feature.js"),
  },
  { name: "live-rules", load: () => import("./live-rules/feature.js") },
];

/** For an arcade's gallery, which has no element to ask: the places at which the history has a game to resume. */
export const watchUnfinished = (
  game: string,
  isWanted: (place: string) => boolean,
): Observable<readonly string[]> =>
  from(import("./history/feature.js")).pipe(
    catchError(() => EMPTY),
    switchMap((history) => history.watchUnfinished(game, isWanted)),
  );
