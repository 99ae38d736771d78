import { html, nothing, type TemplateResult } from "lit";
import type { GameTypes } from "../../core/game/game.js";
import { undoesRestart, type Model, type Msg } from "../../core/program/model.js";
import { offers, type Settings } from "../../core/program/settings.js";
import type { SharedMessages } from "./messages.js";

/** Something that the player can do. Its button and its key come from this one entry. */
export interface Action<M> {
  readonly control: string;
  readonly label: string;
  readonly msg: M;
  readonly key?: string;
  /** An idle action is dimmed but can be pressed, and then says why nothing happened. */
  readonly idle?: boolean;
  readonly pressed?: boolean;
}

type SharedAction = "newGame" | "restart" | "undo" | "redo" | "save" | "load" | "bringBack";

export const sharedActions = <G extends GameTypes>(
  model: Model<G>,
  say: SharedMessages,
  keys: Partial<Record<SharedAction, string>>,
): readonly Action<Msg<G>>[] => {
  const { playthrough, previous } = model;
  const action = (control: string, type: SharedAction, idle?: boolean): Action<Msg<G>> => ({
    control,
    label: say[type],
    key: keys[type],
    msg: { type },
    idle,
  });
  return [
    action("new", "newGame"),
    action("restart", "restart"),
    action("undo", "undo", !playthrough?.cursor && !undoesRestart(model)),
    action("undo", "redo", !playthrough?.undone),
    action("save", "save"),
    action("save", "load"),
    // At first the notice has this button.
    ...(previous.playthrough && !previous.isOnOffer ? [action("new", "bringBack")] : []),
  ];
};

export const offered = <M>(
  settings: Settings,
  actions: readonly Action<M>[],
): readonly Action<M>[] => actions.filter(({ control }) => offers(settings, control));

/** `aria-disabled` and not `disabled`, which would drop the focus, and the keys with it. */
export const actionButton = <M>(
  { label, key, msg, idle, pressed }: Omit<Action<M>, "control">,
  act: (msg: M) => void,
): TemplateResult => html`
  <button
    part="button"
    aria-keyshortcuts=${key?.toUpperCase() ?? nothing}
    aria-disabled=${idle ? "true" : nothing}
    aria-pressed=${pressed ?? nothing}
    @click=${() => act(msg)}
  >
    ${label}${key ? html`<kbd aria-hidden="true">${key.toUpperCase()}</kbd>` : nothing}
  </button>
`;
