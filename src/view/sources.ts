import { map, merge, type Observable } from "rxjs";
import type { Wrapping } from "../core/program.js";
import type { Dealable, Msg as SharedMsg } from "../core/program/model.js";
import { offers } from "../core/program/settings.js";
import { keys, type Binding } from "../effects/keyboard.js";
import { fetchText, withFiles } from "../effects/on-demand.js";
import { departures } from "../effects/presence.js";
import { whileWanted } from "../effects/runtime.js";
import { offered } from "./actions.js";
import type { Screen } from "./screen.js";

/** The player has no say in a read-only game, nor in one that has yet to arrive. */
export const takesInput = <G extends Dealable>({ shared }: Wrapping<G>): boolean =>
  !shared.settings.readonly && !shared.pending;

/** The streams that every game has: keys, files, `src`, and the player's leaving. */
export const sharedSources = <G extends Dealable, Model extends Wrapping<G>, Msg, Messages>(
  screen: Screen<G, Model, Msg, Messages>,
  host: HTMLElement,
  root: EventTarget,
  model$: Observable<Model>,
  current: () => Model,
): Observable<Msg | SharedMsg<G>> => {
  const bindingOf = (key: string): Binding<Msg | SharedMsg<G>> | undefined => {
    const model = current();
    if (!takesInput(model)) return undefined;
    const actions = offered(model.shared.settings, screen.actions(model, screen.messages));
    const action = actions.find((each) => each.key === key);
    return action
      ? { msg: action.msg, repeats: action.control === "undo" }
      : screen.playKey(model, key);
  };
  return merge(
    keys(host, bindingOf),
    departures(host).pipe(map((): SharedMsg<G> => ({ type: "away" }))),
    model$.pipe(
      whileWanted(
        ({ shared }) => offers(shared.settings, "files") || undefined,
        () => withFiles(({ drops, choices }) => merge(drops(host), choices(root))),
      ),
      map((text): SharedMsg<G> => ({ type: "open", text })),
    ),
    model$.pipe(
      whileWanted(
        ({ shared: { pending } }) => (pending?.type === "src" ? pending.url : undefined),
        fetchText,
      ),
      map((text): SharedMsg<G> => ({ type: "fetched", text })),
    ),
  );
};
