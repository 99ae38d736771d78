// Runs on every engine, so it uses nothing but the language and the core.
import { hexHash } from "../../src/core/game/hash.js";
import * as core from "../../src/core/index.js";
import { rightOf } from "./either.js";

const hashOf = (value: unknown): string => hexHash(JSON.stringify(value));

export const dealHash = ({ game, seed, options }): string =>
  hashOf(rightOf((game === "colour-me" ? core.colourMe : core.snakePit).deal(seed, options)));

export const fingerprints = (files: string[], deals: object[]) => ({
  checks: files.map((text) => {
    const recording = { ...rightOf(core.parseRecording(text)), checks: undefined };
    return JSON.parse(core.formatRecording(recording)).checks;
  }),
  deals: deals.map(dealHash),
  solutions: [
    hashOf(core.solveColourMe(rightOf(core.colourMe.deal("engines")))),
    hashOf(core.solveSnakePit(rightOf(core.snakePit.deal("engines")))),
  ],
});
