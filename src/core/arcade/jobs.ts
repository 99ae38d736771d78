import { isLeft } from "fp-ts/Either";
import { game as colourMe, type ColourMe } from "../colour-me/game.js";
import { snapshot } from "../colour-me/rules.js";
import * as ColourMeStars from "../colour-me/stars.js";
import { parsingRecording } from "../either-game.js";
import type { Game, GameTypes } from "../game/game.js";
import type { Result } from "../game/problem.js";
import { flatMapWork, type Work } from "../game/work.js";
import type { ColourMeRecording, SnakePitRecording } from "../index.js";
import { fromRuns } from "../log/events.js";
import { stateAfter } from "../log/replay.js";
import { eventsOf } from "../log/timeline.js";
import { game as snakePit, tickMsOf, type SnakePit } from "../snake-pit/game.js";
import * as SnakePitStars from "../snake-pit/stars.js";
import { solvingForPage } from "../solvers/flood/jobs.js";
import { flyingGhost } from "../solvers/snake/jobs.js";
import type { Msg } from "./model.js";
import type { Entry, Rating } from "./records.js";

// Rating a finished game, by the same par and the same rules as its element.

export interface Job {
  readonly entry: Entry;
  /** Its recording, unpacked. */
  readonly text: Result<string>;
}

const SPLITS = 10;

/** How much of the board is done, and at what cost. */
type Progress<State> = (state: State) => readonly [share: number, cost: number];

/** The cost at which each tenth of the board was reached, as far as the game got. */
function* splitsOf<G extends GameTypes>(
  game: Game<G>,
  setup: G["setup"],
  events: Iterable<G["event"]>,
  progress: Progress<G["state"]>,
): Work<readonly number[]> {
  const costs: number[] = [];
  let state = game.init(setup);
  for (const event of events) {
    state = game.update(state, event);
    const [share, cost] = progress(state);
    while (costs.length < Math.floor(share * SPLITS)) costs.push(cost);
    yield;
  }
  return costs;
}

const against = (
  ours: readonly number[],
  theirs: readonly number[],
  starsFor: (hasWon: boolean, cost: number, par: number) => number,
): Rating => {
  const stars = Array.from({ length: SPLITS }, (_, index) => {
    const [cost, par] = [ours[index], theirs[index]];
    return cost === undefined ? 0 : par === undefined ? 1 : starsFor(true, cost, par);
  });
  return { stars: stars.at(-1) ?? 0, par: theirs[SPLITS - 1], splits: stars.join("") };
};

function* ratingColourMe({ setup, events }: ColourMeRecording): Work<Rating> {
  const { moves } = yield* solvingForPage(setup);
  // Par may be more than the turns allowed, and the rules stop at those.
  const turns = Math.max(setup.turns, moves.length);
  const splits = (picks: Iterable<ColourMe["event"]>, allowed: number): Work<readonly number[]> =>
    splitsOf<ColourMe>(colourMe, { ...setup, turns: allowed }, picks, (state) => {
      const { connected, cells, turnsRemaining } = snapshot(state);
      return [connected / cells.length, allowed - turnsRemaining];
    });
  const solution = moves.map((colour) => ({ type: "pick", colour }) as const);
  const ours = yield* splits(fromRuns<ColourMe["event"]>(events), setup.turns);
  return against(ours, yield* splits(solution, turns), ColourMeStars.starsFor);
}

function* ratingSnakePit(recording: SnakePitRecording): Work<Rating> {
  const { setup, events } = recording;
  if (setup.respawn !== undefined) {
    const { eaten } = stateAfter(snakePit, recording).pit.apples;
    return { stars: SnakePitStars.endlessStarsFor(eaten) };
  }
  const splits = (played: Iterable<SnakePit["event"]>): Work<readonly number[]> =>
    splitsOf<SnakePit>(snakePit, setup, played, ({ pit, ticks }) => [
      pit.apples.eaten / setup.apples.length,
      ticks * tickMsOf(setup),
    ]);
  const ghost = yield* flyingGhost(setup);
  const ours = yield* splits(fromRuns<SnakePit["event"]>(events));
  return against(ours, yield* splits(eventsOf(ghost)), SnakePitStars.starsFor);
}

function* rating({ entry, text }: Job): Work<Rating> {
  const recording = yield* flatMapWork(text, parsingRecording);
  // Without its recording, a win still has the one star that needs no par.
  if (isLeft(recording)) return { stars: entry.status === "won" ? 1 : 0 };
  const played = recording.right;
  return yield* played.game === "colour-me" ? ratingColourMe(played) : ratingSnakePit(played);
}

export function* working(job: Job): Work<Msg> {
  return { type: "rated", entry: { ...job.entry, ...(yield* rating(job)) } };
}
