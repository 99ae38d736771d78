// The laws that a game must keep if its recordings are to replay, and one trial of a game by them.

import { isLeft, map, right, tap } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { canonicalJson, isObject, sameJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import { jsonCopy } from "../game/plain-json.js";
import { catching } from "../game/problem.js";
import { dice } from "../game/random.js";
import { runToCompletion } from "../game/work.js";
import { toRuns } from "./events.js";
import { parseFile } from "./file.js";
import { fingerprint } from "./fingerprint.js";
import type { Watch } from "./observe.js";
import { emptyRecording, type Recording } from "./recording.js";
import { formatWithChecks, replayInSlices } from "./replay.js";
import { verifyRecording } from "./verify.js";

export type Law =
  "immutable" | "deterministic" | "total" | "json" | "replayable" | "playable" | "fair";

export class Broken extends Error {
  constructor(
    readonly law: Law,
    what: string,
  ) {
    super(what);
  }
}

/** Calls one of the game's functions twice, and throws the first law that it is seen to break. */
const callCheckingLaws = <A>(watch: Watch, name: string, inputs: unknown, call: () => A): A => {
  const before = fingerprint(inputs);
  const once = (): A => {
    let result: readonly [A, string | undefined];
    try {
      result = watch(call, before);
    } catch (error) {
      throw new Broken("total", `${name} throws (${String(error)})`);
    }
    if (result[1]) throw new Broken("deterministic", `${name} ${result[1]}`);
    if (fingerprint(inputs) === before) return result[0];
    throw new Broken("immutable", `${name} mutates what it is given`);
  };
  const first = once();
  if (fingerprint(first) === fingerprint(once())) return first;
  throw new Broken("deterministic", `${name} gives two results for the same input`);
};

const checkPlainJson = (name: string, value: unknown): void => {
  const [, stray] = /<(\w+)>/.exec(fingerprint(value).replace(/"(\\.|[^"])*"/g, "")) ?? [];
  if (stray) throw new Broken("json", `${name} is not plain JSON (it holds ${stray})`);
};

/** The status of a state, once all that the game says about that state has kept the laws. */
const checkStateAndGetStatus = <G extends GameTypes>(
  watch: Watch,
  game: Game<G>,
  state: G["state"],
): string => {
  const snapshot: unknown = callCheckingLaws(watch, "snapshot", state, () => game.snapshot(state));
  checkPlainJson("the snapshot", snapshot);
  const status: unknown = Reflect.get(Object(snapshot), "status");
  if (typeof status !== "string")
    throw new Broken("json", "the snapshot is not JSON with a status");
  // The summary decides when the game is over, and so which events a replay plays.
  if (callCheckingLaws(watch, "summary", state, () => game.summary(state).status) === status)
    return status;
  throw new Broken("replayable", "the summary has another status than the snapshot");
};

/** In a game for several, the turn must be a seat's until the end, and only then may there be a winner. */
const checkTurnAndWinner = <G extends GameTypes>(
  watch: Watch,
  { turn, winner, evaluate }: Game<G>,
  state: G["state"],
  seats: readonly number[],
  hasEnded: boolean,
): void => {
  if (!turn || !winner) return;
  const aSeat = `a seat from 0 to ${seats.length - 1}`;
  const won = callCheckingLaws(watch, "winner", state, () => winner(state));
  if (won !== undefined && !seats.includes(won)) {
    throw new Broken("playable", `winner gives something other than ${aSeat} or undefined`);
  }
  if (hasEnded) return;
  if (won !== undefined) throw new Broken("playable", "there is a winner, but no ending");
  if (!seats.includes(callCheckingLaws(watch, "turn", state, () => turn(state)))) {
    throw new Broken("playable", `turn gives something other than ${aSeat}`);
  }
  for (const seat of evaluate ? seats : []) {
    const value = callCheckingLaws(watch, "evaluate", state, () => evaluate?.(state, seat));
    if (!Number.isFinite(value)) {
      throw new Broken("playable", "evaluate gives something other than a finite number");
    }
  }
};

const checkPlayerViews = <G extends GameTypes>(
  watch: Watch,
  { playerView }: Game<G>,
  state: G["state"],
  seats: readonly number[],
): void => {
  for (const seat of playerView ? seats : []) {
    const view = callCheckingLaws(watch, "playerView", state, () => playerView?.(state, seat));
    if (!isObject(view)) throw new Broken("json", "playerView gives no object");
    checkPlainJson("the result of playerView", view);
  }
};

/** The seat to move must not be able to tell a guess from the truth, by what it sees or by what it may do. */
const checkGuess = <G extends GameTypes>(watch: Watch, game: Game<G>, state: G["state"]): void => {
  const { guess, playerView, moves, turn } = game;
  if (!guess || !playerView) return;
  const seed = fingerprint(state);
  const guessed = callCheckingLaws(watch, "guess", state, () => guess(state, dice(seed)));
  const seat = turn?.(state) ?? 0;
  const known: Record<string, (of: G["state"]) => unknown> = {
    "whose turn it is": (of) => turn?.(of),
    [`the playerView of seat ${seat}, which is to move`]: (of) => playerView(of, seat),
    [`the moves of seat ${seat}`]: (of) => moves?.(of).map(canonicalJson).sort(),
  };
  for (const [what, read] of Object.entries(known)) {
    const imagined = callCheckingLaws(watch, `${what}, after guess,`, guessed, () => read(guessed));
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
  watch: Watch,
  { moves, decodeEvent, clock }: Game<G>,
  state: G["state"],
  changesState: (event: G["event"]) => boolean,
): void => {
  if (!moves) return;
  const listed: unknown = callCheckingLaws(watch, "moves", state, () => moves(state));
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

export interface LawTrialResult<G extends GameTypes> {
  /** The game as far as it went. */
  readonly recording: Recording<G>;
  readonly statuses: ReadonlySet<string>;
  readonly broken?: Broken;
}

/** Plays events until the game ends, `next` has no more, or a law is broken. */
export const playCheckingLaws = <G extends GameTypes>(
  watch: Watch,
  game: Game<G>,
  dealt: G["setup"],
  next: (state: G["state"]) => G["event"] | undefined,
): LawTrialResult<G> => {
  const log: G["event"][] = [];
  const statuses = new Set<string>();
  const soFar = (): LawTrialResult<G> => ({
    recording: { ...emptyRecording(game, dealt), events: toRuns(log) },
    statuses,
  });
  /** The event is logged first, so that the recording shows any law that it breaks. */
  const played = (before: G["state"], chosen: G["event"]): G["state"] => {
    log.push(chosen);
    const event = jsonCopy(chosen);
    const after = callCheckingLaws(watch, "update", [before, event], () =>
      game.update(before, event),
    );
    if (after === undefined) throw new Broken("total", "update returns nothing");
    return after;
  };
  /** Checks a position that play has come to, and says whether the game goes on from there. */
  const goesOn = (state: G["state"]): boolean => {
    const seats = Array.from({ length: game.players(dealt) }, (_, seat) => seat);
    const status = checkStateAndGetStatus(watch, game, state);
    statuses.add(status);
    const hasEnded = game.endings.includes(status);
    checkTurnAndWinner(watch, game, state, seats, hasEnded);
    checkPlayerViews(watch, game, state, seats);
    if (hasEnded) return false;
    checkMoves(watch, game, state, (event) => {
      const after = played(state, event);
      log.pop();
      return after !== state;
    });
    checkGuess(watch, game, state);
    return true;
  };
  try {
    const setup = jsonCopy(dealt);
    let state = callCheckingLaws(watch, "init", setup, () => game.init(setup));
    for (let isOn = goesOn(state); isOn;) {
      const chosen = next(state);
      if (!chosen) break;
      const before = state;
      state = played(before, chosen);
      if (state !== before) isOn = goesOn(state);
    }
    const finished = soFar();
    checkWholeReplay(watch, game, finished.recording);
    checkFileRoundTrip(game, finished.recording, game.snapshot(state));
    return finished;
  } catch (error) {
    if (error instanceof Broken) return { ...soFar(), broken: error };
    throw error;
  }
};
