import { html, type TemplateResult } from "lit";

/** A screen reader repeats a text only if it has changed, however invisibly. */
export const NO_BREAK_SPACE = "\u00a0";

/** Text that changes. A page translator takes away the node that Lit would otherwise update. */
export const line = (text: unknown): TemplateResult =>
  html`<span .textContent=${text || text === 0 ? text : ""}></span>`;

/** The figures above a board, each under its label. A figure is a text, a number or a template. */
export const stats = (figures: Readonly<Record<string, unknown>>): TemplateResult => html`
  <dl part="stats">
    ${Object.entries(figures).map(
      ([label, value = "–"]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${typeof value === "object" ? value : line(value)}</dd>
        </div>`,
    )}
  </dl>
`;
