// The package's `core` entry: the pure half, which runs in plain Node.

import { flatMap, map, type Either } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { some, type Option } from "fp-ts/Option";
import { defineGame, type DefinedGame } from "./define-game.js";
import { GAME } from "./game/definition.js";
import type { GameTypes } from "./game/game.js";
import { assertValid, refuse, type Result } from "./game/problem.js";
import { runToCompletion } from "./game/work.js";
import { formatClassicSave as formatPosition } from "./games/colour-me/classic-save.js";
import type { Chosen } from "./games/colour-me/deal.js";
import * as Flood from "./games/colour-me/game.js";
import * as FloodSolver from "./games/colour-me/solver/solve.js";
import * as Snake from "./games/snake-pit/game.js";
import * as SnakeSolver from "./games/snake-pit/solver/plan.js";
import { parseFileOfAnyGame } from "./log/any-file.js";
import type { Bot, BotOptions, BotProblem } from "./log/bot.js";
import { eventsIn, toRuns } from "./log/events.js";
import { decodeGameName, type Challenge, type Verdict } from "./log/judge.js";
import { findGameOfRecording, MAX_EVENTS, emptyRecording } from "./log/recording.js";
import type { Recording as RecordingOf } from "./log/recording.js";
import { stateAfter } from "./log/replay.js";
import { shrinkRecording } from "./log/shrink.js";
import { traceRecording, type TraceOptions } from "./log/trace.js";

export type { Problem, ProblemCode } from "./game/problem.js";
export type { Verdict } from "./log/judge.js";

/**
 * The options of a ColourMe deal. They have the ranges and defaults of the element's attributes,
 * which the element reference lists.
 * @interface
 * @example
 * const options: ColourMeOptions = { rows: 10, cols: 10, colours: 4 };
 */
export type ColourMeOptions = Partial<Omit<Flood.ColourMe["options"], "overPar">>;
/**
 * A dealt ColourMe board.
 * @interface
 * @example
 * const setup: ColourMeSetup = { rows: 2, cols: 2, colours: 3, turns: 2, cells: "0112" };
 */
export type ColourMeSetup = Flood.ColourMe["setup"];
/**
 * ColourMe's only event, which picks a colour by its number, counted from 0.
 * @example
 * const event: ColourMeEvent = { type: "pick", colour: 2 };
 */
export type ColourMeEvent = Flood.ColourMe["event"];
/**
 * A position in ColourMe, as plain JSON.
 * @interface
 * @example
 * const { status, turnsRemaining } = colourMe.snapshot(state);
 */
export type ColourMeSnapshot = Flood.ColourMe["snapshot"];
/**
 * A recording of ColourMe.
 * @example
 * const recording: ColourMeRecording = { format: 1, game: "colour-me", setup, events: [] };
 */
export type ColourMeRecording = RecordingOf<Flood.ColourMe>;
/**
 * The options of a SnakePit deal. They have the ranges and defaults of the element's attributes,
 * which the element reference lists.
 * @interface
 * @example
 * const options: SnakePitOptions = { apples: 5, wrap: true };
 */
export type SnakePitOptions = Partial<Snake.SnakePit["options"]>;
/**
 * A dealt SnakePit field. A cell is `[row, column]`.
 * @interface
 * @example
 * const setup: SnakePitSetup = { rows: 5, cols: 5, snake: [[2, 1], [2, 0]], apples: [[2, 4]] };
 */
export type SnakePitSetup = Snake.SnakePit["setup"];
/**
 * An event of SnakePit. Its `type` is "start", "pause", "tick" or "turn", and a turn has a
 * `direction`: "up", "down", "left" or "right".
 * @example
 * const event: SnakePitEvent = { type: "turn", direction: "up" };
 */
export type SnakePitEvent = Snake.SnakePit["event"];
/**
 * A position in SnakePit, as plain JSON.
 * @interface
 * @example
 * const { status, score } = snakePit.snapshot(state);
 */
export type SnakePitSnapshot = Snake.SnakePit["snapshot"];
/**
 * A recording of SnakePit.
 * @example
 * const recording: SnakePitRecording = { format: 1, game: "snake-pit", setup, events: [] };
 */
export type SnakePitRecording = RecordingOf<Snake.SnakePit>;
/**
 * A recording of either game. Its `game` says which.
 * @example
 * const recording: Recording = JSON.parse(formatRecording(played));
 */
export type Recording = ColourMeRecording | SnakePitRecording;
/**
 * A snapshot of either game.
 * @example
 * const end: Snapshot = replay(recording);
 */
export type Snapshot = ColourMeSnapshot | SnakePitSnapshot;

type SnapshotOf<R extends Recording> = R extends ColourMeRecording
  ? ColourMeSnapshot
  : SnakePitSnapshot;

/** The layout of these games' states may change in any release, so read one through `snapshot`. */
type Opaque<G> = Omit<G, "state"> & { readonly state: object };

