// The package's `vitest` entry. Importing it adds the matcher `toPassCheckGame`. It runs in Node.

import { expect } from "vitest";
import type { DefinedGame } from "../../core/define-game.js";
import type { GameTypes } from "../../core/game/game.js";
import type { CheckOptions } from "../../core/testing/options.js";
import { toPassCheckGame } from "./matcher.js";

type OptionsFor<Game> =
  Game extends DefinedGame<infer G, never> ? CheckOptions<G> : CheckOptions<GameTypes>;

declare module "vitest" {
  interface Matchers<T> {
    /**
     * Runs `checkGame` on a game, with the same {@link CheckOptions}. It writes the recording of
     * a failure to a file, which later runs replay first.
     * @example
     * import "rewind-arcade/vitest";
     *
     * test("the dice game keeps the laws", () => expect(dice).toPassCheckGame({ games: 20 }));
     */
    toPassCheckGame(options?: OptionsFor<T>): void;
  }
}

expect.extend({ toPassCheckGame });
