import { left, map } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { some } from "fp-ts/Option";
import type { Game, GameTypes } from "../game/game.js";
import { catching, type Result } from "../game/problem.js";
import { finish, flatMapWork, recovering, type Work } from "../game/work.js";
import { parsingFile } from "../log/file.js";
import { begin, opening } from "../log/playthrough.js";
import { decodingRecording, type Recording } from "../log/recording.js";
import type { Answer } from "./sources.js";

// Reads and replays what a source has, as its answer.

function* answering<G extends GameTypes>(
  game: Game<G>,
  reading: Work<Result<Recording<G>>>,
): Work<Answer<G>> {
  return pipe(yield* recovering(opening(game, reading), left), map(some));
}

export const answeringWithText = <G extends GameTypes>(
  game: Game<G>,
  text: Result<string>,
): Work<Answer<G>> =>
  answering(
    game,
    flatMapWork(text, (file) => parsingFile(game, file)),
  );

export const answerWithText = <G extends GameTypes>(
  game: Game<G>,
  text: Result<string>,
): Answer<G> => finish(answeringWithText(game, text));

export const answerWithRecording = <G extends GameTypes>(
  game: Game<G>,
  value: unknown,
): Answer<G> => finish(answering(game, decodingRecording(game, value)));

export const answerWithSetup = <G extends GameTypes>(
  game: Game<G>,
  setup: Result<G["setup"]>,
  seed?: string,
): Answer<G> => catching(() => map((dealt: G["setup"]) => some(begin(game, dealt, seed)))(setup));
