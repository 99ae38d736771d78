import { exists } from "fp-ts/Either";
import * as O from "fp-ts/Option";
import { EMPTY, of, type Observable } from "rxjs";
import type { Game, GameTypes } from "../core/game/game.js";
import type { Result } from "../core/game/problem.js";
import type { Cmd, HostEvent, Msg } from "../core/session/messages.js";
import { parseStored, type Stored } from "../core/session/stored.js";
import { download } from "./download.js";
import { safeStorage, slotKey, type TextStorage } from "./storage.js";

/** What commands touch, so that a test can stand in for it. */
export interface World<G extends GameTypes> {
  storage(): TextStorage;
  /** Storage that only this tab sees. */
  tabStorage(): TextStorage;
  defaultStorageKey(): string;
  emit(event: HostEvent<G>): void;
}

/** Carries out a session's commands. */
export const performer = <G extends GameTypes>(
  game: Game<G>,
  world: World<G>,
): ((command: Cmd<G>) => Observable<Msg<G>>) => {
  const saves = safeStorage(world.storage, (text) => parseStored(game, text));
  const tabCopies = safeStorage(world.tabStorage, (text) => parseStored(game, text));
  const keyOf = ({ slot, storageKey }: { slot: string; storageKey?: string }): string =>
    slotKey(game.name, slot, storageKey ?? world.defaultStorageKey());

  /** A tab resumes its own copy, unless the shared slot was cleared or filled by hand. */
  const read = (command: Cmd<G> & { type: "readSlot" }): Result<O.Option<Stored<G>>> => {
    const shared = saves.read(keyOf(command));
    const isFromATab = exists(O.exists(({ cursor }: Stored<G>) => cursor !== undefined))(shared);
    const own = command.slot === "autosave" && isFromATab && tabCopies.read(keyOf(command));
    return own && exists(O.isSome)(own) ? own : shared;
  };

  /** The tab's old copy is dropped first, since it must not be resumed if the new one fails. */
  const copyToTab = (key: string, text: string): void => {
    tabCopies.remove(key);
    tabCopies.write(key, text);
  };

  return (command) => {
    switch (command.type) {
      case "readSlot":
        return of({ type: "read", slot: command.slot, stored: read(command) });
      case "writeSlot": {
        const written = saves.write(keyOf(command), command.text);
        if (command.slot === "autosave") copyToTab(keyOf(command), command.text);
        return of({ type: "written", slot: command.slot, written });
      }
      case "copyToTab":
        copyToTab(keyOf(command), command.text);
        return EMPTY;
      case "saveFile":
        download(command.name, command.text);
        return EMPTY;
      case "warn":
        console.warn(command.text);
        return EMPTY;
      case "emit":
        world.emit(command.event);
        return EMPTY;
    }
  };
};
