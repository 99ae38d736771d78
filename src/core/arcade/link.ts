import { right } from "fp-ts/Either";
import type { Result } from "../game/problem.js";
import { flatMapWork, type Work } from "../game/work.js";
import type { Recording } from "../index.js";
import { parsingRecording } from "./games.js";
import { boardOf, findingOutcome, type Outcome } from "./outcome.js";

/** What the page shows of the game in a link, worked out once. */
export interface LinkedGame {
  readonly recording: Recording;
  /** Made once, since an element opens each new object that it is given. */
  readonly board: Recording;
  readonly outcome: Outcome;
}

function* summarising(recording: Recording): Work<Result<LinkedGame>> {
  return right({ recording, board: boardOf(recording), outcome: yield* findingOutcome(recording) });
}

export function* readingLink(text: Result<string>): Work<Result<LinkedGame>> {
  return yield* flatMapWork(yield* flatMapWork(text, parsingRecording), summarising);
}