// Here each game has its solver from the start, so that `deal` and `judge` can deal at par.

/**
 * The rules of ColourMe, as a {@link DefinedGame}. The layout of its state may change in any
 * release, so read a state through `snapshot`.
 * @example
 * const setup = colourMe.deal("monday", { turns: "par" }).right;
 * colourMe.snapshot(colourMe.update(colourMe.init(setup), { type: "pick", colour: 2 }));
 */
export const colourMe: DefinedGame<Opaque<Flood.ColourMe>, Chosen> = defineGame({
  ...Flood.definition,
  solve: FloodSolver.solve,
});

/**
 * The rules of SnakePit, as a {@link DefinedGame}. The layout of its state may change in any
 * release, so read a state through `snapshot`.
 * @example
 * const setup = snakePit.deal("monday", { apples: 5 }).right;
 * snakePit.snapshot(snakePit.init(setup)).status; // "ready"
 */
export const snakePit: DefinedGame<Opaque<Snake.SnakePit>> = defineGame({
  ...Snake.definition,
  solve: SnakeSolver.solve,
});

/**
 * Searches for the shortest way to fill a ColourMe board, however many turns the setup allows.
 * @example
 * const { moves, optimal } = solveColourMe(colourMe.deal("monday").right);
 */
export const solveColourMe = (
  setup: ColourMeSetup,
  options?: FloodSolver.SolveOptions,
): FloodSolver.Filling => runToCompletion(FloodSolver.solving(setup, options));

/**
 * Gives a recording of the autopilot's win on a SnakePit field, or else of the best run that it
 * found.
 * @example
 * const recording = solveSnakePit(snakePit.deal("monday").right);
 */
export const solveSnakePit = (
  setup: SnakePitSetup,
  options?: SnakeSolver.PlanOptions,
): SnakePitRecording => ({
  ...emptyRecording(Snake.snakePit[GAME], setup),
  events: toRuns(runToCompletion(SnakeSolver.solving(setup, MAX_EVENTS, options))),
  assisted: true,
});

/**
 * Gives the final position of a classic ColourMe game, as the Java game saves it. A SnakePit
 * recording is refused as `wrong-game`.
 * @example
 * const saved = formatClassicSave(recording).right;
 */
export const formatClassicSave = (recording: Recording): Result<string> =>
  recording.game === "colour-me"
    ? formatPosition(stateAfter(Flood.colourMe[GAME], recording))
    : refuse(
        "wrong-game",
        "A classic save holds a colour-me position, but this game is snake-pit.",
      );

// The functions below are the games' own methods. Each finds the game that a recording names.

const BUILT_IN_GAMES: readonly DefinedGame<GameTypes>[] = [colourMe, snakePit];

const gameOfRecording = (recording: Recording): DefinedGame<GameTypes> =>
  assertValid(findGameOfRecording(BUILT_IN_GAMES, recording));

/**
 * Reads the text of a recording of either game, a classic save or a Flood game ID. It does not
 * test the recording's checks. With `strict`, which is off by default, it refuses a classic save
 * whose first line disagrees with its board. Pass text from outside through this before any other
 * function but `judge` sees it.
 * @example
 * const parsed = parseRecording(readFileSync("snake-pit.json", "utf8"));
 * if (parsed._tag === "Left") throw new Error(parsed.left.message);
 */
export function parseRecording(
  text: string,
  options?: { readonly strict?: boolean },
): Result<Recording>;
export function parseRecording(
  text: string,
  { strict = false }: { readonly strict?: boolean } = {},
): Result<RecordingOf<GameTypes>> {
  const asBoard = (other: string): Result<ColourMeRecording> =>
    pipe(
      Flood.parseSetup(other, strict),
      map((setup) => emptyRecording(Flood.colourMe[GAME], setup)),
    );
  return runToCompletion(
    parseFileOfAnyGame(
      BUILT_IN_GAMES.map((game) => game[GAME]),
      text,
      asBoard,
    ),
  );
}

/**
 * Gives the text of a recording's file, and adds checks if it has none. It throws a `TypeError`
 * for a recording of any other game.
 * @example
 * writeFileSync("game.json", formatRecording(recording));
 */
export const formatRecording = (recording: Recording): string =>
  gameOfRecording(recording).formatRecording(recording);

/**
 * Gives the snapshot after the first `upTo` events. With 0 that is the start, and by default it
 * is the end. It throws a `TypeError` for a recording of any other game, or with a `times` that
 * is not a whole number of 1 or more.
 * @example
 * expect(replay(recording).status).toBe("won");
 */
export function replay<R extends Recording>(recording: R, upTo?: number): SnapshotOf<R>;
export function replay(recording: Recording, upTo?: number): GameTypes["snapshot"] {
  return gameOfRecording(recording).replay(recording, upTo);
}

/** The options of {@link verify}. */
interface VerifyOptions {
  /**
   * The setup that the game must have been played on.
   * @defaultValue Any setup is accepted.
   * @example
   * setup: snakePit.deal("monday").right
   */
  readonly setup?: ColourMeSetup | SnakePitSetup;
}

