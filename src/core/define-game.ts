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

/**
 * What {@link defineGame} returns: a game's rules, and the tools for its recordings.
 *
 * Pass text from outside through `parseRecording` before any other method but `judge` sees it. A
 * recording that you write by hand does not go through the game's schema for events.
 * @example
 * const recording = dice.parseRecording(file).right;
 * dice.replay(recording).status; // "won"
 */
export interface DefinedGame<G extends GameTypes, Options = G["options"]> extends Rules<
  G,
  Options
> {
  /**
   * Reads the text of a file, and checks it against the game's schemas. It does not test the
   * recording's checks; `verify` does. It calls the game's `migrate` for a recording of another
   * version, which `replay`, `verify` and `trace` do not.
   * @example
   * const parsed = dice.parseRecording(readFileSync("bug.json", "utf8"));
   * if (parsed._tag === "Left") throw new Error(parsed.left.message);
   */
  parseRecording(text: string): Result<Recording<G>>;
  /**
   * Gives the text of a recording's file, and adds checks if it has none. A recording of another
   * version keeps that version, and gets no checks. It throws a `TypeError` for a recording of
   * another game, or with a bad `times`.
   * @example
   * writeFileSync("game.json", dice.formatRecording(recording));
   */
  formatRecording(recording: Recording<G>): string;
  /**
   * Gives the snapshot after the first `upTo` events. With 0 that is the start, and by default it
   * is the end. It throws a `TypeError` for a recording of another game or version, or with a
   * `times` that is not a whole number of 1 or more.
   * @example
   * dice.replay(recording, 3).status; // "playing"
   */
  replay(recording: Recording<G>, upTo?: number): G["snapshot"];
  /**
   * Replays a recording, tests its checks, and gives the final snapshot. With `setup`, it also
   * requires that the game was played on that setup, and replays it there under today's rules. It
   * accepts an unfinished game, so use `judge` for a leaderboard. It refuses with these codes:
   *
   * - `check-failed`: a check does not match. It stops at the first.
   * - `wrong-game` or `wrong-version`: the recording is of another game, or another version of
   *   it.
   * - `wrong-setup`: the game was played on another setup, or `setup` is given as `undefined`.
   * - `invalid`: a `times` is not a whole number of 1 or more.
   * - `unknown-option` or `invalid-option`: the second argument is anything but `{ setup }`.
   * @example
   * const result = dice.verify(recording, { setup: dice.deal("monday").right });
   */
  verify(recording: Recording<G>, options?: { readonly setup?: object }): Result<G["snapshot"]>;
  /**
   * Gives a line of text for each event, with the fields of the snapshot that the event changed.
   * It does not test the recording's checks, so it works when they fail. It throws where `replay`
   * does.
   * @example
   * expect(dice.trace(recording, { fields: ["status"] })).toMatchSnapshot();
   */
  trace(recording: Recording<G>, options?: TraceOptions<G["snapshot"]>): string;
  /**
   * Finds the least number of events after which two recordings have different snapshots. It
   * gives `{ _tag: "Some", value }`, or `{ _tag: "None" }` if they never differ. It throws for a
   * recording of another version.
   * @example
   * dice.firstDifference(mine, yours); // { _tag: "Some", value: 4 }
   */
  firstDifference(a: Recording<G>, b: Recording<G>): Option<number>;
  /**
   * Gives a shorter recording, without checks, for which `stillFails` is still true. It stops
   * once it has handed `stillFails` 10 million events, plus 32 for each event in the log.
   * @example
   * const small = dice.shrink(recording, (each) => dice.replay(each).status === "lost");
   */
  shrink(recording: Recording<G>, stillFails: (candidate: Recording<G>) => boolean): Recording<G>;
  /**
   * Yields each event of a recording. An event with `times` is yielded that many times.
   * @example
   * const moves = [...dice.eventsOf(recording)].length;
   */
  eventsOf(recording: Recording<G>): Generator<G["event"]>;
  /**
   * Checks the text of a file from a stranger, as a leaderboard must. It accepts only a finished
   * game on the board that the seed and options deal.
   * Otherwise it returns a {@link Problem}: `wrong-setup` for another board, `unfinished` for a game that has
   * not ended, `wrong-game`, `wrong-version`, `too-large`, `check-failed`, or one about the file's form or the challenge.
   * @example
   * const verdict = dice.judge(file, { seed: "monday", options: { least: 20 } });
   */
  judge(text: string, challenge: Challenge<Options>): Result<Verdict<G["snapshot"]>>;
  /**
   * Plays a game to its end with the events that a bot chooses, and gives the recording. In a
   * game with a clock, a tick follows each answer. A refusal has the `recording` so far, unless
   * play never began.
   * @example
   * const played = dice.playBot(setup, () => ({ type: "add", amount: 3 }));
   */
  playBot(
    setup: G["setup"],
    bot: Bot<G>,
    options?: BotOptions,
  ): Either<BotProblem<G>, Recording<G>>;
  /**
   * Gives the best move that a search of the game's `moves` finds, or `undefined` if there is no
   * move.
   * @example
   * const move = dice.bestMove(dice.init(setup), { steps: 10_000 });
   */
  bestMove(state: G["state"], options?: SearchOptions): G["event"] | undefined;
}

/**
 * Reads the types of a defined game: `options`, `setup`, `state`, `event`, `snapshot` and
 * `recording`.
 * @example
 * type DiceEvent = TypesOf<typeof dice>["event"];
 */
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

/**
 * Makes a game from its rules. {@link Definition} lists what you give it, and {@link DefinedGame}
 * what you get. It is pure, and runs in plain Node. A bad definition throws a `TypeError` that
 * names the member.
 * @example
 * const dice = defineGame({
 *   name: "dice",
 *   setup: object({ goal: wholeNumber(1, 1000) }),
 *   event: variants({ add: { amount: wholeNumber(1, 3) } }),
 *   deal: (random) => ({ goal: 10 + random.below(10) }),
 *   init: ({ goal }) => ({ status: "playing", left: goal }),
 *   update: ({ left }, { amount }) => ({ status: left > amount ? "playing" : "won", left: left - amount }),
 * });
 */
export function defineGame<
  const Name extends string,
  Setup extends object,
  // This allows any string. Naming a literal too makes TypeScript keep `type: "play"` a literal
  // in a callback, as in `cards.map((card) => ({ type: "play", card }))`.
  Event extends { readonly type: "" | (string & {}) },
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
