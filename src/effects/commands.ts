import { EMPTY, of, type Observable } from "rxjs";
import type { Game, GameTypes } from "../core/game.js";
import { failed, type Cmd, type Msg, type News, type Slot } from "../core/program/model.js";
import { parseSaved } from "../core/program/saves.js";
import { onDemand } from "./on-demand.js";
import { shelf, type TextStorage } from "./storage.js";

/** What commands touch, so that a test can stand in for it. */
export interface World<G extends GameTypes> {
  drawSeed(): string;
  storage(): TextStorage;
  defaultStorageKey(): string;
  tell(news: News<G>): void;
}

/** Carries out the shared program's commands. */
export const performer = <G extends GameTypes>(
  game: Game<G>,
  world: World<G>,
): ((command: Cmd<G>) => Observable<Msg<G>>) => {
  const saves = shelf(
    () => world.storage(),
    (text) => parseSaved(game, text),
  );
  // The game's name keeps apart the two games' saves under one `storage-key`.
  const keyOf = (slot: Slot, storageKey = world.defaultStorageKey()): string =>
    `rewind-arcade:${game.name}:${slot}:${storageKey}`;

  return (command) => {
    switch (command.type) {
      case "drawSeed":
        return of({ type: "seeded", seed: world.drawSeed() });
      case "read": {
        const { slot, storageKey } = command;
        return of({ type: "read", slot, saved: saves.read(keyOf(slot, storageKey)) });
      }
      case "write": {
        const { slot, storageKey, text } = command;
        return of({ type: "written", slot, written: saves.write(keyOf(slot, storageKey), text) });
      }
      case "resend":
        return of(command.msg);
      case "download":
        return onDemand<void, Msg<G>>(
          import("./download.js").then(({ download }) => download(command.file)),
          () => EMPTY,
          failed,
        );
      case "tell":
        world.tell(command.news);
        return EMPTY;
    }
  };
};
