import { exists } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { sameJson } from "../game/equality.js";
import { finish, type Work } from "../game/work.js";
import { colourMe, snakePit, type Recording } from "../index.js";
import * as Log from "../log/outcome.js";
import { replaying } from "../log/replay.js";
import { gameOf } from "./games.js";
import type { Preset } from "./presets.js";

/** How a game went. Its score is in cells or points, and its cost in turns or milliseconds. */
export interface Outcome extends Log.Outcome {
  readonly status: "won" | "lost" | "unfinished";
}

export function* findingOutcome(recording: Recording): Work<Outcome> {
  const game = gameOf(recording);
  const end = yield* replaying(game, recording);
  const { status, ...figures } = Log.outcomeAt({ game, setup: recording.setup }, end);
  return { status: status === "won" || status === "lost" ? status : "unfinished", ...figures };
}

export const outcomeOf = (recording: Recording): Outcome => finish(findingOutcome(recording));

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
