import { flatMap } from "fp-ts/Either";
import type { Option } from "fp-ts/Option";
import { assertValid, gameOf } from "../game/definition.js";
import type { Definition, DefinitionOf, Types } from "../game/definition.js";
import type { Game, GameTypes } from "../game/game.js";
import type { Result } from "../game/problem.js";
import { firstDifference } from "./difference.js";
import { parseFile } from "./file.js";
import { decodeGameName, type Recording } from "./recording.js";
import { formatWithChecks, stateAfter, verifyRecording } from "./replay.js";
import { shrinkRecording } from "./shrink.js";

/** @internal Registered, so that an element takes a game from another copy of the package too. */
export const GAME: unique symbol = Symbol.for("rewind-arcade.game");

/** A game's rules, and the tools for its recordings. */
export interface DefinedGame<G extends GameTypes> {
  /** @internal */
  readonly [GAME]: Game<G>;
  readonly name: G["name"];
  /** The same seed and options deal the same setup, on every engine. */
  deal(seed: string, options?: Partial<G["options"]>): Result<G["setup"]>;
  init(setup: G["setup"]): G["state"];
  /** Returns the very same state where the event changes nothing. */
  update(state: G["state"], event: G["event"]): G["state"];
  snapshot(state: G["state"]): G["snapshot"];
  /** Reads a file. It does not verify. */
  parseRecording(text: string): Result<Recording<G>>;
  /** The recording's file, with checks added where it has none. */
  formatRecording(recording: Recording<G>): string;
  /** The snapshot after the first `upTo` events: 0 is the setup, and the default is the end. It throws for another game's recording. */
  replay(recording: Recording<G>, upTo?: number): G["snapshot"];
  /** The final snapshot, unless a check fails or the game was played on another setup. */
  verify(recording: Recording<G>, options?: { readonly setup?: object }): Result<G["snapshot"]>;
  /** The least `upTo` at which the two replay to different snapshots. */
  firstDifference(a: Recording<G>, b: Recording<G>): Option<number>;
  /** Cuts a failing recording down to few events that still fail, and drops its checks. */
  shrink(recording: Recording<G>, stillFails: (candidate: Recording<G>) => boolean): Recording<G>;
}

/** A defined game's types: `options`, `setup`, `state`, `event`, `snapshot` and `recording`. */
export type TypesOf<Defined> =
  Defined extends DefinedGame<infer G> ? G & { readonly recording: Recording<G> } : never;

/** Makes a game of its rules. A bad definition throws a `TypeError` that names the member. */
export function defineGame<
  const Name extends string,
  Setup extends object,
  Event extends GameTypes["event"],
  State,
  Snapshot extends GameTypes["snapshot"] = State & GameTypes["snapshot"],
  Defaults extends object = object,
  Options extends object = Defaults,
>(
  definition: Definition<Name, Setup, Event, State, Snapshot, Defaults, Options>,
): DefinedGame<Types<Name, Setup, Event, State, Snapshot, Options>>;
export function defineGame<G extends GameTypes>(definition: DefinitionOf<G>): DefinedGame<G> {
  const game = gameOf<G>(definition);
  return {
    [GAME]: game,
    name: game.name,
    deal: (seed, options = {}) =>
      flatMap(game.decodeOptions(options), (decoded) => game.deal(seed, decoded)),
    init: game.init,
    update: game.update,
    snapshot: game.snapshot,
    parseRecording: (text) => parseFile(game, text),
    formatRecording: (recording) => formatWithChecks(game, { version: game.version, ...recording }),
    replay: (recording, upTo) => {
      assertValid(decodeGameName([game.name], recording));
      return game.snapshot(stateAfter(game, recording, upTo));
    },
    verify: (recording, { setup } = {}) => verifyRecording(game, recording, setup),
    firstDifference: (a, b) => firstDifference(game, a, b),
    shrink: (recording, stillFails) => shrinkRecording<G, Recording<G>>(recording, stillFails),
  };
}
