import { EMPTY, of, type Observable } from "rxjs";
import type { Game, GameTypes } from "../core/game/game.js";
import type { Cmd, HostEvent, Msg } from "../core/program/model.js";
import type { ReadSlot, WriteSlot } from "../core/program/saving.js";
import { parseStored } from "../core/program/stored.js";
import { download } from "./download.js";
import { safeStorage, slotKey, type TextStorage } from "./storage.js";

/** What commands touch, so that a test can stand in for it. */
export interface World<G extends GameTypes> {
  storage(): TextStorage;
  defaultStorageKey(): string;
  emit(event: HostEvent<G>): void;
  dropPostponed(): void;
}

/** Carries out the shared program's commands. */
export const performer = <G extends GameTypes>(
  game: Game<G>,
  world: World<G>,
): ((command: Cmd<G>) => Observable<Msg<G>>) => {
  const saves = safeStorage(world.storage, (text) => parseStored(game, text));
  const keyOf = ({ slot, storageKey }: ReadSlot | WriteSlot): string =>
    slotKey(game.name, slot, storageKey ?? world.defaultStorageKey());

  return (command) => {
    switch (command.type) {
      case "readSlot":
        return of({ type: "read", slot: command.slot, stored: saves.read(keyOf(command)) });
      case "writeSlot": {
        const written = saves.write(keyOf(command), command.text);
        return of({ type: "written", slot: command.slot, written });
      }
      case "saveFile":
        download(command.name, command.text);
        return EMPTY;
      case "emit":
        world.emit(command.event);
        return EMPTY;
      case "dropPostponed":
        world.dropPostponed();
        return EMPTY;
    }
  };
};
