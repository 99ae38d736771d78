import { html, type TemplateResult } from "lit";

/** The figures beside a board, each under its label. */
export const stats = (figures: readonly (readonly [string, unknown])[]): TemplateResult => html`
  <dl class="stats" part="stats">
    ${figures.map(
      ([label, value]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value ?? "–"}</dd>
        </div>`,
    )}
  </dl>
`;
