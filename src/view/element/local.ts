import { distinctUntilChanged, EMPTY, filter, map, pairwise, type Observable } from "rxjs";
import { sameJson } from "../../core/game/equality.js";
import type { GameTypes } from "../../core/game/game.js";
import { playthroughOf, type Model } from "../../core/session/model.js";
import type { Failed } from "../../core/session/step.js";
import { run } from "../../effects/runtime.js";
import type { ElementDefinition, ViewContext, ViewTypes } from "./definition.js";

type Msg<G extends GameTypes> =
  | { readonly type: "reset"; readonly init: unknown }
  | { readonly type: "sent"; readonly msg: unknown }
  | { readonly type: "changed"; readonly context: ViewContext<G, ViewTypes> };

export interface LocalState {
  readonly local$: Observable<unknown>;
  readonly current: () => unknown;
  readonly send: (msg: unknown) => void;
}

/** New rules make every state afresh, even where the position stays as it was. */
const hasMoved = <G extends GameTypes>([was, now]: [Model<G>, Model<G>]): boolean =>
  playthroughOf(was)?.state !== playthroughOf(now)?.state &&
  (was.revision === now.revision || !now.revision?.isSame);

/** A view's own state is a second, small program beside the session, which knows nothing of it. */
export const runLocal = <G extends GameTypes>(
  definition: () => ElementDefinition<G>,
  model$: Observable<Model<G>>,
  context: () => ViewContext<G, ViewTypes> | undefined,
  onFault: (error: unknown) => void,
): LocalState => {
  const update = (state: unknown, msg: Msg<G> | Failed): unknown => {
    const { local } = definition();
    if (msg.type === "reset") return msg.init;
    if (msg.type === "sent" && local?.update) return local.update(state, msg.msg);
    if (msg.type === "changed" && local?.afterChange) return local.afterChange(state, msg.context);
    return state;
  };
  const runtime = run<unknown, Msg<G>, never>(
    { init: undefined, update: (state, msg) => [update(state, msg), []] },
    () => EMPTY,
    onFault,
  );
  // The state outlives a new definition, unless that has another `init`, and so perhaps another shape.
  model$
    .pipe(
      map(() => definition().local?.init),
      distinctUntilChanged(sameJson),
    )
    .subscribe((init) => runtime.send({ type: "reset", init }));
  model$.pipe(pairwise(), filter(hasMoved)).subscribe(() => {
    const now = definition().local?.afterChange && context();
    if (now) runtime.send({ type: "changed", context: now });
  });
  return {
    local$: runtime.model$,
    current: runtime.current,
    send: (msg) => runtime.send({ type: "sent", msg }),
  };
};
