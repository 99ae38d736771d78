import { flatMap, isLeft, left, right, type Either } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { accepting, decode } from "../game/codec.js";
import { GAME, type Rules } from "../game/definition.js";
import { isEnd, type Game, type GameTypes } from "../game/game.js";
import { assertValid, grouped, type Problem, type Result } from "../game/problem.js";
import { dice } from "../game/random.js";
import { jsonCopy } from "../game/schema.js";
import { countEvents, fromRuns, toRuns } from "./events.js";
import { fingerprint, impurityIn } from "./observe.js";
import { unplayed, type Recording } from "./recording.js";
import { shrinkRecording } from "./shrink.js";

// The laws that a game must keep if its recordings are to replay.

export type Law = "immutable" | "deterministic" | "total" | "json";

/** A broken law has both `law` and `recording`. Without them, the game could not be played at all. */
export interface Breach<G extends GameTypes> extends Problem {
  readonly law?: Law;
  readonly recording?: Recording<G>;
}

export interface CheckOptions<G extends GameTypes> {
  /** Samples to choose from. A game with a clock gets ticks as well. */
  readonly events: readonly G["event"][];
  readonly options?: Partial<G["options"]>;
  /** How many games to play; by default 100. */
  readonly games?: number;
  /** The most events in each; by default 500. */
  readonly length?: number;
}

class Broken extends Error {
  constructor(
    readonly law: Law,
    what: string,
  ) {
    super(what);
  }
}

/** Calls one of the game's functions twice, and throws the first law that it is seen to break. */
const lawfully = <A>(name: string, inputs: unknown, call: () => A): A => {
  const before = fingerprint(inputs);
  const once = (): A => {
    let result: readonly [A, string | undefined];
    try {
      result = impurityIn(call);
    } catch (error) {
      throw new Broken("total", `${name} throws (${String(error)})`);
    }
    if (result[1]) throw new Broken("deterministic", `${name} uses ${result[1]}`);
    if (fingerprint(inputs) === before) return result[0];
    throw new Broken("immutable", `${name} mutates what it is given`);
  };
  const first = once();
  if (fingerprint(first) === fingerprint(once())) return first;
  throw new Broken("deterministic", `${name} gives two results for the same input`);
};

const checkSnapshot = <G extends GameTypes>(game: Game<G>, state: G["state"]): void => {
  const snapshot: unknown = lawfully("snapshot", state, () => game.snapshot(state));
  const [, stray] = /<(\w+)>/.exec(fingerprint(snapshot).replace(/"(\\.|[^"])*"/g, "")) ?? [];
  if (stray) throw new Broken("json", `the snapshot is not plain JSON (it holds ${stray})`);
  if (typeof Reflect.get(Object(snapshot), "status") !== "string") {
    throw new Broken("json", "the snapshot is not JSON with a status");
  }
};

/** Plays events until `next` has no more. It gives those that were played, and any law that broke. */
const trial = <G extends GameTypes>(
  game: Game<G>,
  dealt: G["setup"],
  next: (state: G["state"]) => G["event"] | undefined,
): { readonly log: readonly G["event"][]; readonly broken?: Broken } => {
  const log: G["event"][] = [];
  const setup = jsonCopy(dealt);
  try {
    let state = lawfully("init", setup, () => game.init(setup));
    checkSnapshot(game, state);
    for (let chosen = next(state); chosen; chosen = next(state)) {
      log.push(chosen);
      const [before, event] = [state, jsonCopy(chosen)];
      state = lawfully("update", [before, event], () => game.update(before, event));
      if (state === undefined) throw new Broken("total", "update returns nothing");
      if (state !== before) checkSnapshot(game, state);
    }
    return { log };
  } catch (error) {
    if (error instanceof Broken) return { log, broken: error };
    throw error;
  }
};

/** In events. Each is played twice and compared, so a late fault is cut down only so far. */
const SHRINK_BUDGET = 20_000;

const breachIn = <G extends GameTypes>(
  game: Game<G>,
  found: Recording<G>,
  broken: Broken,
): Breach<G> => {
  const brokenBy = ({ setup, events }: Recording<G>): Broken | undefined => {
    const log = [...fromRuns<G["event"]>(events)].reverse();
    return trial(game, setup, () => log.pop()).broken;
  };
  const recording = shrinkRecording<G, Recording<G>>(
    found,
    (each) => brokenBy(each)?.law === broken.law,
    SHRINK_BUDGET,
  );
  const { law, message } = brokenBy(recording) ?? broken;
  const count = grouped(countEvents(recording.events));
  const where = count === "0" ? "before any event" : `at event ${count} of the recording`;
  return {
    code: "fault",
    law,
    recording,
    message: `The law "${law}" is broken ${where}: ${message}.`,
  };
};

const samples = accepting(
  "a list of sample events",
  (value): value is readonly unknown[] => Array.isArray(value) && value.length > 0,
);

const samplesOf = <G extends GameTypes>(
  game: Game<G>,
  events: unknown,
): Result<readonly G["event"][]> =>
  pipe(
    decode(samples, "events", events),
    flatMap((all) => {
      const decoded = all.map((each, at) => game.decodeEvent(each, `events[${at}]`));
      return decoded.find(isLeft) ?? right(decoded.map(assertValid));
    }),
  );

/** A host or a file may go on sending events after the end. */
const EVENTS_AFTER_END = 3;

/** Plays seeded random games, and gives the first law that breaks, or how much was played. */
export const checkGame = <G extends GameTypes>(
  defined: Rules<G>,
  given: NoInfer<CheckOptions<G>>,
): Either<Breach<G>, { readonly games: number; readonly events: number }> => {
  const { events, options, games = 100, length = 500 } = { ...given };
  const game = defined[GAME];
  const choices = samplesOf(game, events);
  if (isLeft(choices)) return choices;
  let played = 0;
  for (let round = 1; round <= games; round++) {
    const seed = `check-${round}`;
    const [setup, impurity] = impurityIn(() => defined.deal(seed, options));
    if (isLeft(setup)) return setup;
    const dealt = { ...unplayed(game, setup.right), seed };
    if (impurity || fingerprint(setup) !== fingerprint(defined.deal(seed, options))) {
      const what = `deal uses ${impurity ?? "more than its seed and options"}`;
      return left(breachIn(game, dealt, new Broken("deterministic", what)));
    }
    const random = dice(`${seed} events`);
    let remaining = length;
    const { log, broken } = trial(game, setup.right, (state) => {
      if (isEnd(game, state)) remaining = Math.min(remaining, EVENTS_AFTER_END);
      if (remaining-- <= 0) return undefined;
      const ticks = game.clock && random.below(2) === 0;
      return ticks ? game.clock?.tick : choices.right[random.below(choices.right.length)];
    });
    if (broken) return left(breachIn(game, { ...dealt, events: toRuns(log) }, broken));
    played += log.length;
  }
  return right({ games, events: played });
};
