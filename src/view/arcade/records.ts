import { match } from "fp-ts/Either";
import { html, nothing, type TemplateResult } from "lit";
import { bestsOf, dailiesOf, hasRecording, recentOf, starsOf } from "../../core/arcade/records.js";
import type { Entry } from "../../core/arcade/records.js";
import type { Problem } from "../../core/game/problem.js";
import { fileButton } from "../element/file-button.js";
import { line } from "../element/parts.js";
import { button, linkTo, mutedText, starsView, type PageProps, type Part } from "./parts.js";
import { boardText, entryText } from "./words.js";

const entryList = (props: PageProps, title: string, entries: readonly Entry[]): TemplateResult => {
  const { say, stage } = props;
  const label = (entry: Entry): TemplateResult => html`
    <b
      >${line(entryText(props, entry))}
      ${starsOf(entry) ? starsView(props, starsOf(entry)) : nothing}</b
    >
    <small .textContent=${boardText(say, stage.listing, entry)}></small>
  `;
  const item = (entry: Entry): TemplateResult =>
    html`<li>
      ${hasRecording(entry) ? linkTo(props, { is: "link", game: entry.game, packed: entry.packed }, label(entry)) : html`<div>${label(entry)}</div>`}
    </li>`;
  return html`
    <details>
      <summary>${line(title)} <span class="count" .textContent=${entries.length}></span></summary>
      ${
        entries.length > 0
          ? html`<ul class="entries" aria-label=${title}>
              ${entries.map(item)}
            </ul>`
          : mutedText(say.noGames)
      }
    </details>
  `;
};

const transferView = (props: PageProps): TemplateResult => {
  const { model, say } = props;
  const importStatus = match(
    (problem: Problem) => html`<span class="trouble" .textContent=${say.problem(problem)}></span>`,
    (added: number) => line(say.added(added)),
  );
  return html`
    <details>
      <summary>${line(say.keepRecords)}</summary>
      ${mutedText(model.isStorageTemporary ? say.aboutRecordsInFrame : say.aboutRecords)}
      <div class="row even">
        ${button(props, say.downloadRecords, { type: "export" })} ${fileButton(say.addRecords)}
      </div>
      <p role="status">${model.imported ? importStatus(model.imported) : nothing}</p>
    </details>
  `;
};

const lossWarning = ({ model, say }: PageProps): Part => {
  if (model.isStorageTemporary) return mutedText(say.losesRecordsInFrame);
  return model.persistence === "refused" ? mutedText(say.mayLoseRecords) : nothing;
};

export const recordsView = (props: PageProps): TemplateResult => {
  const { model, stage, say } = props;
  const { playerData, storageProblem } = model;
  const { name, daily } = stage.listing;
  return html`
    ${storageProblem ? html`<p class="trouble" role="status" .textContent=${say.problem(storageProblem)}></p>` : nothing}
    ${storageProblem ? nothing : lossWarning(props)}
    ${entryList(props, say.bests, bestsOf(playerData.games, name))}
    ${daily.length > 0 ? entryList(props, say.dailyResults, dailiesOf(playerData.games, name)) : nothing}
    ${entryList(props, say.recent, recentOf(playerData.games, name))} ${transferView(props)}
  `;
};
