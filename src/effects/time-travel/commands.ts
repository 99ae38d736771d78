import { EMPTY, map, type Observable } from "rxjs";
import type { Action } from "../../core/session/actions.js";
import type { Cmd, FocusTarget, Msg } from "../../core/time-travel/model.js";
import { copyOrDownload, type Delivery } from "../copy.js";

/** All that the debugger's commands touch, so that a test can stand in for it. */
export interface DebuggerServices extends Delivery {
  toGame(action: Action): void;
  focus(on: FocusTarget): void;
}

export const commandRunner =
  (world: DebuggerServices) =>
  (command: Cmd): Observable<Msg> => {
    switch (command.type) {
      case "toGame":
        world.toGame(command.action);
        return EMPTY;
      case "focus":
        world.focus(command.on);
        return EMPTY;

      case "download":
        world.download(command.name, command.text);
        return EMPTY;
      case "copy":
        return copyOrDownload(command, world).pipe(map((how) => ({ type: "delivered", how })));
    }
  };
