// Rating a finished game, by the same solver and the same stars as its element.

import { isLeft } from "fp-ts/Either";
import type { Result } from "../game/problem.js";
import { flatMapWork, type Work } from "../game/work.js";
import { MAX_TURNS } from "../games/colour-me/setup.js";
import { POINTS_PER_APPLE } from "../games/snake-pit/rules.js";
import type { Recording } from "../index.js";
import { toRuns } from "../log/events.js";
import type { GameTypes } from "../game/game.js";
import type { Recording as RecordingOf } from "../log/recording.js";
import { replaying } from "../log/replay.js";
import { costOf } from "../log/tally.js";
import { eventsOf } from "../log/timeline.js";
import { running } from "../search/solving.js";
import { gameOf, parsingRecording } from "./games.js";
import type { Msg } from "./model.js";
import { findingOutcome } from "./outcome.js";
import { needsPar, type Entry, type Rating } from "./records.js";

export interface Job {
  readonly entry: Entry;
  /** Its recording, unpacked. */
  readonly text: Result<string>;
}

const SPLITS = 10;

/** The score of a finished board. An endless game has none. */
const fullScoreOf = ({ game, setup }: Recording): number | undefined => {
  if (game === "colour-me") return setup.cells.length;
  return setup.respawn === undefined ? setup.apples.length * POINTS_PER_APPLE : undefined;
};

/** The cost at which each tenth of the full score was reached, as far as `run` got. */
function* splitsOf(
  recording: Recording,
  run: RecordingOf<GameTypes>,
  full: number,
): Work<readonly number[]> {
  const game = gameOf(recording);
  const costs: number[] = [];
  yield* replaying(game, run, ({ tally: { score, steps } }) => {
    while (costs.length < Math.floor((score * SPLITS) / full))
      costs.push(costOf(game, run.setup, steps));
  });
  return costs;
}

/** Par may be more turns than a board allows, so the solver is given as many as it needs. */
function* solversRun(recording: Recording): Work<RecordingOf<GameTypes>> {
  const game = gameOf(recording);
  const setup =
    recording.game === "colour-me" ? { ...recording.setup, turns: MAX_TURNS } : recording.setup;
  const run = game.solve && (yield* running(game, game.solve, setup));
  return { ...recording, setup, events: run ? toRuns(eventsOf(run.timeline)) : [] };
}

function* againstPar(recording: Recording, { score, cost, status }: Entry): Work<Rating> {
  const starsFor = (hasWon: boolean, cost: number, par = Infinity): number =>
    gameOf(recording).stars?.({ hasWon, score, cost, par, setup: recording.setup }) ?? 0;
  const full = fullScoreOf(recording);
  if (full === undefined) return { stars: starsFor(status === "won", cost) };
  const ours = yield* splitsOf(recording, recording, full);
  const theirs = yield* splitsOf(recording, yield* solversRun(recording), full);
  const stars = Array.from({ length: SPLITS }, (_, index) => {
    const cost = ours[index];
    return cost === undefined ? 0 : starsFor(true, cost, theirs[index]);
  });
  return { stars: stars.at(-1) ?? 0, par: theirs[SPLITS - 1], splits: stars.join("") };
}

function* rated({ entry, text }: Job): Work<Entry> {
  const recording = yield* flatMapWork(text, parsingRecording);
  if (isLeft(recording)) {
    // Without its recording, a win still has the one star that needs no par, and a loss keeps its
    // place, since nobody can be shown to have reached its score sooner.
    const stars = entry.stars ?? (entry.status === "won" && !entry.aid ? 1 : 0);
    return { ...entry, stars, scoredAt: entry.scoredAt ?? 0 };
  }
  const scoredAt = entry.scoredAt ?? (yield* findingOutcome(recording.right)).scoredAt;
  if (!needsPar(entry)) return { ...entry, scoredAt };
  const rating = yield* againstPar(recording.right, entry);
  return { ...entry, scoredAt, ...rating, stars: entry.aid ? 0 : rating.stars };
}

export function* working(job: Job): Work<Msg> {
  return { type: "rated", entry: yield* rated(job) };
}
