import { flatMap, map } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { some } from "fp-ts/Option";
import type { Game, GameTypes } from "../game/game.js";
import { catching, type Result } from "../game/problem.js";
import { parseFile } from "../log/file.js";
import { begin, open } from "../log/playthrough.js";
import type { Recording } from "../log/recording.js";
import type { Answer } from "./sources.js";

// Reads and replays what a source has, as its answer.

export const answerWith = <G extends GameTypes>(
  game: Game<G>,
  read: () => Result<Recording<G>>,
): Answer<G> => catching(() => pipe(open(game, read()), map(some)));

export const answerWithText = <G extends GameTypes>(
  game: Game<G>,
  text: Result<string>,
): Answer<G> => answerWith(game, () => flatMap(text, (file) => parseFile(game, file)));

export const answerWithSetup = <G extends GameTypes>(
  game: Game<G>,
  setup: Result<G["setup"]>,
  seed?: string,
): Answer<G> => catching(() => map((dealt: G["setup"]) => some(begin(game, dealt, seed)))(setup));