/**
 * Replays a recording, tests its checks, and gives the final snapshot. It refuses with the same
 * codes as the `verify` of a {@link DefinedGame}. It accepts an unfinished game, so use {@link
 * judge} for a leaderboard.
 * @example
 * expect(verify(recording)).toMatchObject({ _tag: "Right" });
 */
export function verify<R extends Recording>(
  recording: R,
  options?: VerifyOptions,
): Result<SnapshotOf<R>>;
export function verify(
  recording: Recording,
  options?: VerifyOptions,
): Result<GameTypes["snapshot"]> {
  return flatMap(findGameOfRecording(BUILT_IN_GAMES, recording), (game) =>
    game.verify(recording, options),
  );
}

/**
 * Gives a line of text for each event, with the fields of the snapshot that the event changed. It
 * does not test the recording's checks, so it works when they fail. {@link TraceOptions} lists
 * the options.
 * @example
 * console.log(trace(recording, { fields: ["status", "score"] }));
 */
export const trace = <R extends Recording>(
  recording: R,
  options?: TraceOptions<SnapshotOf<R>>,
): string => traceRecording<GameTypes>(gameOfRecording(recording)[GAME], recording, options);

/**
 * Finds the least number of events after which two recordings have different snapshots. It gives
 * `{ _tag: "Some", value }`, or `{ _tag: "None" }` if they never differ.
 * @example
 * firstDifference(mine, yours); // { _tag: "Some", value: 4 }
 */
export const firstDifference = (a: Recording, b: Recording): Option<number> =>
  a.game === b.game ? gameOfRecording(a).firstDifference(a, b) : some(0);

/**
 * Gives a shorter recording, without checks, for which `stillFails` is still true. It stops once
 * it has handed `stillFails` 10 million events, plus 32 for each event in the log.
 * @example
 * const small = shrink(recording, (candidate) => replay(candidate).status === "lost");
 */
export const shrink = <R extends Recording>(
  recording: R,
  stillFails: (candidate: R) => boolean,
): R => shrinkRecording<Flood.ColourMe | Snake.SnakePit, R>(recording, stillFails);

/**
 * Yields each event of a recording. An event with `times` is yielded that many times.
 * @example
 * const ticks = [...eventsOf(recording)].filter(({ type }) => type === "tick").length;
 */
export function eventsOf<R extends RecordingOf<GameTypes>>(
  recording: R,
): Generator<R["events"][number]>;
export function eventsOf(recording: RecordingOf<GameTypes>): Generator<GameTypes["event"]> {
  return eventsIn(recording);
}

type ColourMeChallenge = Challenge<Chosen> & { readonly game: "colour-me" };
type SnakePitChallenge = Challenge<SnakePitOptions> & { readonly game: "snake-pit" };

/**
 * Checks the text of a file from a stranger, as a leaderboard must. It accepts only a finished
 * game on the board that the seed and options deal, and refuses others as a {@link DefinedGame} does: another
 * board gives `wrong-setup`. The second argument is a {@link Challenge} with the name of the `game`.
 * @example
 * const verdict = judge(file, { game: "colour-me", seed: "monday", options: { colours: 4 } });
 */
export function judge(
  text: string,
  challenge: ColourMeChallenge,
): Result<Verdict<ColourMeSnapshot>>;
/** The same, for SnakePit. */
export function judge(
  text: string,
  challenge: SnakePitChallenge,
): Result<Verdict<SnakePitSnapshot>>;
/** The same, where the game may be either. */
export function judge(
  text: string,
  challenge: ColourMeChallenge | SnakePitChallenge,
): Result<Verdict<Snapshot>>;
export function judge(
  text: string,
  challenge: Challenge<object> & Pick<Recording, "game">,
): Result<Verdict<GameTypes["snapshot"]>> {
  return pipe(
    decodeGameName(
      BUILT_IN_GAMES.map(({ name }) => name),
      { ...challenge }.game,
    ),
    flatMap(() => findGameOfRecording(BUILT_IN_GAMES, challenge)),
    flatMap((game) => game.judge(text, challenge)),
  );
}

/**
 * Plays `colourMe`, `snakePit` or a game of your own to its end, with the events that a bot
 * chooses, and gives the recording. A refusal has the `recording` so far, unless play never
 * began.
 * @example
 * const played = playBot(snakePit, setup, () => undefined); // never steers
 */
export const playBot = <G extends GameTypes, Options>(
  game: DefinedGame<G, Options>,
  setup: G["setup"],
  bot: NoInfer<Bot<G>>,
  options?: BotOptions,
): Either<BotProblem<G>, RecordingOf<G>> =>
  "playBot" in Object(game)
    ? game.playBot(setup, bot, options)
    : refuse("wrong-game", "The game must be colourMe, snakePit or the result of defineGame.");
