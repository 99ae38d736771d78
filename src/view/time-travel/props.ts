import { html, type TemplateResult } from "lit";
import type { GameEvent } from "../../core/time-travel/log.js";
import type { Msg, Session } from "../../core/time-travel/model.js";
import type { TimeTravelMessages } from "./messages.js";

/** What each part of the debugger's view is a function of. */
export interface Props {
  readonly session: Session;
  readonly say: TimeTravelMessages;
  readonly act: (msg: Msg) => void;
}

const ICONS = {
  play: "M4.5 2.5v11l9-5.5z",
  pause: "M4 3h2.5v10H4zM9.5 3H12v10H9.5z",
  back: "M12.5 3.5v9L6 8zM3.5 3.5h.5v9h-.5z",
  forward: "M3.5 3.5v9L10 8zM12 3.5h.5v9H12z",
  twisty: "M6.5 5v6l4-3z",
};

export const icon = (name: keyof typeof ICONS): TemplateResult =>
  html`<svg class="icon ${name}" viewBox="0 0 16 16" aria-hidden="true">
    <path d=${ICONS[name]} />
  </svg>`;

/** An idle button keeps its place in the tab order, so the focus is not lost when it falls idle. */
export const button = ({ act }: Props, label: string, msg: Msg, isIdle = false): TemplateResult =>
  html`<button
    type="button"
    part="button"
    aria-disabled=${isIdle}
    @click=${() => isIdle || act(msg)}
  >
    ${label}
  </button>`;

/** What a field now holds, from one of its events. */
export const valueOf = ({ target }: Event): string =>
  target instanceof HTMLInputElement || target instanceof HTMLSelectElement ? target.value : "";

/** The fields of an event other than its type, on one line. A lone text needs no name. */
export const detailsOf = (event: GameEvent): string => {
  const fields = Object.entries<unknown>({ ...event }).filter(([name]) => name !== "type");
  const lone = fields.length === 1 ? fields[0]?.[1] : undefined;
  return typeof lone === "string"
    ? lone
    : fields.map(([name, value]) => `${name} ${JSON.stringify(value)}`).join(", ");
};
