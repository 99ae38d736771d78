import { exists } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { fromRuns } from "../log/events.js";
import { sameJson } from "../game/equality.js";
import { colourMe, replay, snakePit } from "../index.js";
import type { ColourMeEvent, ColourMeRecording, Recording } from "../index.js";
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

/** The flood after this many turns. A file may also log picks that change nothing and cost none. */
export const connectedAfter = ({ setup, events }: ColourMeRecording, turns: number): number => {
  let [state, taken] = [colourMe.init(setup), 0];
  for (const event of fromRuns<ColourMeEvent>(events)) {
    if (taken >= turns) break;
    const next = colourMe.update(state, event);
    if (next !== state) taken++;
    state = next;
  }
  return colourMe.snapshot(state).connected;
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
  checks: undefined,
});
