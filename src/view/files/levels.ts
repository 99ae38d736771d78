import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { Collection, Msg } from "../../core/files/model.js";
import type { Props } from "../element/props.js";

/** To choose opens nothing by itself, since the arrow keys choose each level on the way to the one that is wanted. */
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
