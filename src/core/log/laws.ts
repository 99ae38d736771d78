// The laws that a game must keep if its recordings are to replay, and one trial of a game by them.

import { isLeft, map, tap } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { sameJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import { jsonCopy } from "../game/plain-json.js";
import { catching } from "../game/problem.js";
import { finish } from "../game/work.js";
import { toRuns } from "./events.js";
import { parseFile } from "./file.js";
import { fingerprint, type Watch } from "./observe.js";
import { unplayed, type Recording } from "./recording.js";
import { formatWithChecks, replaying } from "./replay.js";
import { verifyRecording } from "./verify.js";

export type Law = "immutable" | "deterministic" | "total" | "json" | "replayable";

export class Broken extends Error {
  constructor(
    readonly law: Law,
    what: string,
  ) {
    super(what);
  }
}

/** Calls one of the game's functions twice, and throws the first law that it is seen to break. */
const lawfully = <A>(watch: Watch, name: string, inputs: unknown, call: () => A): A => {
  const before = fingerprint(inputs);
  const once = (): A => {
    let result: readonly [A, string | undefined];
    try {
      result = watch(call);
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

/** The status of a state, once all that the game says about that state has kept the laws. */
const lawfulStatus = <G extends GameTypes>(
  watch: Watch,
  game: Game<G>,
  state: G["state"],
): string => {
  const snapshot: unknown = lawfully(watch, "snapshot", state, () => game.snapshot(state));
  const [, stray] = /<(\w+)>/.exec(fingerprint(snapshot).replace(/"(\\.|[^"])*"/g, "")) ?? [];
  if (stray) throw new Broken("json", `the snapshot is not plain JSON (it holds ${stray})`);
  const status: unknown = Reflect.get(Object(snapshot), "status");
  if (typeof status !== "string")
    throw new Broken("json", "the snapshot is not JSON with a status");
  // The summary decides when the game is over, and so which events a replay plays.
  if (lawfully(watch, "summary", state, () => game.summary(state).status) === status) return status;
  throw new Broken("replayable", "the summary has another status than the snapshot");
};

/** Writes a game to a file and reads it back. It must have the same log, and end as `end` does. */
const checkRoundTrip = <G extends GameTypes>(
  game: Game<G>,
  played: Recording<G>,
  end: G["snapshot"],
): void => {
  const back = catching(() =>
    pipe(
      parseFile(game, formatWithChecks(game, played)),
      tap((read) => verifyRecording(game, read)),
      map((read) => ({ ...read, snapshot: game.snapshot(finish(replaying(game, read)).state) })),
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

export interface Trial<G extends GameTypes> {
  /** The game as far as it went. */
  readonly recording: Recording<G>;
  readonly statuses: ReadonlySet<string>;
  readonly broken?: Broken;
}

/** Plays events until the game ends, `next` has no more, or a law is broken. */
export const trial = <G extends GameTypes>(
  watch: Watch,
  game: Game<G>,
  dealt: G["setup"],
  next: (state: G["state"]) => G["event"] | undefined,
): Trial<G> => {
  const log: G["event"][] = [];
  const statuses = new Set<string>();
  const soFar = (): Trial<G> => ({
    recording: { ...unplayed(game, dealt), events: toRuns(log) },
    statuses,
  });
  try {
    const setup = jsonCopy(dealt);
    let state = lawfully(watch, "init", setup, () => game.init(setup));
    let status = lawfulStatus(watch, game, state);
    statuses.add(status);
    while (!game.endings.includes(status)) {
      const chosen = next(state);
      if (!chosen) break;
      log.push(chosen);
      const [before, event] = [state, jsonCopy(chosen)];
      state = lawfully(watch, "update", [before, event], () => game.update(before, event));
      if (state === undefined) throw new Broken("total", "update returns nothing");
      if (state !== before) status = lawfulStatus(watch, game, state);
      statuses.add(status);
    }
    const finished = soFar();
    checkRoundTrip(game, finished.recording, game.snapshot(state));
    return finished;
  } catch (error) {
    if (error instanceof Broken) return { ...soFar(), broken: error };
    throw error;
  }
};
