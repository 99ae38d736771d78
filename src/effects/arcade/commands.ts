import { catchError, defer, EMPTY, from, map, of, type Observable } from "rxjs";
import type { Cmd, Msg } from "../../core/arcade/model.js";
import { boardOf, signed } from "../../core/arcade/outcome.js";
import { staleKeys } from "../../core/arcade/slots.js";
import { gameOnStage } from "./game.js";
import { pack, packJson } from "./links.js";
import type { PageStorage } from "./memory.js";
import { downloadStandalone } from "./standalone.js";

/** The clipboard can refuse, and a page served without HTTPS has none. */
const copy = (text: string): Observable<boolean> =>
  defer(() => navigator.clipboard.writeText(text)).pipe(
    map(() => true),
    catchError(() => of(false)),
  );

/** A browser may refuse, as Safari does when asked too often. The page works on without it. */
const setAddress = (method: "pushState" | "replaceState", address: string): void => {
  try {
    history[method](null, "", address);
  } catch {
    // The address catches up at the next change.
  }
};

const sweep = (date: string, today: string): void => {
  try {
    for (const key of staleKeys(Object.keys(localStorage), date, today))
      localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing to sweep, and the page has already said that it is blocked.
  }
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
        setAddress("pushState", command.address);
        scrollTo(0, 0);
        return EMPTY;
      case "replace":
        setAddress("replaceState", command.address);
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
      case "bringBack": {
        gameOnStage()?.bringBack();
        const recording = gameOnStage()?.recording;
        return recording ? of({ type: "broughtBack", recording }) : EMPTY;
      }
      case "store":
        return of({ type: "stored", result: memory.store(command.change) });
      case "sweep":
        sweep(command.date, command.today);
        return EMPTY;
      case "download":
        return downloadStandalone(command.standalone);
      case "enter":
        return from(packJson(command.game.json)).pipe(
          map((packed) => ({ type: "entered", entry: { ...command.game.entry, packed } })),
        );
      case "pack": {
        const recording = gameOnStage()?.recording;
        if (!recording) return EMPTY;
        const { part, player = recording.player ?? "" } = command;
        return from(pack(signed(part === "board" ? boardOf(recording) : recording, player))).pipe(
          map((packed) => ({ type: "packed", packed })),
        );
      }
      case "copy": {
        const { what, text } = command;
        return copy(text).pipe(
          map((worked) => ({ type: "copied", copied: { what, text, worked } })),
        );
      }
    }
  };
