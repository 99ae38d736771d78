import { right } from "fp-ts/Either";
import { game as colourMe } from "../colour-me/game.js";
import { parsingRecording } from "../either-game.js";
import type { Game, GameTypes } from "../game/game.js";
import type { Result } from "../game/problem.js";
import { flatMapWork, type Work } from "../game/work.js";
import type { Recording } from "../index.js";
import { countEvents, fromRuns } from "../log/events.js";
import type { Recording as RecordingOf } from "../log/recording.js";
import { EVENTS_PER_STEP } from "../log/timeline.js";
import { game as snakePit } from "../snake-pit/game.js";
import { boardOf, colourMeOutcome, snakePitOutcome, type Outcome } from "./outcome.js";

/** What the page shows of the game in a link, worked out once. */
export interface LinkedGame {
  readonly recording: Recording;
  /** Made once, since an element opens each new object that it is given. */
  readonly board: Recording;
  readonly outcome: Outcome;
  /** ColourMe's flood after each turn, from none. A pick that changes nothing is no turn. */
  readonly floods: readonly number[];
}

/** `onState` hears of the first state, and of each new one. */
function* replaying<G extends GameTypes>(
  game: Game<G>,
  { setup, events }: RecordingOf<G>,
  onState?: (state: G["state"]) => void,
): Work<G["snapshot"]> {
  const total = countEvents(events);
  let [state, count] = [game.init(setup), 0];
  onState?.(state);
  for (const event of fromRuns<G["event"]>(events)) {
    const next = game.update(state, event);
    if (next !== state) onState?.(next);
    state = next;
    if (++count % EVENTS_PER_STEP === 0) yield count / total;
  }
  return game.snapshot(state);
}

function* summarising(recording: Recording): Work<Result<LinkedGame>> {
  const floods: number[] = [];
  const outcome =
    recording.game === "colour-me"
      ? colourMeOutcome(
          recording.setup,
          yield* replaying(colourMe, recording, ({ flood }) => floods.push(flood.length)),
        )
      : snakePitOutcome(recording.setup, yield* replaying(snakePit, recording));
  return right({ recording, board: boardOf(recording), outcome, floods });
}

export function* readingLink(text: Result<string>): Work<Result<LinkedGame>> {
  return yield* flatMapWork(yield* flatMapWork(text, parsingRecording), summarising);
}

/** A rival who has finished stays as they ended. */
export const connectedAfter = ({ floods }: LinkedGame, turns: number): number =>
  floods[Math.min(turns, floods.length - 1)] ?? 0;
