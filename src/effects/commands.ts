import { EMPTY, type Observable } from "rxjs";
import type { GameTypes } from "../core/game/game.js";
import type { Cmd, HostEvent, Msg } from "../core/session/messages.js";
import { download } from "./download.js";
import type { Keeper } from "./history/keeper.js";

/** Carries out a session's commands. */
export const performer =
  <G extends GameTypes>(keeper: Keeper<G>, emit: (event: HostEvent<G>) => void) =>
  (command: Cmd<G>): Observable<Msg<G>> => {
    switch (command.type) {
      case "saveFile":
        download(command.name, command.text);
        return EMPTY;
      case "warn":
        console.warn(command.text);
        return EMPTY;
      case "useRules":
        keeper.useRules(command.game);
        return EMPTY;
      case "emit":
        emit(command.event);
        return EMPTY;
      default:
        return keeper.perform(command);
    }
  };
