import { html, nothing, type TemplateResult } from "lit";
import type { Button } from "./buttons.js";
import { fileButton } from "./file-button.js";
import type { Props } from "./props.js";
import { line } from "./parts.js";

/**
 * `aria-disabled` and not `disabled`, which would drop the focus, and the keys with it. The main
 * button changes under the pointer, so there the second half of a double click does nothing.
 */
export const buttonView = (
  { label, key, intent, idle, pressed, place, hold, repeats }: Button,
  act: Props["act"],
  part = "button",
): TemplateResult => html`
  <button
    part=${part}
    class=${place ?? nothing}
    aria-keyshortcuts=${key?.toUpperCase() ?? nothing}
    aria-disabled=${idle ? "true" : nothing}
    aria-pressed=${pressed ?? nothing}
    data-long-press=${hold || repeats ? label : nothing}
    @click=${({ detail }: MouseEvent) => (place === "main" && detail > 1) || act(intent)}
  >
    ${line(label)}${key ? html`<kbd aria-hidden="true">${key.toUpperCase()}</kbd>` : nothing}
  </button>
`;

/** The room that a menu needs above its button, in pixels. */
const MENU_HEIGHT_PX = 300;

/** A popover is laid out against the window, so it is put by its button as it opens. */
const positionMenuByButton = ({ target: menu }: { target: HTMLElement }): void => {
  const { top = 0, right = 0 } = menu.previousElementSibling?.getBoundingClientRect() ?? {};
  menu.style.translate = `max(0px, ${right}px - 100%) max(0px, min(100dvh, ${Math.max(top - 6, MENU_HEIGHT_PX)}px) - 100%)`;
};

/** With this many buttons or fewer, and no downloads, the toolbar needs no menu. */
const MAX_BUTTONS_WITHOUT_MENU = 3;

export const toolbarView = ({ say, act }: Props, all: readonly Button[]): TemplateResult => {
  const buttons = (wanted: Button["place"]): TemplateResult[] =>
    all.filter(({ place }) => place === wanted).map((button) => buttonView(button, act));
  const downloads = buttons("downloads");
  const rest = [
    buttons(undefined),
    downloads[0] && [
      fileButton(say.open),
      html`<div role="group" aria-label=${say.downloads}>
        <small aria-hidden="true">${say.downloads}</small>${downloads}
      </div>`,
    ],
  ];
  const menu = (): TemplateResult => html`
    <button part="button" popovertarget="menu" @click=${() => act({ type: "away" })}>
      ${say.menu}
    </button>
    <div part="menu" id="menu" popover @beforetoggle=${positionMenuByButton}>${rest}</div>
  `;
  return html`<div part="toolbar">
    ${buttons("main")}${buttons("beside")}${all.length > MAX_BUTTONS_WITHOUT_MENU || downloads[0] ? menu() : rest}
  </div>`;
};
