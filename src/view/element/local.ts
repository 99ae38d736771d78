import { distinctUntilChanged, EMPTY, filter, map, type Observable } from "rxjs";
import { sameJson } from "../../core/game/equality.js";
import type { Change } from "../../core/session/actions.js";
import { treeOf } from "../../core/session/session.js";
import type { Failed } from "../../core/session/step.js";
import { run } from "../../effects/runtime.js";
import type { ElementDefinition } from "./definition.js";
import type { Context } from "./props.js";

type Msg =
  | { readonly type: "reset"; readonly init: unknown }
  | { readonly type: "sent"; readonly msg: unknown }
  | { readonly type: "changed"; readonly context: Context };

export interface LocalStateStore {
  readonly local$: Observable<unknown>;
  readonly current: () => unknown;
  readonly send: (msg: unknown) => void;
}

/** New rules make every state afresh, so a new state counts only if the host is told of a change too. */
const showsAnotherPosition = ({ before, session, events }: Change): boolean =>
  (treeOf(before)?.state !== treeOf(session)?.state && events.length > 0) ||
  before.holder !== session.holder;

/** A view's own state is a second, small program beside the session, which knows nothing of it. */
export const runLocalState = (
  definition: () => ElementDefinition,
  changes$: Observable<Change>,
  context: () => Context | undefined,
  onFault: (error: unknown) => void,
): LocalStateStore => {
  const update = (state: unknown, msg: Msg | Failed): unknown => {
    const { local } = definition();
    if (msg.type === "reset") return msg.init;
    if (msg.type === "sent" && local?.update) return local.update(state, msg.msg);
    if (msg.type === "changed" && local?.afterChange) return local.afterChange(state, msg.context);
    return state;
  };
  const runtime = run<unknown, Msg, never>(
    { init: undefined, update: (state, msg) => [update(state, msg), []] },
    () => EMPTY,
    onFault,
  );
  // The state outlives a new definition, unless that has another `init`, and so perhaps another shape.
  // It does not pass from one person to the next, since a selection may give a card away.
  changes$
    .pipe(
      map(({ session }) => [definition().local?.init, session.holder]),
      distinctUntilChanged<unknown[]>(sameJson),
    )
    .subscribe(([init]) => runtime.send({ type: "reset", init }));
  changes$.pipe(filter(showsAnotherPosition)).subscribe(() => {
    const now = definition().local?.afterChange && context();
    if (now) runtime.send({ type: "changed", context: now });
  });
  return {
    local$: runtime.model$,
    current: runtime.current,
    send: (msg) => runtime.send({ type: "sent", msg }),
  };
};
