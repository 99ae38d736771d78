import { exists } from "fp-ts/Either";
import * as O from "fp-ts/Option";
import { EMPTY, of, type Observable } from "rxjs";
import type { Game, GameTypes } from "../core/game/game.js";
import type { Result } from "../core/game/problem.js";
import type { Cmd, HostEvent, Msg } from "../core/program/model.js";
import type { ReadSlot, WriteSlot } from "../core/program/saving.js";
import { parseStored, type Stored } from "../core/program/stored.js";
import { download } from "./download.js";
import { safeStorage, slotKey, type TextStorage } from "./storage.js";

/** What commands touch, so that a test can stand in for it. */
export interface World<G extends GameTypes> {
  storage(): TextStorage;
  /** Storage that only this tab sees. */
  tabStorage(): TextStorage;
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
  const tabCopies = safeStorage(world.tabStorage, (text) => parseStored(game, text));
  const keyOf = ({ slot, storageKey }: ReadSlot | WriteSlot): string =>
    slotKey(game.name, slot, storageKey ?? world.defaultStorageKey());

  /** A tab resumes its own copy, unless the shared slot was cleared or filled by hand. */
  const read = (command: ReadSlot): Result<O.Option<Stored<G>>> => {
    const shared = saves.read(keyOf(command));
    const isFromATab = exists(O.exists(({ cursor }: Stored<G>) => cursor !== undefined))(shared);
    const own = command.slot === "autosave" && isFromATab && tabCopies.read(keyOf(command));
    return own && exists(O.isSome)(own) ? own : shared;
  };

  const write = (command: WriteSlot): Observable<Msg<G>> => {
    const { slot, text, stage } = command;
    const key = keyOf(command);
    if (stage === "store") return of({ type: "written", slot, written: saves.write(key, text) });
    if (stage === "copy") tabCopies.write(key, text);
    else tabCopies.remove(key);
    return EMPTY;
  };

  return (command) => {
    switch (command.type) {
      case "readSlot":
        return of({ type: "read", slot: command.slot, stored: read(command) });
      case "writeSlot":
        return write(command);
      case "saveFile":
        download(command.name, command.text);
        return EMPTY;
      case "warn":
        console.warn(command.text);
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
