import { flatMap, map, type Either } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import type { Option } from "fp-ts/Option";
import { completeDefinition } from "./game/complete.js";
import { GAME } from "./game/definition.js";
import type { Definition, DefinitionOf, Rules, Types } from "./game/definition.js";
import { wrapWithExactMath } from "./game/exact-math.js";
import { wrapFunctionsOf } from "./game/functions.js";
import type { Game, GameTypes, SearchOptions } from "./game/game.js";
import { catching, type Result } from "./game/problem.js";
import { runToCompletion } from "./game/work.js";
import { playWithBot, type Bot, type BotOptions, type BotProblem } from "./log/bot.js";
import { firstDifference } from "./log/difference.js";
import { eventsIn } from "./log/events.js";
import { parseFile } from "./log/file.js";
import { judgeRecordingText, type Challenge, type Verdict } from "./log/judge.js";
import { withRulesNamed, type Recording } from "./log/recording.js";
import { formatWithChecks, snapshotAfter } from "./log/replay.js";
import { shrinkRecording } from "./log/shrink.js";
import { traceRecording, type TraceOptions } from "./log/trace.js";
import { verifyRecording } from "./log/verify.js";
import { dealInSlices } from "./search/dealing.js";
import { bestMoveIn, withSearch } from "./search/derived.js";

/** A game's rules, and the tools for its recordings. */
export interface DefinedGame<G extends GameTypes, Options = G["options"]> extends Rules<
  G,
  Options
> {
  /** Reads a file. It does not verify. */
  parseRecording(text: string): Result<Recording<G>>;
  /** The recording's file, with checks added where it has none. */
  formatRecording(recording: Recording<G>): string;
  /** The snapshot after the first `upTo` events: 0 is the setup, and the default is the end. It throws for a recording of another game or version. */
  replay(recording: Recording<G>, upTo?: number): G["snapshot"];
  /** The final snapshot, unless a check fails or the game was played on another setup. */
  verify(recording: Recording<G>, options?: { readonly setup?: object }): Result<G["snapshot"]>;
  /** A line for each event, with the fields of the snapshot that it changed. It does not verify. */
  trace(recording: Recording<G>, options?: TraceOptions<G["snapshot"]>): string;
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
  /** The best move that a search of `moves` finds, or `undefined` where there is no move. */
  bestMove(state: G["state"], options?: SearchOptions): G["event"] | undefined;
}

/** A defined game's types: `options`, `setup`, `state`, `event`, `snapshot` and `recording`. */
export type TypesOf<Defined> =
  Defined extends DefinedGame<infer G, never> ? G & { readonly recording: Recording<G> } : never;

/** A game without `snapshot` shows its state, which must have a `status`. */
type StateAsSnapshot<State> = [State] extends [GameTypes["snapshot"]]
  ? State
  : State & GameTypes["snapshot"];

const dealWithDecodedOptions = (
  game: Game<GameTypes>,
  seed: string,
  chosen: object,
): Result<object> =>
  pipe(
    catching(() => runToCompletion(dealInSlices(game, game.solve, seed, chosen))),
    map(({ setup }) => setup),
  );

/** Makes a game of its rules. A bad definition throws a `TypeError` that names the member. */
export function defineGame<
  const Name extends string,
  Setup extends object,
  Event extends GameTypes["event"],
  State,
  Snapshot extends GameTypes["snapshot"] = StateAsSnapshot<State>,
  Defaults extends object = object,
  Options extends object = Defaults,
  PlayerView extends object = never,
>(
  definition: Definition<Name, Setup, Event, State, Snapshot, Defaults, Options, PlayerView>,
): DefinedGame<Types<Name, Setup, Event, State, Snapshot, Options, PlayerView>>;
export function defineGame(definition: DefinitionOf<GameTypes>): DefinedGame<GameTypes> {
  const game = completeDefinition(definition, withSearch);
  const defined: DefinedGame<GameTypes> = {
    [GAME]: game,
    name: game.name,
    deal: (seed, options = {}) =>
      flatMap(game.decodeOptions(options), (chosen) => dealWithDecodedOptions(game, seed, chosen)),
    init: game.init,
    update: game.update,
    snapshot: game.snapshot,
    parseRecording: (text) => parseFile(game, text),
    formatRecording: (recording) => formatWithChecks(game, recording),
    replay: (recording, upTo) => snapshotAfter(game, recording, upTo),
    verify: (recording, options) => verifyRecording(game, recording, options),
    trace: (recording, options) => traceRecording(game, recording, options),
    firstDifference: (a, b) => firstDifference(game, a, b),
    shrink: (recording, stillFails) => shrinkRecording(withRulesNamed(game, recording), stillFails),
    eventsOf: eventsIn,
    judge: (text, challenge) =>
      judgeRecordingText(game, dealWithDecodedOptions, text, { ...challenge }),
    playBot: (setup, bot, options) => playWithBot(game, setup, bot, options),
    bestMove: (state, options = {}) => bestMoveIn(game, state, options),
  };
  // A bot and a shrink's test are the author's code too, and a replay then exchanges `Math` only once.
  return wrapFunctionsOf(defined, wrapWithExactMath);
}
