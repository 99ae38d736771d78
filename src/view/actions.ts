import { html, nothing, type TemplateResult } from "lit";
import { canRedo, canUndo } from "../core/program/line.js";
import type { Dealable, Model, Msg } from "../core/program/model.js";
import { offers, type Control, type Settings } from "../core/program/settings.js";
import type { SharedMessages } from "./messages.js";

/** Something that the player can do. Its button and its key come from this one entry. */
export interface Action<M> {
  readonly control: Control;
  readonly label: string;
  readonly msg: M;
  readonly key?: string;
  /** An idle action is dimmed but can be pressed, and then says why nothing happened. */
  readonly idle?: boolean;
  readonly pressed?: boolean;
}

type SharedKey = "new" | "restart" | "undo" | "redo" | "save" | "load";

export const sharedActions = <G extends Dealable>(
  { line }: Model<G>,
  say: SharedMessages,
  keys: Partial<Record<SharedKey, string>>,
): readonly Action<Msg<G>>[] => [
  { control: "new", label: say.newGame, key: keys.new, msg: { type: "newGame" } },
  { control: "restart", label: say.restart, key: keys.restart, msg: { type: "restart" } },
  {
    control: "undo",
    label: say.undo,
    key: keys.undo,
    msg: { type: "undo" },
    idle: !line || !canUndo(line),
  },
  {
    control: "undo",
    label: say.redo,
    key: keys.redo,
    msg: { type: "redo" },
    idle: !line || !canRedo(line),
  },
  { control: "save", label: say.save, key: keys.save, msg: { type: "save" } },
  { control: "save", label: say.load, key: keys.load, msg: { type: "load" } },
];

export const offered = <M>(
  settings: Settings,
  actions: readonly Action<M>[],
): readonly Action<M>[] => actions.filter(({ control }) => offers(settings, control));

/** `aria-disabled` and not `disabled`, which would drop the focus, and the keys with it. */
export const actionButton = <M>(
  { label, key, msg, idle, pressed }: Action<M>,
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
