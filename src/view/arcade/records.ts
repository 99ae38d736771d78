import { match } from "fp-ts/Either";
import { html, nothing, type TemplateResult } from "lit";
import {
  bestTryPerRecentDate,
  hasRecording,
  recentResults,
  unaidedStarsOf,
} from "../../core/arcade/records.js";
import type { RecordedResult } from "../../core/arcade/records.js";
import { personalBestsOf } from "../../core/arcade/scoring.js";
import type { Problem } from "../../core/game/problem.js";
import { fileButton } from "../element/file-button.js";
import { line } from "../element/parts.js";
import {
  msgButtonView,
  routeLinkView,
  mutedTextView,
  starsView,
  type PageProps,
  type OptionalTemplate,
} from "./parts.js";
import { boardAndDateText, outcomeWithHelpText } from "./words.js";

const resultListView = (
  props: PageProps,
  title: string,
  entries: readonly RecordedResult[],
): TemplateResult => {
  const { say, stage } = props;
  const label = (entry: RecordedResult): TemplateResult => html`
    <b
      >${line(outcomeWithHelpText(props, entry))}
      ${unaidedStarsOf(entry) ? starsView(props, unaidedStarsOf(entry)) : nothing}</b
    >
    <small .textContent=${boardAndDateText(say, stage.listing, entry)}></small>
  `;
  const item = (entry: RecordedResult): TemplateResult =>
    html`<li>
      ${hasRecording(entry) ? routeLinkView(props, { is: "link", game: entry.game, packed: entry.packed }, label(entry)) : html`<div>${label(entry)}</div>`}
    </li>`;
  return html`
    <details>
      <summary>${line(title)} <span class="count" .textContent=${entries.length}></span></summary>
      ${
        entries.length > 0
          ? html`<ul class="entries" aria-label=${title}>
              ${entries.map(item)}
            </ul>`
          : mutedTextView(say.noGames)
      }
    </details>
  `;
};

const importExportView = (props: PageProps): TemplateResult => {
  const { model, say } = props;
  const importStatus = match(
    (problem: Problem) => html`<span class="trouble" .textContent=${say.problem(problem)}></span>`,
    (added: number) => line(say.added(added)),
  );
  return html`
    <details>
      <summary>${line(say.keepRecords)}</summary>
      ${mutedTextView(model.isStorageTemporary ? say.aboutRecordsInFrame : say.aboutRecords)}
      <div class="row even">
        ${msgButtonView(props, say.downloadRecords, { type: "export" })}
        ${fileButton(say.addRecords)}
      </div>
      <p role="status">
        ${model.imported && !model.isImporting ? importStatus(model.imported) : nothing}
      </p>
    </details>
  `;
};

const storageLossWarningView = ({ model, say }: PageProps): OptionalTemplate => {
  if (model.isStorageTemporary) return mutedTextView(say.losesRecordsInFrame);
  return model.persistence === "refused" ? mutedTextView(say.mayLoseRecords) : nothing;
};

export const recordsView = (props: PageProps): TemplateResult => {
  const { model, stage, say } = props;
  const { playerData, storageProblem } = model;
  const { name, daily } = stage.listing;
  return html`
    ${storageProblem ? html`<p class="trouble" role="status" .textContent=${say.problem(storageProblem)}></p>` : nothing}
    ${storageProblem ? nothing : storageLossWarningView(props)}
    ${resultListView(props, say.bests, personalBestsOf(model, name))}
    ${daily.length > 0 ? resultListView(props, say.dailyResults, bestTryPerRecentDate(playerData.games, name, props.game.rankWinsBy)) : nothing}
    ${resultListView(props, say.recent, recentResults(playerData.games, name))}
    ${importExportView(props)}
  `;
};
