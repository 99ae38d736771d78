import { html, type TemplateResult } from "lit";
import type { Msg, InspectionState } from "../../core/time-travel/model.js";
import { line } from "../element/parts.js";
import type { Messages } from "./messages.js";

/** What each part of the debugger's view is a function of. */
export interface Props {
  readonly inspection: InspectionState;
  readonly say: Messages;
  readonly act: (msg: Msg) => void;
}

const ICON_PATHS = {
  play: "M4.5 2.5v11l9-5.5z",
  pause: "M4 3h2.5v10H4zM9.5 3H12v10H9.5z",
  back: "M12.5 3.5v9L6 8zM3.5 3.5h.5v9h-.5z",
  forward: "M3.5 3.5v9L10 8zM12 3.5h.5v9H12z",
  remove: "M4.5 4.5l7 7M11.5 4.5l-7 7",
  twisty: "M6.5 5v6l4-3z",
};

export const iconView = (name: keyof typeof ICON_PATHS): TemplateResult =>
  html`<svg class="icon ${name}" viewBox="0 0 16 16" aria-hidden="true">
    <path d=${ICON_PATHS[name]} />
  </svg>`;

/** These ignore the second click of a double click, which would remove or restore a second event. */
const SINGLE_CLICK_MSG_TYPES: readonly Msg["type"][] = ["remove", "restore"];

/** A disabled button uses `aria-disabled`, so that it stays in the tab order and does not lose the focus. */
export const msgButtonView = (
  { act }: Props,
  label: string,
  msg: Msg,
  isDisabled = false,
): TemplateResult =>
  html`<button
    type="button"
    part="button"
    aria-disabled=${isDisabled}
    @click=${({ detail }: UIEvent) => isDisabled || (detail > 1 && SINGLE_CLICK_MSG_TYPES.includes(msg.type)) || act(msg)}
  >
    ${line(label)}
  </button>`;

/** What a field now holds, from one of its events. */
export const inputValueOf = ({ target }: Event): string =>
  target && "value" in target ? String(target.value) : "";

/** Enter, held down, presses a button again and again. Where each press is an edit, it must not. */
export const ignoreHeldEnter = (event: KeyboardEvent): void => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
};
