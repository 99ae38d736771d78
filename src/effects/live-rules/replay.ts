import { isRight } from "fp-ts/Either";
import { catchError, of, tap, type Observable, type SchedulerLike } from "rxjs";
import type { ElementDeclaration } from "../../core/element/declaration.js";
import { faultOf } from "../../core/game/problem.js";
import type { Work } from "../../core/game/work.js";
import { attributesNeedingReload, treeToReplay } from "../../core/live-rules/model.js";
import type { Model, Msg } from "../../core/live-rules/model.js";
import { createLogRerunner } from "../../core/log/rerun.js";
import { replayTreeUnderNewRules } from "../../core/log/tree-replay.js";
import { linesOf } from "../../core/log/tree.js";
import { failed, type Failed } from "../../core/session/step.js";
import { inSlices } from "../jobs.js";
import type { FeatureState } from "../session/feature.js";

/**
 * Play goes on while this works, so the game may have moved on by the end. It then goes round
 * again, which costs only the events that have been played since.
 */
function* replayUntilCaughtUp(
  declaration: ElementDeclaration,
  current: () => FeatureState<Model>,
): Work<Msg & { type: "replayed" }> {
  const rerun = createLogRerunner(declaration.game);
  const latest = (): ReturnType<typeof treeToReplay> =>
    treeToReplay(current().model, current().session);
  if (declaration.game === current().session.declaration.game)
    return { type: "replayed", declaration };
  for (;;) {
    const from = latest();
    const tree = from && (yield* replayTreeUnderNewRules(from, rerun));
    if (from === latest()) return { type: "replayed", declaration, tree };
  }
}

/** Replays the game under a new declaration. The console gets what only its author can use. */
export const replayUnderNewRules = (
  declaration: ElementDeclaration,
  current: () => FeatureState<Model>,
  scheduler: SchedulerLike,
): Observable<Msg | Failed> =>
  inSlices(replayUntilCaughtUp(declaration, current), scheduler).pipe(
    tap(({ tree }) => {
      const lines = tree && isRight(tree) ? [tree.right.line, ...linesOf(tree.right)] : [];
      const stack = lines.find(({ breakdown }) => breakdown)?.breakdown?.stack;
      if (stack) console.warn(stack);
      const added = attributesNeedingReload(current().session, declaration).join(", ");
      if (added)
        console.warn(
          `Reload the page to set these new attributes of ${declaration.game.name}: ${added}.`,
        );
    }),
    catchError((error) => of<(Msg | Failed)[]>({ type: "redefined" }, failed(faultOf(error)))),
  );
