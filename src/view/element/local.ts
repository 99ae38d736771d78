import { distinctUntilChanged, EMPTY, type Observable } from "rxjs";
import type { GameTypes } from "../../core/game/game.js";
import { playthroughOf, type Model } from "../../core/session/model.js";
import type { Failed } from "../../core/session/step.js";
import { run } from "../../effects/runtime.js";
import type { ElementDefinition, ViewContext, ViewTypes } from "./definition.js";

type Msg<G extends GameTypes> =
  | { readonly type: "sent"; readonly msg: unknown }
  | { readonly type: "changed"; readonly context: ViewContext<G, ViewTypes> };

export interface LocalState {
  readonly local$: Observable<unknown>;
  readonly current: () => unknown;
  readonly send: (msg: unknown) => void;
}

/** A view's own state is a second, small program beside the session, which knows nothing of it. */
export const runLocal = <G extends GameTypes>(
  { local }: ElementDefinition<G>,
  model$: Observable<Model<G>>,
  context: () => ViewContext<G, ViewTypes> | undefined,
  onFault: (error: unknown) => void,
): LocalState => {
  const update = (state: unknown, msg: Msg<G> | Failed): unknown => {
    if (msg.type === "sent" && local?.update) return local.update(state, msg.msg);
    if (msg.type === "changed" && local?.afterChange) return local.afterChange(state, msg.context);
    return state;
  };
  const runtime = run<unknown, Msg<G>, never>(
    { init: local?.init, update: (state, msg) => [update(state, msg), []] },
    () => EMPTY,
    onFault,
  );
  if (local?.afterChange) {
    model$
      .pipe(distinctUntilChanged(Object.is, (model) => playthroughOf(model)?.state))
      .subscribe((model) => {
        const now = playthroughOf(model) && context();
        if (now) runtime.send({ type: "changed", context: now });
      });
  }
  return {
    local$: runtime.model$,
    current: runtime.current,
    send: (msg) => runtime.send({ type: "sent", msg }),
  };
};
