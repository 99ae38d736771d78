// The laws that a game must keep if its recordings are to replay, and the referee that checks them all.

import { isLeft, map, right, tap } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { canonicalJson, isObject, sameJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import { jsonCopy } from "../game/plain-json.js";
import { catching } from "../game/problem.js";
import { dice } from "../game/random.js";
import { runToCompletion } from "../game/work.js";
import { parseFile } from "../log/file.js";
import type { Recording } from "../log/recording.js";
import { formatWithChecks, replayInSlices } from "../log/replay.js";
import { verifyRecording } from "../log/verify.js";
import { fingerprint } from "./fingerprint.js";
import type { Watch } from "./observe.js";
import { Broken, type Referee } from "./referee.js";

/** Calls one of the game's functions twice, and throws the first law that it is seen to break. */
type Call = <A>(name: string, call: () => A) => A;

/** For calls that are given these inputs. */
const callsOn = (watch: Watch, inputs: unknown): Call => {
  const before = fingerprint(inputs);
  return <A>(name: string, call: () => A): A => {
    const once = (): A => {
      let result: readonly [A, string | undefined];
      try {
        result = watch(call, before);
      } catch (error) {
        throw new Broken("total", `${name} throws (${String(error)})`);
      }
      if (result[1]) throw new Broken("deterministic", `${name} ${result[1]}`);
      return result[0];
    };
    const first = once();
    if (fingerprint(inputs) !== before) {
      throw new Broken("immutable", `${name} mutates what it is given`);
    }
    if (first === inputs || fingerprint(first) === fingerprint(once())) return first;
    throw new Broken("deterministic", `${name} gives two results for the same input`);
  };
};

const checkPlainJson = (name: string, value: unknown): void => {
  const [, stray] = /<(\w+)>/.exec(fingerprint(value).replace(/"(\\.|[^"])*"/g, "")) ?? [];
  if (stray) throw new Broken("json", `${name} is not plain JSON (it holds ${stray})`);
};

/** The status of a state, once all that the game says about that state has kept the laws. */
const checkStateAndGetStatus = <G extends GameTypes>(
  call: Call,
  game: Game<G>,
  state: G["state"],
): string => {
  const snapshot: unknown = call("snapshot", () => game.snapshot(state));
  checkPlainJson("the snapshot", snapshot);
  const status: unknown = Reflect.get(Object(snapshot), "status");
  if (typeof status !== "string")
    throw new Broken("json", "the snapshot is not JSON with a status");
  // The summary decides when the game is over, and so which events a replay plays.
  if (call("summary", () => game.summary(state).status) === status) return status;
  throw new Broken("replayable", "the summary has another status than the snapshot");
};

const checkScore = <G extends GameTypes>(
  call: Call,
  { score }: Game<G>,
  state: G["state"],
): void => {
  if (score && !Number.isFinite(call("score", () => score(state)))) {
    throw new Broken("json", "score gives something other than a finite number");
  }
};

/** In a game for several, the turn must be a seat's until the end, and only then may there be a winner. */
const checkTurnAndWinner = <G extends GameTypes>(
  call: Call,
  { turn, winner, evaluate }: Game<G>,
  state: G["state"],
  seats: readonly number[],
  hasEnded: boolean,
): void => {
  if (!turn || !winner) return;
  const aSeat = `a seat from 0 to ${seats.length - 1}`;
  const won = call("winner", () => winner(state));
  if (won !== undefined && !seats.includes(won)) {
    throw new Broken("playable", `winner gives something other than ${aSeat} or undefined`);
  }
  if (hasEnded) return;
  if (won !== undefined) throw new Broken("playable", "there is a winner, but no ending");
  if (!seats.includes(call("turn", () => turn(state)))) {
    throw new Broken("playable", `turn gives something other than ${aSeat}`);
  }
  for (const seat of evaluate ? seats : []) {
    const value = call("evaluate", () => evaluate?.(state, seat));
    if (!Number.isFinite(value)) {
      throw new Broken("playable", "evaluate gives something other than a finite number");
    }
  }
};

const checkPlayerViews = <G extends GameTypes>(
  call: Call,
  { playerView }: Game<G>,
  state: G["state"],
  seats: readonly number[],
): void => {
  for (const seat of playerView ? seats : []) {
    const view = call("playerView", () => playerView?.(state, seat));
    if (!isObject(view)) throw new Broken("json", "playerView gives no object");
    checkPlainJson("the result of playerView", view);
  }
};

/** The seat to move must not be able to tell a guess from the truth, by what it sees or by what it may do. */
const checkGuess = <G extends GameTypes>(watch: Watch, game: Game<G>, state: G["state"]): void => {
  const { guess, playerView, moves, turn } = game;
  if (!guess || !playerView) return;
  const seed = fingerprint(state);
  const guessed = callsOn(watch, state)("guess", () => guess(state, dice(seed)));
  const callOnGuess = callsOn(watch, guessed);
  const seat = turn?.(state) ?? 0;
  const known: Record<string, (of: G["state"]) => unknown> = {
    "whose turn it is": (of) => turn?.(of),
    [`the playerView of seat ${seat}, which is to move`]: (of) => playerView(of, seat),
    [`the moves of seat ${seat}`]: (of) => moves?.(of).map(canonicalJson).sort(),
  };
  for (const [what, read] of Object.entries(known)) {
    const imagined = callOnGuess(`${what}, after guess,`, () => read(guessed));
    if (canonicalJson([imagined]) !== canonicalJson([read(state)])) {
      throw new Broken("fair", `guess changes ${what}`);
    }
  }
};

/**
 * A position that has not ended must list events that the schema takes. One of them must do
 * something, unless the game has a clock and so may be waiting for time to pass.
 */
const checkMoves = <G extends GameTypes>(
  call: Call,
  { moves, decodeEvent, clock }: Game<G>,
  state: G["state"],
  changesState: (event: G["event"]) => boolean,
): void => {
  if (!moves) return;
  const listed: unknown = call("moves", () => moves(state));
  if (!Array.isArray(listed)) throw new Broken("playable", "moves gives no list");
  const events = listed.map((each, at) => {
    const event = decodeEvent(each, `moves()[${at}]`);
    if (isLeft(event)) throw new Broken("playable", event.left.message.replace(/\.$/, ""));
    return event.right;
  });
  if (!events.some(changesState) && !clock) {
    throw new Broken("playable", "the game has not ended, but it has no moves");
  }
};

/** A state may hide the time in a closure or a private field. That shows only in what comes of it later. */
const checkWholeReplay = <G extends GameTypes>(
  watch: Watch,
  game: Game<G>,
  played: Recording<G>,
): void => {
  const replay = (): unknown => game.snapshot(runToCompletion(replayInSlices(game, played)).state);
  const [, impurity] = watch(() => catching(() => right(replay())), fingerprint(played));
  if (impurity) throw new Broken("deterministic", `its replay ${impurity}`);
};

/** Writes a game to a file and reads it back. It must have the same log, and end as `end` does. */
const checkFileRoundTrip = <G extends GameTypes>(
  game: Game<G>,
  played: Recording<G>,
  end: G["snapshot"],
): void => {
  const back = catching(() =>
    pipe(
      parseFile(game, formatWithChecks(game, played)),
      tap((read) => verifyRecording(game, read)),
      map((read) => ({
        ...read,
        snapshot: game.snapshot(runToCompletion(replayInSlices(game, read)).state),
      })),
    ),
  );
  if (isLeft(back)) {
    throw new Broken("replayable", `its file is refused (${back.left.message.replace(/\.$/, "")})`);
  }
  const { setup, events, snapshot } = back.right;
  if (!sameJson([setup, events], [played.setup, played.events])) {
    throw new Broken("replayable", "its file gives back another setup or other events");
  }
  if (!sameJson(snapshot, end)) {
    throw new Broken("replayable", "its file replays to another snapshot");
  }
};

/** Checks every law, and so takes many times as long as the rules do. */
export const strictReferee = <G extends GameTypes>(
  watch: Watch,
  game: Game<G>,
  dealt: G["setup"],
  checkInvariants: (state: G["state"]) => void,
): Referee<G> => {
  const played = (before: G["state"], chosen: G["event"]): G["state"] => {
    const event = jsonCopy(chosen);
    const after = callsOn(watch, [before, event])("update", () => game.update(before, event));
    if (after === undefined) throw new Broken("total", "update returns nothing");
    return after;
  };

  const changesState = (state: G["state"], event: G["event"]): boolean => {
    try {
      return played(state, event) !== state;
    } catch (error) {
      if (error instanceof Broken) error.event = event;
      throw error;
    }
  };

  /** The author's own invariants come first, since they name a fault best. */
  const checked = (state: G["state"]): G["state"] => {
    const call = callsOn(watch, state);
    checkInvariants(state);
    // Nothing is called here, but a state that has been changed since `callsOn` is seen.
    call("an invariant", () => undefined);
    const seats = Array.from({ length: game.players(dealt) }, (_, seat) => seat);
    const hasEnded = game.endings.includes(checkStateAndGetStatus(call, game, state));
    checkScore(call, game, state);
    checkTurnAndWinner(call, game, state, seats, hasEnded);
    checkPlayerViews(call, game, state, seats);
    if (hasEnded) return state;
    checkMoves(call, game, state, (event) => changesState(state, event));
    checkGuess(watch, game, state);
    return state;
  };

  return {
    init: (given) => {
      const setup = jsonCopy(given);
      return checked(callsOn(watch, setup)("init", () => game.init(setup)));
    },
    update: (state, event) => {
      const after = played(state, event);
      return after === state ? state : checked(after);
    },
    finish: (recording, end) => {
      checkWholeReplay(watch, game, recording);
      checkFileRoundTrip(game, recording, game.snapshot(end));
    },
  };
};
