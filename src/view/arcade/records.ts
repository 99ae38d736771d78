import { match } from "fp-ts/Either";
import { html, nothing, type TemplateResult } from "lit";
import type { Problem } from "../../core/game/problem.js";
import { bestsOf, dailiesOf, recentOf, type Entry } from "../../core/arcade/records.js";
import { fileButton } from "../element/file-button.js";
import { counted } from "../element/messages.js";
import { line } from "../element/parts.js";
import { linkTo, starsView, type PageProps } from "./parts.js";
import { boardText, entryText } from "./words.js";

const entryList = (props: PageProps, title: string, entries: readonly Entry[]): TemplateResult => {
  const label = (entry: Entry): TemplateResult => html`
    <b>${line(entryText(entry))} ${entry.stars ? starsView(entry.stars) : nothing}</b>
    <small .textContent=${boardText(entry)}></small>
  `;
  const item = (entry: Entry): TemplateResult =>
    html`<li>
      ${linkTo(props, { is: "link", game: entry.game, packed: entry.packed }, label(entry))}
    </li>`;
  return html`
    <details>
      <summary>${title} <span class="count" .textContent=${entries.length}></span></summary>
      ${
        entries.length > 0
          ? html`<ul class="entries" aria-label=${title}>
              ${entries.map(item)}
            </ul>`
          : html`<p class="quiet">Finish a game, and you can watch it or race it from here.</p>`
      }
    </details>
  `;
};

const importStatus = match(
  ({ message }: Problem) => html`<span class="trouble" .textContent=${message}></span>`,
  (added: number) =>
    line(
      added > 0
        ? `Added ${counted(added, "result")}.`
        : "The file has no result that is not here already.",
    ),
);

const transferView = ({ model, send }: PageProps): TemplateResult => html`
  <details>
    <summary>Keep or move your records</summary>
    <p class="quiet">
      A browser may clear them: Safari does after seven days without a visit. Download them to keep
      a copy. Adding that file in another browser joins its records to those there.
    </p>
    <div class="row even">
      <button @click=${() => send({ type: "export" })}>Download records</button>
      ${fileButton("Add records from a file")}
    </div>
    <p role="status">${model.imported ? importStatus(model.imported) : nothing}</p>
  </details>
`;

export const recordsView = (props: PageProps): TemplateResult => {
  const { memory, storageTrouble } = props.model;
  const { game } = props.stage;
  return html`
    ${storageTrouble ? html`<p class="trouble" role="status" .textContent=${storageTrouble}></p>` : nothing}
    ${entryList(props, "Personal bests", bestsOf(memory.games, game))}
    ${entryList(props, "Daily results", dailiesOf(memory.games, game))}
    ${entryList(props, "Recent games", recentOf(memory.games, game))} ${transferView(props)}
  `;
};
