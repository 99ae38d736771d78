import { exists } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { sameJson } from "../../../core/game.js";
import { colourMe, replay, snakePit, type Recording } from "../../../core/index.js";
import type { Preset } from "./presets.js";

/** How a game went, in terms by which both games can be ranked. */
export interface Outcome {
  readonly status: "won" | "lost" | "unfinished";
  /** Cells connected, or points. More is better. */
  readonly score: number;
  /** Turns, or milliseconds. Between equal scores, less is better. */
  readonly cost: number;
}

/** The file format's default. */
const TICK_MS = 100;

const ended = (status: string): Outcome["status"] =>
  status === "won" || status === "lost" ? status : "unfinished";

export const outcomeOf = (recording: Recording): Outcome => {
  if (recording.game === "colour-me") {
    const { status, connected, turnsRemaining } = replay(recording);
    const cost = recording.setup.turns - turnsRemaining;
    return { status: ended(status), score: connected, cost };
  }
  const { status, score, ticks } = replay(recording);
  return { status: ended(status), score, cost: ticks * (recording.setup.tickMs ?? TICK_MS) };
};

export const betterFirst = (a: Outcome, b: Outcome): number => b.score - a.score || a.cost - b.cost;

/** Whether the preset deals this very setup from the recording's seed. Par is taken on trust. */
export const fits = (preset: Preset, recording: Recording): boolean => {
  const { seed, setup } = recording;
  if (seed === undefined) return false;
  const isSetup = exists((dealt: object) =>
    Object.keys({ ...dealt, ...setup }).every((field) =>
      sameJson(Reflect.get(dealt, field), Reflect.get(setup, field)),
    ),
  );
  if (preset.game === "snake-pit") return pipe(snakePit.deal(seed, preset.options), isSetup);
  const turns = preset.par && recording.game === "colour-me" ? recording.setup.turns : undefined;
  return pipe(colourMe.deal(seed, { ...preset.options, turns }), isSetup);
};

/** The board alone, with nothing played on it. */
export const boardOf = (recording: Recording): Recording => ({
  ...recording,
  events: [],
  assisted: undefined,
  checks: undefined,
});
