// Where a game can come from, and the one pipeline that tries those sources in order.

import { flatten, isLeft, isRight, map as mapResult } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { catchError, concatMap, defer, EMPTY, endWith, map, of, switchMap, takeWhile } from "rxjs";
import type { Observable, SchedulerLike } from "rxjs";
import { sameJson } from "../../core/game/equality.js";
import { assertValid, catching, faultOf, type Result } from "../../core/game/problem.js";
import { runToCompletion } from "../../core/game/work.js";
import { decodeRecordingInSlices } from "../../core/log/recording.js";
import { openRecording, openRecordingText, type OpenResult } from "../../core/log/tree-file.js";
import { newTree } from "../../core/log/tree.js";
import { dealInSlices, type DealtBoard } from "../../core/search/dealing.js";
import type { Action, GameArrival, LoadRequest } from "../../core/session/actions.js";
import { treeOf, type Session } from "../../core/session/session.js";
import { failed } from "../../core/session/step.js";
import { freshName, freshSeed } from "../entropy.js";
import { fetchText } from "../fetch-text.js";
import { inSlicesWithProgress } from "../jobs.js";
import { cacheSolverRun, loadSolverAndRun } from "../solver.js";

/**
 * A source is given what those before it have found. It may report progress and problems, and it
 * sends `open` if it has a game, or a better one.
 */
export type GameSource = (found?: GameArrival) => Observable<Action>;

/** Runs each source in turn, and ends with one `open`. Sources that answer at once make it synchronous. */
export const trySourcesInOrder = (
  [source, ...rest]: readonly GameSource[],
  found?: GameArrival,
): Observable<Action> => {
  const open: Action = { type: "open", arrival: found };
  if (!source) return of(open);
  return defer(() => source(found)).pipe(
    catchError((error) => of(failed(faultOf(error)))),
    endWith(open),
    takeWhile(({ type }) => type !== "open", true),
    concatMap((action) =>
      action.type === "open" ? trySourcesInOrder(rest, action.arrival) : of(action),
    ),
  );
};

export const openOrFailAction = (opened: OpenResult, how: Omit<GameArrival, "tree">): Action =>
  isLeft(opened)
    ? { type: "failed", problem: opened.left }
    : { type: "open", arrival: { ...how, tree: opened.right } };

/** How a file arrives that the player or the host has just opened. */
export const OPENED_FILE_ARRIVAL = { cause: "open", isChosen: true, notice: "opened" } as const;

/** The `recording` property. */
export const recordingPropertySource =
  ({ changed, isFirst }: LoadRequest, { attributes, declaration: { game } }: Session): GameSource =>
  (found) => {
    const value = attributes?.recording;
    if (found || value === undefined || !changed?.includes("recording")) return EMPTY;
    const opened = runToCompletion(
      openRecording(freshName(), game, decodeRecordingInSlices(game, value)),
    );
    return of(openOrFailAction(opened, { cause: "open", mayResume: isFirst }));
  };

/** The file at `src`, which is replayed in slices. */
export const srcAttributeSource =
  (
    { changed }: LoadRequest,
    { settings, declaration }: Session,
    scheduler: SchedulerLike,
  ): GameSource =>
  (found) => {
    if (found || settings.src === undefined || !changed?.includes("src")) return EMPTY;
    return fetchText(settings.src, scheduler).pipe(
      switchMap((text) =>
        inSlicesWithProgress(
          openRecordingText(freshName(), declaration.game, text),
          (opened) => openOrFailAction(opened, { cause: "open", mayResume: true }),
          scheduler,
        ),
      ),
    );
  };

/** Only a board that is fitted to its par needs the solver, and so takes any time. */
const dealBoard = (
  { declaration }: Session,
  seed: string,
  options: object,
  scheduler: SchedulerLike,
): Observable<Result<DealtBoard>> => {
  const { game, loadSolver } = declaration;
  return loadSolver && game.fittingFor(options)
    ? loadSolverAndRun(
        declaration,
        (solve) => dealInSlices(game, solve, seed, options),
        scheduler,
      ).pipe(map(flatten))
    : of(catching(() => runToCompletion(dealInSlices(game, undefined, seed, options))));
};

/** A new deal. If the host's options cannot be dealt and the board is empty, the defaults are, so that there is a game under the message. */
export const dealSource =
  ({ deal }: LoadRequest, session: Session, scheduler: SchedulerLike): GameSource =>
  (found) => {
    if (found || !deal) return EMPTY;
    const { game } = session.declaration;
    const seed = (deal === "seeded" ? session.settings.seed : undefined) ?? freshSeed(game);
    const dealWith = (options: object, how?: Partial<GameArrival>): Observable<Action> =>
      dealBoard(session, seed, options, scheduler).pipe(
        map((dealt) => {
          if (isRight(dealt) && dealt.right.run) cacheSolverRun(dealt.right.run);
          const toTree = mapResult(({ setup }: DealtBoard) =>
            newTree(freshName(), game, setup, seed),
          );
          return openOrFailAction(
            catching(() => pipe(dealt, toTree)),
            { ...how, cause: "deal" },
          );
        }),
      );
    const defaults = assertValid(game.decodeOptions({}));
    const chosen = deal === "random" ? { isChosen: true, notice: "dealt" } : {};
    return dealWith(session.options, chosen).pipe(
      concatMap((action) => {
        if (action.type === "open" || treeOf(session) || sameJson(session.options, defaults)) {
          return of(action);
        }
        // The first failure has given the reason, so a second one says nothing.
        return dealWith(defaults).pipe(
          concatMap((second) => (second.type === "open" ? [action, second] : [action])),
        );
      }),
    );
  };
