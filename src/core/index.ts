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

export type ColourMeOptions = Partial<Omit<Flood.ColourMe["options"], "overPar">>;
export type ColourMeSetup = Flood.ColourMe["setup"];
export type ColourMeEvent = Flood.ColourMe["event"];
export type ColourMeSnapshot = Flood.ColourMe["snapshot"];
export type ColourMeRecording = RecordingOf<Flood.ColourMe>;
export type SnakePitOptions = Partial<Snake.SnakePit["options"]>;
export type SnakePitSetup = Snake.SnakePit["setup"];
export type SnakePitEvent = Snake.SnakePit["event"];
export type SnakePitSnapshot = Snake.SnakePit["snapshot"];
export type SnakePitRecording = RecordingOf<Snake.SnakePit>;
export type Recording = ColourMeRecording | SnakePitRecording;
export type Snapshot = ColourMeSnapshot | SnakePitSnapshot;

type SnapshotOf<R extends Recording> = R extends ColourMeRecording
  ? ColourMeSnapshot
  : SnakePitSnapshot;

/** The layout of these games' states may change in any release, so read one through `snapshot`. */
type Opaque<G> = Omit<G, "state"> & { readonly state: object };

// Here each game has its solver from the start, so that `deal` and `judge` can deal at par.

export const colourMe: DefinedGame<Opaque<Flood.ColourMe>, Chosen> = defineGame({
  ...Flood.definition,
  solve: FloodSolver.solve,
});

export const snakePit: DefinedGame<Opaque<Snake.SnakePit>> = defineGame({
  ...Snake.definition,
  solve: SnakeSolver.solve,
});

/** The shortest way to fill the board, whatever turns the setup allows. */
export const solveColourMe = (
  setup: ColourMeSetup,
  options?: FloodSolver.SolveOptions,
): FloodSolver.Filling => runToCompletion(FloodSolver.solving(setup, options));

/** A recording of a win, or else of the best run that was found. */
export const solveSnakePit = (
  setup: SnakePitSetup,
  options?: SnakeSolver.PlanOptions,
): SnakePitRecording => ({
  ...emptyRecording(Snake.snakePit[GAME], setup),
  events: toRuns(runToCompletion(SnakeSolver.solving(setup, MAX_EVENTS, options))),
  assisted: true,
});

/** The final position of a classic ColourMe game, as the Java game saves it. */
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
 * Reads a recording, a classic save or a Flood game ID. It does not verify. With `strict`, a
 * classic save whose first line disagrees with its board is refused.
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

/** The recording's file, with checks added where it has none. */
export const formatRecording = (recording: Recording): string =>
  gameOfRecording(recording).formatRecording(recording);

/** The snapshot after the first `upTo` events: 0 is the setup, and the default is the end. */
export function replay<R extends Recording>(recording: R, upTo?: number): SnapshotOf<R>;
export function replay(recording: Recording, upTo?: number): GameTypes["snapshot"] {
  return gameOfRecording(recording).replay(recording, upTo);
}

interface VerifyOptions {
  /** The setup that the game must have been played on. */
  readonly setup?: ColourMeSetup | SnakePitSetup;
}

/** The final snapshot, unless a check fails or the game was played on another setup. */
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

/** A line for each event, with the fields of the snapshot that it changed. It does not verify. */
export const trace = <R extends Recording>(
  recording: R,
  options?: TraceOptions<SnapshotOf<R>>,
): string => traceRecording<GameTypes>(gameOfRecording(recording)[GAME], recording, options);

/** The least `upTo` at which the two replay to different snapshots. */
export const firstDifference = (a: Recording, b: Recording): Option<number> =>
  a.game === b.game ? gameOfRecording(a).firstDifference(a, b) : some(0);

/** Cuts a failing recording down to few events that still fail, and drops its checks. */
export const shrink = <R extends Recording>(
  recording: R,
  stillFails: (candidate: R) => boolean,
): R => shrinkRecording<Flood.ColourMe | Snake.SnakePit, R>(recording, stillFails);

/** Each event of the log, with its repeats written out. */
export function eventsOf<R extends RecordingOf<GameTypes>>(
  recording: R,
): Generator<R["events"][number]>;
export function eventsOf(recording: RecordingOf<GameTypes>): Generator<GameTypes["event"]> {
  return eventsIn(recording);
}

type ColourMeChallenge = Challenge<Chosen> & { readonly game: "colour-me" };
type SnakePitChallenge = Challenge<SnakePitOptions> & { readonly game: "snake-pit" };

/** Accepts a file only if it is a finished game on the board that the seed and options deal. */
export function judge(
  text: string,
  challenge: ColourMeChallenge,
): Result<Verdict<ColourMeSnapshot>>;
export function judge(
  text: string,
  challenge: SnakePitChallenge,
): Result<Verdict<SnakePitSnapshot>>;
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

/** Plays `colourMe`, `snakePit` or a kit game to its end, with the events that a bot chooses. */
export const playBot = <G extends GameTypes, Options>(
  game: DefinedGame<G, Options>,
  setup: G["setup"],
  bot: NoInfer<Bot<G>>,
  options?: BotOptions,
): Either<BotProblem<G>, RecordingOf<G>> =>
  "playBot" in Object(game)
    ? game.playBot(setup, bot, options)
    : refuse("wrong-game", "The game must be colourMe, snakePit or the result of defineGame.");
