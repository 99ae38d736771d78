import { html, type TemplateResult } from "lit";
import type { Way } from "../../core/arcade/address.js";

import type { Model } from "../../core/arcade/model.js";

import { isSameResult, starredOf, type Finish } from "../../core/arcade/records.js";
import { isNewBest, playedFor, recordFor } from "../../core/arcade/scoring.js";
import type { Stage } from "../../core/arcade/stage.js";

import { line } from "../element/parts.js";
import type { PageProps } from "./parts.js";
import { AIMS, entryText, SOLVER_HELP } from "./words.js";

// The one line that says how the player stands.

const recordText = (model: Model, stage: Stage): string => {
  const board = playedFor(model, stage);
  const record = recordFor(model, stage.game, board);
  if (board.daily) return record ? `Your result: ${entryText(record)}` : "No result yet.";
  if (!board.preset) return "";
  return record ? `Best: ${entryText(record)}` : "No best yet.";
};

const WAYS: Readonly<Record<Way, string>> = {
  watch: "Press play, or drag along the game.",
  play: "The very same board, with no rival on it.",
  race: "Your rival runs beside you, as a ghost.",
};

const inPlay = (model: Model, stage: Stage): string => {
  if (model.isOffBoard) return "This is another board.";
  const isNewcomer = model.memory.games.every(({ game }) => game !== stage.game);
  if (isNewcomer) return AIMS[stage.game];
  return recordText(model, stage) || (stage.is === "link" ? WAYS[stage.way] : "");
};

const whyNoRecord = ({ game, aid, preset, daily }: Finish): string | undefined => {
  if (aid === "hinted") return `After ${SOLVER_HELP[game]}, the day’s result stands.`;
  if (aid === "opened") return "Opened or loaded games set no record.";
  if (aid)
    return daily ? "Assisted. Your next try starts clean." : "With help, no stars or record.";
  return preset || daily ? undefined : "Not this preset’s board, so no record.";
};

const cheer = (model: Model, finish: Finish): string | undefined => {
  if (isNewBest(model, finish)) return "New best!";
  const isStarred = starredOf(model.memory.games, finish.game).some((each) =>
    isSameResult(each, finish),
  );
  return isStarred ? "Most stars yet!" : undefined;
};

const atEnd = (model: Model, stage: Stage, finish: Finish): string =>
  stage.is === "link" ? entryText(finish) : (whyNoRecord(finish) ?? recordText(model, stage));

export const standingView = ({ model, stage }: PageProps): TemplateResult => {
  const { finished } = model;
  const cheered = finished && cheer(model, finished);
  const text = cheered ?? (finished ? atEnd(model, stage, finished) : inPlay(model, stage));

  return html`<p class="standing ${cheered ? "new" : finished?.aid ? "aided" : ""}" role="status">
    ${line(text)}
    <span class="detail" .textContent=${cheered ? entryText(finished) : ""}></span>
  </p>`;
};
