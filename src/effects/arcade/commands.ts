import { EMPTY, from, map, of, type Observable } from "rxjs";
import { addressOf } from "../../core/arcade/address.js";
import type { Cmd, Msg } from "../../core/arcade/model.js";
import { boardOf, signed } from "../../core/arcade/outcome.js";
import { download } from "../download.js";
import { gameOnStage } from "./game.js";
import { pack, packJson } from "./links.js";
import type { PageStorage } from "./memory.js";
import { sendOff } from "./sending.js";
import { downloadStandalone } from "./standalone.js";

/** A browser may refuse, as Safari does when asked too often. The page works on without it. */
const setAddress = ({ type, address, guest }: Cmd & { type: "push" | "replace" }): void => {
  try {
    history[`${type}State`](guest, "", address);
  } catch {
    // The address catches up at the next change.
  }
};

/** Without it, a browser may clear the records of a site that has not been visited for a while. */
const persist = async (): Promise<unknown> => navigator.storage.persist();

const sendLink = (command: Cmd & { type: "sendLink" }): Observable<Msg> => {
  const recording = gameOnStage()?.recording;
  if (!recording) return EMPTY;
  const { home, part, way, player = recording.player ?? "" } = command;
  const address = pack(signed(part === "board" ? boardOf(recording) : recording, player)).then(
    (packed) => addressOf(home, { is: "link", packed, way, game: recording.game }),
  );
  return sendOff(command, address);
};

/** On a phone the debugger is docked over the page, so the board moves into what is left of it. */
const showDebugger = async (): Promise<void> => {
  await customElements.whenDefined("time-travel");
  await new Promise(requestAnimationFrame);
  gameOnStage()?.shadowRoot?.querySelector('[part~="board"]')?.scrollIntoView({ block: "nearest" });
};

export const performer =
  (memory: PageStorage) =>
  (command: Cmd): Observable<Msg> => {
    switch (command.type) {
      case "push":
      case "replace":
        setAddress(command);
        return EMPTY;
      case "showGame":
        scrollTo(0, 0);
        gameOnStage()?.focus({ preventScroll: true });
        return EMPTY;
      case "showCourse":
        document.querySelector("#course")?.scrollIntoView({ block: "nearest" });
        document.querySelector<HTMLElement>('#course [aria-current="true"]')?.focus();
        return EMPTY;
      case "focus":
        gameOnStage()?.focus({ preventScroll: true });
        return EMPTY;
      case "showDebugger":
        void showDebugger();
        return EMPTY;
      case "open":
        Object.assign(gameOnStage() ?? {}, { recording: command.recording });
        return EMPTY;
      case "deal":
        gameOnStage()?.newGame();
        return EMPTY;
      case "readHistory":
        return from(gameOnStage()?.history() ?? EMPTY).pipe(
          map((games) => ({ type: "historyRead", games })),
        );
      case "identify":
        return from(gameOnStage()?.history() ?? EMPTY).pipe(
          map((games) => ({
            type: "identified",
            shown: games.find(({ id }) => id === gameOnStage()?.gameId),
          })),
        );
      case "bringBack":
        gameOnStage()?.bringBack(command.id);
        return EMPTY;
      case "store":
        return of({ type: "stored", result: memory.store(command.change) });

      case "download":
        return downloadStandalone(command.standalone);
      case "enter":
        return from(packJson(command.game.json)).pipe(
          map((packed) => ({ type: "entered", entry: { ...command.game.entry, packed } })),
        );
      case "restart":
        gameOnStage()?.restart();
        return EMPTY;

      case "persist":
        // A refusal changes nothing that the page could mend, and the records can be downloaded.
        persist().catch(() => undefined);
        return EMPTY;
      case "saveFile":
        download(command.name, command.text);
        return EMPTY;
      case "sendLink":
        return sendLink(command);
      case "sendText":
        return sendOff(command, Promise.resolve(command.text));
    }
  };
