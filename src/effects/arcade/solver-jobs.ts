// Long jobs that may need a game's solver: rating a result, and finding or dealing a preset's board.

import { isRight } from "fp-ts/Either";
import {
  asyncScheduler,
  catchError,
  EMPTY,
  forkJoin,
  from,
  map,
  merge,
  of,
  switchMap,
  take,
} from "rxjs";
import type { Observable } from "rxjs";
import { findPresetThatDealt, findCandidatePresets } from "../../core/arcade/link.js";
import { dealPresetBoard, isFittedToPar, type AnyGame } from "../../core/arcade/loaded-game.js";
import type { AnyRecording } from "../../core/arcade/loaded-game.js";
import type { Msg } from "../../core/arcade/model.js";
import type { GameListing, Preset } from "../../core/arcade/presets.js";
import { needsPar, rateResult, type RunFinder } from "../../core/arcade/rating.js";
import type { RecordedResult } from "../../core/arcade/records.js";
import { isSameSetup, type GameTypes, type Solve } from "../../core/game/game.js";
import type { Result } from "../../core/game/problem.js";
import type { Work } from "../../core/game/work.js";
import { AWAITED_MS, BACKGROUND_MS, withinAllowance } from "../../core/search/allowance.js";
import { solveAndPlayFromSetup } from "../../core/search/solving.js";
import { treeOf } from "../../core/session/session.js";
import { inSlices } from "../jobs.js";
import { cachedSolverRun } from "../solver.js";
import { unpackJson } from "./links.js";
import type { PageServices } from "./page.js";

/** Runs work on a game's rules, in slices. The solver is fetched only for work that says that it needs it. */
const loadGameAndRunWork = <A>(
  page: PageServices,
  name: string,
  needsSolver: (game: AnyGame) => boolean,
  work: (game: AnyGame, solve?: Solve<GameTypes>) => Work<A>,
): Observable<A> =>
  from(page.loadGame(name)).pipe(
    switchMap((loaded) => (isRight(loaded) ? of(loaded.right.game) : EMPTY)),
    switchMap((game) =>
      forkJoin([of(game), needsSolver(game) ? page.loadSolver(name) : of(undefined)]),
    ),
    switchMap(([game, solve]) => inSlices(work(game, solve), asyncScheduler)),
  );

const now = (): number => asyncScheduler.now();

/** The setup of the board that the game's element has now, if it has one. */
const setupOnShow = (page: PageServices): Observable<object | undefined> =>
  merge(page.changes$(), of(undefined)).pipe(
    take(1),
    map((change) => change && treeOf(change.session)?.timeline.setup),
  );

/**
 * The element has mostly found the run already. If not, the player is waiting for their stars, and
 * whatever comes of the search is stored with the result, so it is made only once.
 */
const runFinder = (game: AnyGame, solve: Solve<GameTypes>, onShow?: object): RunFinder =>
  function* (setup) {
    const known = onShow && cachedSolverRun(game, onShow);
    return known && isSameSetup(game, onShow, setup)
      ? known
      : yield* withinAllowance(solveAndPlayFromSetup(game, solve, setup), AWAITED_MS, now);
  };

export const rateResultEntry = (page: PageServices, entry: RecordedResult): Observable<Msg> =>
  forkJoin([unpackJson(entry.packed), setupOnShow(page)]).pipe(
    switchMap(([text, onShow]) =>
      loadGameAndRunWork(
        page,
        entry.game,
        () => needsPar(entry),
        (game, solve) => rateResult(game, solve && runFinder(game, solve, onShow), entry, text),
      ),
    ),
    map((rated): Msg => ({ type: "rated", entry: rated })),
    // The result is kept until it has its stars, so nothing is lost by trying again later.
    catchError(() => of<Msg>({ type: "ratingFailed" })),
  );

/** Finds the preset that dealt a link's board. Without an answer, the dials only stay as they were. */
export const findLinkPreset = (
  page: PageServices,
  listing: GameListing,
  recording: AnyRecording,
): Observable<Msg> =>
  loadGameAndRunWork(
    page,
    listing.name,
    () => false,
    (game) => findCandidatePresets(listing, game, recording),
  ).pipe(
    switchMap((candidates) =>
      loadGameAndRunWork(
        page,
        listing.name,
        (game) => candidates.some((preset) => isFittedToPar(game, preset)),
        (game, solve) =>
          withinAllowance(
            findPresetThatDealt(game, solve, candidates, recording),
            BACKGROUND_MS,
            now,
          ),
      ),
    ),
    map((preset): Msg => ({ type: "presetFound", preset })),
    catchError(() => EMPTY),
  );

export const dealPreset = (
  page: PageServices,
  preset: Preset,
  seed?: string,
): Observable<Result<AnyRecording>> =>
  loadGameAndRunWork(
    page,
    preset.game,
    (game) => isFittedToPar(game, preset),
    (game, solve) => dealPresetBoard(game, solve, preset, seed),
  );
