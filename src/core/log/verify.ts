import { flatMap, isRight, left, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { match } from "fp-ts/Option";
import { isSameSetup, type Game, type GameTypes } from "../game/game.js";
import { refuse, type Result } from "../game/problem.js";
import { decodeKnown } from "./arguments.js";
import { findDrift, hashOf } from "./checks.js";
import { MAX_EVENTS, TOO_MANY_EVENTS, type Recording } from "./recording.js";
import { rulesToReplay, toCheckableLog } from "./replay.js";

/**
 * The recording on the board that a server has dealt. Its own setup is only compared with that one,
 * and never played: two setups can be the same board and yet differ in something that rules can read,
 * such as the order of their keys.
 */
const onDealtSetup = <G extends GameTypes>(
  game: Game<G>,
  recording: Recording<G>,
  dealt: unknown,
): Result<Recording<G>> => {
  // This is what a failed deal leaves, so it must not mean "any".
  if (dealt === undefined) {
    return refuse("wrong-setup", "The setup given is undefined; to accept any, leave it out.");
  }
  const setup = game.decodeSetup(dealt);
  return isRight(setup) && isSameSetup(game, setup.right, recording.setup)
    ? right({ ...recording, setup: setup.right })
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

/**
 * The final snapshot, if every check holds. A caller who gives `options.setup` does not trust the
 * recording, which is then replayed on that setup and under today's rules, whatever it claims.
 */
export const verifyRecording = <G extends GameTypes>(
  game: Game<G>,
  recording: Recording<G>,
  options: unknown = {},
): Result<G["snapshot"]> =>
  flatMap(decodeKnown("verify", ["setup"], options), (known) =>
    flatMap(rulesToReplay(game, recording), (recorded) => {
      const isDealt = "setup" in known;
      const rules = isDealt ? game : recorded;
      return pipe(
        rules.decodeSetup(recording.setup),
        flatMap(() => (isDealt ? onDealtSetup(game, recording, known.setup) : right(recording))),
        flatMap((played) => checkedEnd(rules, played)),
      );
    }),
  );
