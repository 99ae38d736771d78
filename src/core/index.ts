// The package's `core` entry: the pure half, which runs in plain Node.

import { flatMap, type Either } from "fp-ts/Either";
import { some, type Option } from "fp-ts/Option";
import { formatClassicSave as formatPosition } from "./colour-me/classic-save.js";
import * as Flood from "./colour-me/game.js";
import { gameAtPar, type ParTurns } from "./colour-me/par.js";
import { NAMES, parsingRecording } from "./either-game.js";
import type { GameTypes } from "./game/game.js";
import { assertValid, refuse, type Result } from "./game/problem.js";
import { finish } from "./game/work.js";
import type { Bot, BotOptions, BotProblem } from "./log/bot.js";
import { fromRuns } from "./log/events.js";
import { decodeGame, type Challenge, type Verdict } from "./log/judge.js";
import { withTools, type DefinedGame } from "./log/tools.js";
import { decodeGameName } from "./log/recording.js";
import type { Recording as RecordingOf } from "./log/recording.js";
import { stateAfter } from "./log/replay.js";
import { shrinkRecording } from "./log/shrink.js";
import * as Snake from "./snake-pit/game.js";
import { dealAsElement } from "./solvers/flood/jobs.js";

export type { Problem, ProblemCode } from "./game/problem.js";
export type { Verdict } from "./log/judge.js";
export { solveColourMe } from "./solvers/flood/jobs.js";
export { solveSnakePit } from "./solvers/snake/jobs.js";

export type ColourMeOptions = Partial<Flood.ColourMe["options"]>;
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

type OptionsAtPar = Omit<ColourMeOptions, "turns"> & { readonly turns?: number | ParTurns };

export const colourMe: DefinedGame<Opaque<Flood.ColourMe>, OptionsAtPar> = withTools(
  Flood.colourMe,
  { ...gameAtPar, deal: dealAsElement },
);

export const snakePit: DefinedGame<Opaque<Snake.SnakePit>> = withTools(Snake.snakePit);

/**
 * Reads a recording, a classic save or a Flood game ID. It does not verify. With `strict`, a
 * classic save whose first line disagrees with its board is refused.
 */
export const parseRecording = (
  text: string,
  { strict = false }: { readonly strict?: boolean } = {},
): Result<Recording> => finish(parsingRecording(text, strict));

/** The recording's file, with checks added where it has none. */
export const formatRecording = (recording: Recording): string =>
  recording.game === "colour-me"
    ? colourMe.formatRecording(recording)
    : snakePit.formatRecording(recording);

/** The final position of a classic ColourMe game, as the Java game saves it. */
export const formatClassicSave = (recording: Recording): Result<string> =>
  recording.game === "colour-me"
    ? formatPosition(stateAfter(Flood.game, recording))
    : refuse(
        "wrong-game",
        "A classic save holds a colour-me position, but this game is snake-pit.",
      );

/** The snapshot after the first `upTo` events: 0 is the setup, and the default is the end. */
export function replay<R extends Recording>(recording: R, upTo?: number): SnapshotOf<R>;
export function replay(recording: Recording, upTo?: number): Snapshot {
  assertValid(decodeGameName(NAMES, recording));
  return recording.game === "colour-me"
    ? colourMe.replay(recording, upTo)
    : snakePit.replay(recording, upTo);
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
export function verify(recording: Recording, options?: VerifyOptions): Result<Snapshot> {
  return flatMap(decodeGameName(NAMES, recording), (): Result<Snapshot> =>
    recording.game === "colour-me"
      ? colourMe.verify(recording, options)
      : snakePit.verify(recording, options),
  );
}

/** The least `upTo` at which the two replay to different snapshots. */
export const firstDifference = (a: Recording, b: Recording): Option<number> => {
  if (a.game === "colour-me" && b.game === "colour-me") return colourMe.firstDifference(a, b);
  if (a.game === "snake-pit" && b.game === "snake-pit") return snakePit.firstDifference(a, b);
  return some(0);
};

/** Cuts a failing recording down to few events that still fail, and drops its checks. */
export const shrink = <R extends Recording>(
  recording: R,
  stillFails: (candidate: R) => boolean,
): R => shrinkRecording<Flood.ColourMe | Snake.SnakePit, R>(recording, stillFails);

/** Each event of the log, with its repeats written out. */
export function eventsOf<R extends RecordingOf<GameTypes>>(
  recording: R,
): Generator<R["events"][number]>;
export function eventsOf({ events }: RecordingOf<GameTypes>): Generator<GameTypes["event"]> {
  return fromRuns(events);
}

type ColourMeChallenge = Challenge<OptionsAtPar> & { readonly game: "colour-me" };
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
): Result<Verdict<Snapshot>> {
  return flatMap(decodeGame(NAMES, { ...challenge }.game), (name): Result<Verdict<Snapshot>> =>
    (name === "colour-me" ? colourMe : snakePit).judge(text, challenge),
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
