import { map as mapResult, mapLeft } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { first, map, mergeMap, of, switchMap, type Observable, type SchedulerLike } from "rxjs";
import type { Result } from "../../core/game/problem.js";
import type { Work } from "../../core/game/work.js";
import { decodeRecordingInSlices } from "../../core/log/recording.js";
import { createLogRerunner } from "../../core/log/rerun.js";
import type { Timeline } from "../../core/log/timeline.js";
import { openRecording, openRecordingText, type OpenResult } from "../../core/log/tree-file.js";
import { newTree } from "../../core/log/tree.js";
import { ghostToRead, type GhostRequest, type Model, type Msg } from "../../core/races/model.js";
import type { Action } from "../../core/session/actions.js";
import { treeOf } from "../../core/session/session.js";
import { freshName } from "../entropy.js";
import { fetchText } from "../fetch-text.js";
import { inSlices } from "../jobs.js";
import type { Subscriptions } from "../runtime.js";
import type { FeatureState } from "../session/feature.js";
import { findSolverRun } from "../solver.js";
import { whileWanted } from "../while-wanted.js";

const loadGhostTimeline = (
  { source, game, outdated }: GhostRequest,
  scheduler: SchedulerLike,
): Observable<Result<Timeline>> => {
  const timelineOf = mapResult(({ timeline }: { readonly timeline: Timeline }) => timeline);
  if (outdated) return inSlices(createLogRerunner(game)(outdated), scheduler).pipe(map(timelineOf));
  const opening$: Observable<Work<OpenResult>> =
    typeof source === "string"
      ? fetchText(source, scheduler).pipe(map((text) => openRecordingText("", game, text)))
      : of(openRecording("", game, decodeRecordingInSlices(game, source)));
  return opening$.pipe(
    switchMap((opening) => inSlices(opening, scheduler)),
    map((opened) =>
      pipe(
        timelineOf(opened),
        mapLeft(({ code, message }) => ({ code, message })),
      ),
    ),
  );
};

export const subscriptions = (
  scheduler: SchedulerLike,
): Subscriptions<FeatureState<Model>, Msg> => [
  ...(["host", "player"] as const).map((owner) =>
    whileWanted(
      ({ model, session }: FeatureState<Model>) => ghostToRead(owner, model, session),
      (request) =>
        loadGhostTimeline(request, scheduler).pipe(
          map((timeline): Msg => ({ type: "read", request, timeline })),
        ),
    ),
  ),
  whileWanted(
    ({ model, session }) => {
      const setup = treeOf(session)?.timeline.setup;
      return model.isSolving && setup ? { setup, declaration: session.declaration } : undefined;
    },
    ({ declaration, setup }) =>
      findSolverRun(declaration, setup, scheduler).pipe(map((run) => ({ type: "solved", run }))),
  ),
];

/** Opens the board that the host's ghost ran on, once that ghost has been read. */
export const openGhostBoard = (state$: Observable<FeatureState<Model>>): Observable<Action> =>
  state$.pipe(
    first(({ model, session }) => !ghostToRead("host", model, session)),
    mergeMap(({ model: { host }, session }): Action[] => {
      if (!host?.timeline || host.isRefused) return [];
      const tree = newTree(freshName(), session.declaration.game, host.timeline.setup);
      return [{ type: "open", arrival: { tree, cause: "deal", mayResume: true } }];
    }),
  );
