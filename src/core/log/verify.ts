import { exists, flatMap, left, right, tap } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { match } from "fp-ts/Option";
import { isSameSetup, type Game, type GameTypes } from "../game/game.js";
import { refuse, type Result } from "../game/problem.js";
import { decodeKnown } from "./arguments.js";
import { findDrift, hashOf } from "./checks.js";
import { MAX_EVENTS, TOO_MANY_EVENTS, type Recording } from "./recording.js";
import { toCheckableLog, rulesToReplay } from "./replay.js";

/** A `setup` that is there but undefined is what a failed deal leaves, so it must not mean "any". */
const checkSetup = <G extends GameTypes>(
  game: Game<G>,
  played: G["setup"],
  options: Readonly<Record<string, unknown>>,
): Result<unknown> => {
  if (!("setup" in options)) return right(played);
  if (options.setup === undefined) {
    return refuse("wrong-setup", "The setup given is undefined; to accept any, leave it out.");
  }
  const isPlayed = exists((expected: G["setup"]) => isSameSetup(game, expected, played));
  return isPlayed(game.decodeSetup(options.setup))
    ? right(played)
    : refuse("wrong-setup", "The recording was played on another setup than the one given.");
};

const checkedEnd = <G extends GameTypes>(
  game: Game<G>,
  recording: Recording<G>,
): Result<G["snapshot"]> => {
  const log = toCheckableLog(game, recording);
  if (log.length > MAX_EVENTS) return TOO_MANY_EVENTS;
  return pipe(
    findDrift(log.length, (at) => hashOf(log.snapshotAt(at)), recording.checks),
    match(
      () => right(log.snapshotAt(log.length)),
      ({ problem }) => left(problem),
    ),
  );
};

/** The final snapshot, if every check holds and the game was played on `options.setup`. */
export const verifyRecording = <G extends GameTypes>(
  game: Game<G>,
  recording: Recording<G>,
  options: unknown = {},
): Result<G["snapshot"]> =>
  flatMap(decodeKnown("verify", ["setup"], options), (known) =>
    pipe(
      rulesToReplay(game, recording),
      tap((rules) => rules.decodeSetup(recording.setup)),
      tap((rules) => checkSetup(rules, recording.setup, known)),
      flatMap((rules) => checkedEnd(rules, recording)),
    ),
  );
