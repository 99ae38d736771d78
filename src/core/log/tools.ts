import type { Either } from "fp-ts/Either";
import type { Option } from "fp-ts/Option";
import { GAME, type Rules } from "../game/definition.js";
import type { GameTypes } from "../game/game.js";
import { assertValid, type Result } from "../game/problem.js";
import { playWithBot, type Bot, type BotOptions, type BotProblem } from "./bot.js";
import { firstDifference } from "./difference.js";
import { fromRuns } from "./events.js";
import { parseFile } from "./file.js";
import { judgeText, type Challenge, type Dealer, type Verdict } from "./judge.js";
import { decodeGameName, type Recording } from "./recording.js";
import { formatWithChecks, stateAfter, verifyRecording } from "./replay.js";
import { shrinkRecording } from "./shrink.js";

/** A game's rules, and the tools for its recordings. `Options` are those of its element. */
export interface DefinedGame<G extends GameTypes, Options = G["options"]> extends Rules<G> {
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
  /** Each event of the log, with its repeats written out. */
  eventsOf(recording: Recording<G>): Generator<G["event"]>;
  /** Accepts a file only if it is a finished game on the board that the seed and options deal. */
  judge(text: string, challenge: Challenge<Options>): Result<Verdict<G["snapshot"]>>;
  /** Plays a game to its end with the bot's events and, where there is a clock, a tick after each. */
  playBot(
    setup: G["setup"],
    bot: Bot<G>,
    options?: BotOptions,
  ): Either<BotProblem<G>, Recording<G>>;
}

export const withTools = <G extends GameTypes, Options = G["options"]>(
  rules: Rules<G>,
  dealer: Dealer = rules[GAME],
): DefinedGame<G, Options> => {
  const game = rules[GAME];
  return {
    ...rules,
    parseRecording: (text) => parseFile(game, text),
    formatRecording: (recording) => formatWithChecks(game, { version: game.version, ...recording }),
    replay: (recording, upTo) => {
      assertValid(decodeGameName([game.name], recording));
      return game.snapshot(stateAfter(game, recording, upTo));
    },
    verify: (recording, { setup } = {}) => verifyRecording(game, recording, setup),
    firstDifference: (a, b) => firstDifference(game, a, b),
    shrink: (recording, stillFails) => shrinkRecording<G, Recording<G>>(recording, stillFails),
    eventsOf: ({ events }) => fromRuns<G["event"]>(events),
    judge: (text, challenge) => judgeText(game, dealer, text, { ...challenge }),
    playBot: (setup, bot, options) => playWithBot(game, setup, bot, options),
  };
};
