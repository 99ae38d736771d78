// The package's `core` entry: the pure half, which runs in plain Node.

import { flatMap } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { some, type Option } from "fp-ts/Option";
import { formatClassicSave as formatPosition } from "./colour-me/classic-save.js";
import { deal as dealColourMe, type Options as ColourMeOptions } from "./colour-me/deal.js";
import { game as colourMeGame, type ColourMe } from "./colour-me/game.js";
import { findDifference } from "./difference.js";
import { fromRuns } from "./events.js";
import type { Game, GameTypes } from "./game.js";
import { refuse, type Result } from "./problem.js";
import { decodeGameName, decodeRecording, parsePosition, parseText } from "./recording.js";
import type { Recording as RecordingOf } from "./recording.js";
import { formatWithChecks, stateAfter, verifyRecording } from "./replay.js";
import { shrinkRecording } from "./shrink.js";
import type { Options as SnakePitOptions } from "./snake-pit/deal.js";
import { game as snakePitGame, type SnakePit } from "./snake-pit/game.js";
import { deal as dealSnakePit } from "./snake-pit/levels.js";
import { finish } from "./work.js";

export { solveColourMe } from "./colour-me/solver/solve.js";
export { solveSnakePit } from "./snake-pit/autopilot/plan.js";
export type { Problem, ProblemCode } from "./problem.js";
export type { ColourMeOptions, SnakePitOptions };

export type ColourMeSetup = ColourMe["setup"];
export type ColourMeEvent = ColourMe["event"];
export type ColourMeSnapshot = ColourMe["snapshot"];
export type ColourMeRecording = RecordingOf<ColourMe>;
export type SnakePitSetup = SnakePit["setup"];
export type SnakePitEvent = SnakePit["event"];
export type SnakePitSnapshot = SnakePit["snapshot"];
export type SnakePitRecording = RecordingOf<SnakePit>;
export type Recording = ColourMeRecording | SnakePitRecording;
export type Snapshot = ColourMeSnapshot | SnakePitSnapshot;

type SnapshotOf<R extends Recording> = R extends ColourMeRecording
  ? ColourMeSnapshot
  : SnakePitSnapshot;

interface Rules<G extends GameTypes, Options> {
  /** The same seed and options deal the same setup in every release and on every engine. */
  deal(seed: string, options?: Options): Result<G["setup"]>;
  /** A state is opaque: its layout may change in any release, so read it through `snapshot`. */
  init(setup: G["setup"]): object;
  /** Returns the very same state where the event changes nothing. */
  update(state: object, event: G["event"]): object;
  snapshot(state: object): G["snapshot"];
}

const rulesOf = <G extends GameTypes & { readonly state: object }, Options>(
  { init, update, snapshot }: Game<G>,
  deal: Rules<G, Options>["deal"],
): Rules<G, Options> => ({ deal, init, update, snapshot });

export const colourMe: Rules<ColourMe, ColourMeOptions> = rulesOf(colourMeGame, dealColourMe);

export const snakePit: Rules<SnakePit, SnakePitOptions> = rulesOf(snakePitGame, dealSnakePit);

/**
 * Reads a recording, a classic save or a Flood game ID. It does not verify. With `strict`, a
 * classic save whose first line disagrees with its board is refused.
 */
export const parseRecording = (
  text: string,
  { strict = false }: { readonly strict?: boolean } = {},
): Result<Recording> =>
  parseText<Recording>(
    text,
    (json) =>
      pipe(
        decodeGameName([colourMeGame.name, snakePitGame.name], json),
        flatMap((name): Result<Recording> =>
          name === "colour-me"
            ? decodeRecording(colourMeGame, json)
            : decodeRecording(snakePitGame, json),
        ),
      ),
    (other) => parsePosition(colourMeGame, other, strict),
  );

/** The recording's file, with checks added where it has none. */
export const formatRecording = (recording: Recording): string =>
  recording.game === "colour-me"
    ? formatWithChecks(colourMeGame, recording)
    : formatWithChecks(snakePitGame, recording);

/** The final position of a classic ColourMe game, as the Java game saves it. */
export const formatClassicSave = (recording: Recording): Result<string> =>
  recording.game === "colour-me"
    ? formatPosition(stateAfter(colourMeGame, recording))
    : refuse(
        "wrong-game",
        "A classic save holds a colour-me position, but this game is snake-pit.",
      );

/** The snapshot after the first `upTo` events: 0 is the setup, and the default is the end. */
export function replay<R extends Recording>(recording: R, upTo?: number): SnapshotOf<R>;
export function replay(recording: Recording, upTo?: number): Snapshot {
  return recording.game === "colour-me"
    ? colourMeGame.snapshot(stateAfter(colourMeGame, recording, upTo))
    : snakePitGame.snapshot(stateAfter(snakePitGame, recording, upTo));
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
export function verify(recording: Recording, { setup }: VerifyOptions = {}): Result<Snapshot> {
  return recording.game === "colour-me"
    ? verifyRecording(colourMeGame, recording, setup)
    : verifyRecording(snakePitGame, recording, setup);
}

const differenceIn = <G extends GameTypes>(
  game: Game<G>,
  a: RecordingOf<G>,
  b: RecordingOf<G>,
): Option<number> => {
  const start = game.init(a.setup);
  const isSameSetup = game.setupKey(a.setup) === game.setupKey(b.setup);
  return finish(
    findDifference(
      game,
      { state: start, events: fromRuns<G["event"]>(a.events) },
      { state: isSameSetup ? start : game.init(b.setup), events: fromRuns<G["event"]>(b.events) },
    ),
  );
};

/** The least `upTo` at which the two replay to different snapshots. */
export const firstDifference = (a: Recording, b: Recording): Option<number> => {
  if (a.game === "colour-me" && b.game === "colour-me") return differenceIn(colourMeGame, a, b);
  if (a.game === "snake-pit" && b.game === "snake-pit") return differenceIn(snakePitGame, a, b);
  return some(0);
};

/** Cuts a failing recording down to few events that still fail, and drops its checks. */
export const shrink = <R extends Recording>(
  recording: R,
  stillFails: (candidate: R) => boolean,
): R => shrinkRecording<ColourMe | SnakePit, R>(recording, stillFails);
