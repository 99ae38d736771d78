import { html, nothing, type TemplateResult } from "lit";
import type { LinkMode } from "../../core/arcade/address.js";
import { courseOf, nextLevel, type Level } from "../../core/arcade/course.js";
import { streakOf } from "../../core/arcade/days.js";
import type { Msg } from "../../core/arcade/model.js";
import { BOARD } from "../../core/arcade/presets.js";
import type { GameResult } from "../../core/arcade/records.js";
import { shownResult, ownEntryOf } from "../../core/arcade/scoring.js";
import {
  linkPlayerName,
  dialWordsOf,
  type DealtStage,
  type LinkStage,
} from "../../core/arcade/stage.js";
import { hasWon } from "../../core/log/outcome.js";
import { line } from "../element/parts.js";
import { button, linkTo, progressView, textToSelect, type Part, type PageProps } from "./parts.js";
import { titleOf } from "./site.js";
import { statusLine } from "./status-line.js";
import { dateText, entryText, outcomeText, wordsText } from "./words.js";

// The strip above the game. It names the board, shows the player's best on it and, when the game ends,
// offers Share and Next.

const titleWithSubtitle = (title: string, detail: string): TemplateResult => html`
  <div class="title">
    <h2>${line(title)}</h2>
    <small .textContent=${detail}></small>
  </div>
`;

const courseOn = ({ model, stage: { listing } }: PageProps): readonly Level[] =>
  courseOf(listing, model.playerData.games, dialWordsOf(model, listing));

const presetTitle = (props: PageProps, { preset }: DealtStage): TemplateResult => {
  const { say, send } = props;
  const { [BOARD]: board = "", ...dials } = preset.words;
  const level = courseOn(props).find(({ name }) => name === board);
  return html`
    <h2 class="title">
      <button title=${say.chooseBoard} @click=${() => send({ type: "showCourse" })}>
        <span>${line(say.label(board))} ${level && progressView(props, level)}</span>
        <small .textContent=${wordsText(say, Object.values(dials)) || say.boardDetail}></small>
      </button>
    </h2>
  `;
};

const dailyTitle = ({ model, stage, say }: PageProps, date: string): TemplateResult => {
  const streak =
    date === model.today ? streakOf(model.playerData.days, stage.listing.name, date) : 0;
  return titleWithSubtitle(
    say.dailyBoard,
    dateText(say, date) + (streak > 1 ? ` · ${say.streak(streak)}` : ""),
  );
};

const linkTitle = (props: PageProps, stage: LinkStage): TemplateResult => {
  const { say } = props;
  const { game, packed, recording, outcome, mode, daily } = stage;
  if (recording.events.length === 0) {
    const detail = daily ? `${say.dailyBoard} · ${dateText(say, daily)}` : say.sharedByLink;
    return titleWithSubtitle(say.linkedBoard(linkPlayerName(stage)), detail);
  }
  const isOwn = ownEntryOf(props.model, stage)?.packed === packed;
  const result = outcomeText(props, outcome) + (recording.assisted ? ` (${say.assisted(0)})` : "");
  const modeLink = (to: LinkMode, label: string): TemplateResult =>
    linkTo(props, { is: "link", packed, game, mode: to }, label, { isCurrent: to === mode });
  return html`
    ${titleWithSubtitle(isOwn ? say.yourGame : say.linkedGame(linkPlayerName(stage)), mode === "race" ? say.rival(result) : result)}
    <nav class="tabs" aria-label=${say.thisGame}>
      ${modeLink("watch", say.watch)}${modeLink("play", say.playIt)}${props.game.score && modeLink("race", say.raceIt)}
    </nav>
  `;
};

/**
 * What Share sends. A daily result goes without its moves, so as not to spoil the board. Any other
 * game goes as a link, to race if the game has a score, or as plain text if the page has no public
 * address.
 */
const shareMsg = (props: PageProps, finished: GameResult): Msg => {
  const { model, game, siteGame } = props;
  const { daily, picture } = finished;
  if (daily) return { type: "shareDay", what: "result", day: finished };
  if (model.publicHome)
    return {
      type: "share",
      what: "result",
      part: "game",
      mode: game.score && "race",
      intro: picture,
    };
  const lines = [titleOf(model, siteGame), entryText(props, finished), picture];
  return { type: "copy", what: "result", text: lines.filter(Boolean).join("\n") };
};

const nextLink = (props: PageProps, { name, preset }: Level): TemplateResult => {
  const { say } = props;
  const label = html`<span
    >${line(say.next)}<span class="detail" .textContent=${`: ${say.label(name)}`}></span
  ></span>`;
  return linkTo(props, { is: "preset", preset }, label, { look: "button main", isRetry: true });
};

const endButtons = (props: PageProps, finished: GameResult): TemplateResult => {
  const { model, stage, say, send } = props;
  const isPassed = finished.preset && (hasWon(finished) || finished.stars);
  const next =
    isPassed && stage.is === "dealt" && nextLevel(courseOn(props), stage.preset.words[BOARD]);
  const isCopied = model.copied?.what === "result" && model.copied.worked;
  return html`
    <div class="onward">
      <button
        class=${hasWon(finished) && !next ? "main" : ""}
        aria-live="polite"
        @click=${() => send(shareMsg(props, finished))}
      >
        ${line(isCopied ? say.copied : say.share)}
      </button>
      ${next ? nextLink(props, next) : nothing}
    </div>
  `;
};

const titleView = (props: PageProps): Part => {
  const { model, stage, say } = props;
  if (stage.is === "link") return linkTitle(props, stage);
  if (model.isOtherBoard) {
    const board = wordsText(say, Object.values(stage.preset.words));
    return button(props, stage.date ? say.backToDaily : say.backTo(board), { type: "backToBoard" });
  }
  if (stage.date) return dailyTitle(props, stage.date);
  return stage.listing.presets.length > 1 ? presetTitle(props, stage) : nothing;
};

export const headingView = (props: PageProps): TemplateResult => {
  const finished = shownResult(props.model);
  return html`
    <div class="heading">
      ${titleView(props)}${statusLine(props, finished)}${finished && endButtons(props, finished)}
    </div>
    ${textToSelect(props, "result")}
  `;
};
