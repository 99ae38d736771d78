import { catchError, defer, EMPTY, map, of, type Observable } from "rxjs";
import type { Action } from "../../core/session/actions.js";
import type { Cmd, FocusTarget, Msg } from "../../core/time-travel/model.js";

/** All that the debugger's commands touch, so that a test can stand in for it. */
export interface DebuggerServices {
  toGame(action: Action): void;
  focus(on: FocusTarget): void;
  copy(text: string): Promise<void>;
  download(name: string, text: string): void;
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
        return defer(() => world.copy(command.text)).pipe(
          map((): Msg => ({ type: "delivered", how: "copied" })),
          // A page served over plain HTTP has no clipboard, and a frame may be denied it.
          catchError(() => {
            world.download(command.name, command.text);
            return of<Msg>({ type: "delivered", how: "downloaded" });
          }),
        );
    }
  };
