import { isLeft } from "fp-ts/Either";
import { EMPTY, filter, firstValueFrom, from, map, mergeMap, of, type Observable } from "rxjs";
import { addressOf } from "../../core/arcade/address.js";
import { boardOf, signed } from "../../core/arcade/link.js";
import type { Cmd, Msg } from "../../core/arcade/model.js";
import { onceRated } from "../../core/arcade/scoring.js";
import { failed, type Failed } from "../../core/session/step.js";
import { download } from "../download.js";
import { packJson, packLink } from "./links.js";
import { gameOnStage, type Page } from "./page.js";
import { sendOff } from "./sending.js";
import { dealt } from "./solving.js";
import { downloadStandalone } from "./standalone.js";
import { takeUpdate } from "./updates.js";

/** A browser may refuse, as Safari does when asked too often. The page works on without it. */
const setAddress = ({ type, address, guest }: Cmd & { type: "push" | "replace" }): void => {
  try {
    history[`${type}State`](guest, "", address);
  } catch {
    // The address catches up at the next change.
  }
};

/** Without it, a browser may clear the records of a site that has not been visited for a while. */
const persist = async (): Promise<boolean> => navigator.storage.persist();

const sendLink = (page: Page, command: Cmd & { type: "sendLink" }): Observable<Msg> => {
  const recording = gameOnStage(page)?.recording;
  if (!recording) return EMPTY;
  const { home, game, part, way, lead, player = recording.player ?? "" } = command;
  const text = packLink(signed(part === "board" ? boardOf(recording) : recording, player))
    .then((packed) => addressOf(home, { is: "link", packed, way, game }))
    .then((address) => (lead ? `${lead}\n${address}` : address));
  return sendOff(command, text);
};

const sendDay = (page: Page, command: Cmd & { type: "sendDay" }): Observable<Msg> => {
  const text$ = page.model$().pipe(
    map((model) => {
      const day = onceRated(model, command.day);
      return day && page.dayText(model, day);
    }),
    filter((text) => text !== undefined),
  );
  return sendOff(command, firstValueFrom(text$));
};

/** On a phone the debugger is docked over the page, so the game moves into what is left of it. */
const showDebugger = async (page: Page): Promise<void> => {
  await customElements.whenDefined("time-travel");
  await new Promise(requestAnimationFrame);
  gameOnStage(page)?.scrollIntoView({ block: "nearest" });
};

/** The commands that give no answer. */
const carryOut = (page: Page, command: Cmd): void => {
  const game = gameOnStage(page);
  switch (command.type) {
    case "push":
    case "replace":
      return setAddress(command);
    case "showGame":
      scrollTo(0, 0);
      return game?.focus({ preventScroll: true });
    case "showCourse":
      page.root.querySelector("#course")?.scrollIntoView({ block: "nearest" });
      return page.root.querySelector<HTMLElement>('#course [aria-current="true"]')?.focus();
    case "focus":
      return game?.focus({ preventScroll: true });
    case "showDebugger":
      return void showDebugger(page);
    case "deal":
      return game?.newGame();
    case "restart":
      return game?.restart();
    case "bringBack":
      return void game?.bringBack(command.id);
    case "store":
      return page.playerStore.store(command.change);
    case "saveFile":
      return download(command.name, command.text);
    default:
  }
};

export const performer =
  (page: Page) =>
  (command: Cmd): Observable<Msg | Failed> => {
    const game = gameOnStage(page);
    switch (command.type) {
      case "readHistory":
        return from(game?.history() ?? EMPTY).pipe(
          map((games) => ({ type: "historyRead", games })),
        );
      case "openBoard":
        return dealt(page, command.preset, command.seed).pipe(
          mergeMap((board) => {
            if (isLeft(board)) return of(failed(board.left));
            if (game) game.recording = board.right;
            return EMPTY;
          }),
        );
      case "enter":
        return from(packJson(command.game.json)).pipe(
          map((packed) => ({ type: "entered", entry: { ...command.game.entry, packed } })),
        );
      case "persist":
        return from(persist().catch(() => false)).pipe(
          map((isGranted) => ({ type: "persisted", isGranted })),
        );
      case "takeUpdate":
        return takeUpdate();
      case "download":
        return downloadStandalone(command.standalone);
      case "sendLink":
        return sendLink(page, command);
      case "sendDay":
        return sendDay(page, command);
      case "sendText":
        return sendOff(command, Promise.resolve(command.text));
      default:
        carryOut(page, command);
        return EMPTY;
    }
  };
