import { isLeft } from "fp-ts/Either";
import {
  EMPTY,
  filter,
  firstValueFrom,
  from,
  map,
  mergeMap,
  of,
  take,
  type Observable,
} from "rxjs";
import { urlOfRoute } from "../../core/arcade/address.js";
import { recordingToPack } from "../../core/arcade/link.js";
import type { Cmd, Msg } from "../../core/arcade/model.js";
import { resultIfRated } from "../../core/arcade/scoring.js";
import { treeOf } from "../../core/session/session.js";
import { failed, type Failed } from "../../core/session/step.js";
import { download } from "../download.js";
import { focusGalleryCard } from "./gallery.js";
import { packJson, packLink } from "./links.js";
import { findGameElement, type PageServices } from "./page.js";
import { shareOrCopy } from "./sharing.js";
import { dealPreset } from "./solver-jobs.js";
import { downloadStandalonePage } from "./standalone.js";
import { activateUpdateAndReload } from "./updates.js";

/**
 * A browser may refuse to change the address, as Safari does when asked too often. The page carries on
 * regardless.
 */
const setAddress = ({ type, address, tabPlayer }: Cmd & { type: "push" | "replace" }): void => {
  try {
    history[`${type}State`](tabPlayer, "", address);
  } catch {
    // The address catches up at the next change.
  }
};

/**
 * Asks for persistent storage, without which a browser may clear a site that has not been visited for
 * a while.
 */
const requestPersistentStorage = async (): Promise<boolean> => navigator.storage.persist();

const shareGameLink = (page: PageServices, command: Cmd & { type: "sendLink" }): Observable<Msg> =>
  page.changes$().pipe(
    take(1),
    mergeMap(({ session }) => {
      const tree = treeOf(session);
      if (!tree) return EMPTY;
      const { home, game, part, mode, intro } = command;
      const player = command.player ?? tree.line.player ?? session.settings.player;
      const text = packLink(recordingToPack(tree, player, part))
        .then((packed) => urlOfRoute(home, { is: "link", packed, mode, game }))
        .then((address) => (intro ? `${intro}\n${address}` : address));
      return shareOrCopy(command, text);
    }),
  );

const shareDailyResult = (
  page: PageServices,
  command: Cmd & { type: "sendDay" },
): Observable<Msg> => {
  const text$ = page.model$().pipe(
    map((model) => {
      const day = resultIfRated(model, command.day);
      return day && page.dayText(model, day);
    }),
    filter((text) => text !== undefined),
  );
  return shareOrCopy(command, firstValueFrom(text$));
};

/** On a phone the debugger is docked over the page, so the game moves into what is left of it. */
const scrollGameAboveDebugger = async (page: PageServices): Promise<void> => {
  await customElements.whenDefined("time-travel");
  await new Promise(requestAnimationFrame);
  findGameElement(page)?.scrollIntoView({ block: "nearest" });
};

/** Performs the commands that send no message back. */
const runCommandWithoutReply = (page: PageServices, command: Cmd): void => {
  const game = findGameElement(page);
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
    case "focusCard":
      return focusGalleryCard(page, command.game);
    case "showDebugger":
      return void scrollGameAboveDebugger(page);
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

export const commandRunner =
  (page: PageServices) =>
  (command: Cmd): Observable<Msg | Failed> => {
    const game = findGameElement(page);
    switch (command.type) {
      case "readHistory":
        return from(game?.history() ?? EMPTY).pipe(
          map((games) => ({ type: "historyRead", games })),
        );
      case "openBoard":
        return dealPreset(page, command.preset, command.seed).pipe(
          mergeMap((board) => {
            if (isLeft(board)) return of(failed(board.left));
            if (game) game.recording = board.right;
            return EMPTY;
          }),
        );
      case "pack":
        return from(packJson(command.game.json)).pipe(
          map((packed) => ({ type: "packed", entry: { ...command.game.entry, packed } })),
        );
      case "persist":
        return from(requestPersistentStorage().catch(() => false)).pipe(
          map((isGranted) => ({ type: "persisted", isGranted })),
        );
      case "takeUpdate":
        return activateUpdateAndReload();
      case "download":
        return downloadStandalonePage(command.standalone);
      case "sendLink":
        return shareGameLink(page, command);
      case "sendDay":
        return shareDailyResult(page, command);
      case "sendText":
        return shareOrCopy(command, Promise.resolve(command.text));
      default:
        runCommandWithoutReply(page, command);
        return EMPTY;
    }
  };
