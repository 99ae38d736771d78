import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { Collection, Msg } from "../../core/files/model.js";
import type { Props } from "../element/props.js";

/** A level opens on the button and not on `change`, which the arrow keys fire for every level that they pass. */
export const levelPicker = (
  { levels, index }: Collection,
  { say }: Props,
  send: (msg: Msg) => void,
): unknown => {
  const play = ({ currentTarget: button }: { currentTarget: Element }): void => {
    const chosen = button.parentElement?.querySelector("select")?.selectedIndex ?? index;
    send({ type: "level", index: chosen });
  };
  const options = (): TemplateResult[] =>
    levels.map(({ title }, at) => html`<option .selected=${at === index} .text=${title}></option>`);
  return html`<div part="levels">
    ${guard([levels, index, say.levels], () =>
      keyed(
        {},
        html`<select aria-label=${say.levels}>
          ${options()}
        </select>`,
      ),
    )}
    <button part="button" @click=${play}>${say.playLevel}</button>
  </div>`;
};
