import { html, nothing, type TemplateResult } from "lit";
import type { LinkMode } from "../../core/arcade/address.js";
import {
  courseProgressOf,
  nextUnfinishedLevel,
  type CourseLevel,
} from "../../core/arcade/course.js";
import { streakOf } from "../../core/arcade/days.js";
import { isPersonalPreset } from "../../core/arcade/loaded-game.js";
import type { Msg } from "../../core/arcade/model.js";
import { BOARD_KEY } from "../../core/arcade/presets.js";
import type { GameResult } from "../../core/arcade/records.js";
import { shownResult, ownResultOnLinkBoard } from "../../core/arcade/scoring.js";
import {
  linkPlayerName,
  currentDialChoices,
  type DealtStage,
  type LinkStage,
} from "../../core/arcade/stage.js";
import { hasWon, isPersonal } from "../../core/log/outcome.js";
import { line } from "../element/parts.js";
import { roomHeadingView } from "./friend.js";
import {
  msgButtonView,
  routeLinkView,
  levelProgressView,
  copyFallbackView,
  type OptionalTemplate,
  type PageProps,
} from "./parts.js";
import { gameTitleOf } from "./site.js";
import { statusLineView } from "./status-line.js";
import { dateText, outcomeWithHelpText, outcomeText, presetWordsText } from "./words.js";

// The strip above the game. It names the board, shows the player's best on it and, when the game ends,
// offers Share and Next.

const titleWithSubtitle = (title: string, detail: string): TemplateResult => html`
  <div class="title">
    <h2>${line(title)}</h2>
    <small .textContent=${detail}></small>
  </div>
`;

const currentCourse = ({ model, stage: { listing } }: PageProps): readonly CourseLevel[] =>
  courseProgressOf(listing, model.playerData.games, currentDialChoices(model, listing));

const presetTitleView = (props: PageProps, { preset }: DealtStage): TemplateResult => {
  const { say, send } = props;
  const { [BOARD_KEY]: board = "", ...dials } = preset.words;
  const level = currentCourse(props).find(({ name }) => name === board);
  return html`
    <h2 class="title">
      <button title=${say.chooseBoard} @click=${() => send({ type: "showCourse" })}>
        <span>${line(say.label(board))} ${level && levelProgressView(props, level)}</span>
        <small
          .textContent=${presetWordsText(say, Object.values(dials)) || say.boardDetail}
        ></small>
      </button>
    </h2>
  `;
};

const dailyTitleView = ({ model, stage, say }: PageProps, date: string): TemplateResult => {
  const streak =
    date === model.today ? streakOf(model.playerData.days, stage.listing.name, date) : 0;
  return titleWithSubtitle(
    say.dailyBoard,
    dateText(say, date) + (streak > 1 ? ` · ${say.streak(streak)}` : ""),
  );
};

const linkTitleView = (props: PageProps, stage: LinkStage): TemplateResult => {
  const { say } = props;
  const { game, packed, recording, outcome, mode, daily } = stage;
  if (recording.events.length === 0) {
    const detail = daily ? `${say.dailyBoard} · ${dateText(say, daily)}` : say.sharedByLink;
    return titleWithSubtitle(say.linkedBoard(linkPlayerName(stage)), detail);
  }
  const isOwn = ownResultOnLinkBoard(props.model, stage)?.packed === packed;
  const result = outcomeText(props, outcome) + (recording.assisted ? ` (${say.assisted(0)})` : "");
  const modeLink = (to: LinkMode, label: string): TemplateResult =>
    routeLinkView(props, { is: "link", packed, game, mode: to }, label, { isCurrent: to === mode });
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
const shareResultMsg = (props: PageProps, finished: GameResult): Msg => {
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
  const lines = [gameTitleOf(model, siteGame), outcomeWithHelpText(props, finished), picture];
  return { type: "copy", what: "result", text: lines.filter(Boolean).join("\n") };
};

const nextLevelLink = (props: PageProps, { name, preset }: CourseLevel): TemplateResult => {
  const { say } = props;
  const label = html`<span
    >${line(say.next)}<span class="detail" .textContent=${`: ${say.label(name)}`}></span
  ></span>`;
  return routeLinkView(props, { is: "preset", preset }, label, {
    look: "button main",
    isRetry: true,
  });
};

const shareAndNextButtons = (props: PageProps, finished: GameResult): TemplateResult => {
  const { model, stage, say, send } = props;
  const isPassed = finished.preset && isPersonal(finished) && (hasWon(finished) || finished.stars);
  const next =
    isPassed &&
    stage.is === "dealt" &&
    nextUnfinishedLevel(
      currentCourse(props).filter(({ preset }) => isPersonalPreset(props.game, preset)),
      stage.preset.words[BOARD_KEY],
    );
  const isCopied = model.copied?.what === "result" && model.copied.worked;
  return html`
    <div class="onward">
      <button
        class=${hasWon(finished) && !next ? "main" : ""}
        aria-live="polite"
        @click=${() => send(shareResultMsg(props, finished))}
      >
        ${line(isCopied ? say.copied : say.share)}
      </button>
      ${next ? nextLevelLink(props, next) : nothing}
    </div>
  `;
};

const titleView = (props: PageProps): OptionalTemplate => {
  const { model, stage, say } = props;
  if (stage.is !== "dealt") return stage.is === "link" ? linkTitleView(props, stage) : nothing;
  if (model.isOtherBoard) {
    const board = presetWordsText(say, Object.values(stage.preset.words));
    return msgButtonView(props, stage.date ? say.backToDaily : say.backTo(board), {
      type: "backToBoard",
    });
  }
  if (stage.date) return dailyTitleView(props, stage.date);
  return stage.listing.presets.length > 1 ? presetTitleView(props, stage) : nothing;
};

export const headingView = (props: PageProps): TemplateResult => {
  if (props.stage.is === "room") return roomHeadingView(props, props.stage);
  const finished = shownResult(props.model);
  return html`
    <div class="heading">
      ${titleView(props)}${statusLineView(props, finished)}${finished && shareAndNextButtons(props, finished)}
    </div>
    ${copyFallbackView(props, "result")}
  `;
};
