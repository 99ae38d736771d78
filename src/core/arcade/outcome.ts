import { exists } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { sameJson } from "../game/equality.js";
import { colourMe, replay, snakePit } from "../index.js";
import type { ColourMeSetup, ColourMeSnapshot, Recording } from "../index.js";
import type { SnakePitSetup, SnakePitSnapshot } from "../index.js";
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

export const colourMeOutcome = (
  { turns }: ColourMeSetup,
  { status, connected, turnsRemaining }: ColourMeSnapshot,
): Outcome => ({ status: ended(status), score: connected, cost: turns - turnsRemaining });

export const snakePitOutcome = (
  { tickMs = TICK_MS }: SnakePitSetup,
  { status, score, ticks }: SnakePitSnapshot,
): Outcome => ({ status: ended(status), score, cost: ticks * tickMs });

export const outcomeOf = (recording: Recording): Outcome =>
  recording.game === "colour-me"
    ? colourMeOutcome(recording.setup, replay(recording))
    : snakePitOutcome(recording.setup, replay(recording));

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

export const signed = (recording: Recording, player: string): Recording => ({
  ...recording,
  player: player || undefined,
});

/** The board alone, with nothing played on it, and so no player. */
export const boardOf = (recording: Recording): Recording => ({
  ...recording,
  events: [],
  player: undefined,
  assisted: undefined,
  rewinds: undefined,
  checks: undefined,
});
