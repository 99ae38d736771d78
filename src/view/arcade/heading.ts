import { html, nothing, type TemplateResult } from "lit";
import type { Way } from "../../core/arcade/address.js";
import { courseOf, nextLevel, type Level } from "../../core/arcade/course.js";
import { streakOf } from "../../core/arcade/days.js";
import type { Msg } from "../../core/arcade/model.js";
import { BOARD } from "../../core/arcade/presets.js";
import type { Finish } from "../../core/arcade/records.js";
import { finishedOf, ownEntryOf } from "../../core/arcade/scoring.js";
import { authorOf, wordsOf, type DealtStage, type LinkStage } from "../../core/arcade/stage.js";
import { hasWon } from "../../core/log/outcome.js";
import { line } from "../element/parts.js";
import { button, linkTo, progressView, uncopied, type Part, type PageProps } from "./parts.js";
import { titleOf } from "./site.js";
import { standingView } from "./standing.js";
import { dateText, entryText, outcomeText, wordsText } from "./words.js";

// What heads the game, and is always in view with it: which board this is, how the player stands
// on it and, at the end, where to go next.

const titled = (title: string, detail: string): TemplateResult => html`
  <div class="title">
    <h2>${line(title)}</h2>
    <small .textContent=${detail}></small>
  </div>
`;

const courseOn = ({ model, stage: { listing } }: PageProps): readonly Level[] =>
  courseOf(listing, model.playerData.games, wordsOf(model, listing));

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
  return titled(
    say.dailyBoard,
    dateText(say, date) + (streak > 1 ? ` · ${say.streak(streak)}` : ""),
  );
};

const linkTitle = (props: PageProps, stage: LinkStage): TemplateResult => {
  const { say } = props;
  const { game, packed, recording, outcome, way, daily } = stage;
  if (recording.events.length === 0) {
    const detail = daily ? `${say.dailyBoard} · ${dateText(say, daily)}` : say.sharedByLink;
    return titled(say.linkedBoard(authorOf(stage)), detail);
  }
  const isOwn = ownEntryOf(props.model, stage)?.packed === packed;
  const result = outcomeText(props, outcome) + (recording.assisted ? ` (${say.assisted(0)})` : "");
  const wayLink = (to: Way, label: string): TemplateResult =>
    linkTo(props, { is: "link", packed, game, way: to }, label, { isCurrent: to === way });
  return html`
    ${titled(isOwn ? say.yourGame : say.linkedGame(authorOf(stage)), way === "race" ? say.rival(result) : result)}
    <nav class="tabs" aria-label=${say.thisGame}>
      ${wayLink("watch", say.watch)}${wayLink("play", say.playIt)}${props.game.score && wayLink("race", say.raceIt)}
    </nav>
  `;
};

/** A daily try is shared without its moves, and says what help it had. Any other game is shared whole, as a race if it can be, where there is an address for that. */
const shareMsg = (props: PageProps, finished: Finish): Msg => {
  const { model, game, cabinet } = props;
  const { daily, picture } = finished;
  if (daily) return { type: "shareDay", what: "result", day: finished };
  if (model.publicHome)
    return {
      type: "share",
      what: "result",
      part: "game",
      way: game.score && "race",
      lead: picture,
    };
  const lines = [titleOf(model, cabinet), entryText(props, finished), picture];
  return { type: "copy", what: "result", text: lines.filter(Boolean).join("\n") };
};

const nextLink = (props: PageProps, { name, preset }: Level): TemplateResult => {
  const { say } = props;
  const label = html`<span
    >${line(say.next)}<span class="detail" .textContent=${`: ${say.label(name)}`}></span
  ></span>`;
  return linkTo(props, { is: "preset", preset }, label, { look: "button main", isRetry: true });
};

const onward = (props: PageProps, finished: Finish): TemplateResult => {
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
  if (model.isOffBoard) {
    const board = wordsText(say, Object.values(stage.preset.words));
    return button(props, stage.date ? say.backToDaily : say.backTo(board), { type: "backToBoard" });
  }
  if (stage.date) return dailyTitle(props, stage.date);
  return stage.listing.presets.length > 1 ? presetTitle(props, stage) : nothing;
};

export const headingView = (props: PageProps): TemplateResult => {
  const finished = finishedOf(props.model);
  return html`
    <div class="heading">
      ${titleView(props)}${standingView(props, finished)}${finished && onward(props, finished)}
    </div>
    ${uncopied(props, "result")}
  `;
};
