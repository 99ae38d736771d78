import { html, nothing, type TemplateResult } from "lit";
import type { Way } from "../../core/arcade/address.js";
import { courseOf, nextLevel } from "../../core/arcade/course.js";
import { streakOf } from "../../core/arcade/days.js";
import type { Msg } from "../../core/arcade/model.js";
import { ownEntryOf } from "../../core/arcade/scoring.js";
import { authorOf, type DealtStage, type LinkStage } from "../../core/arcade/stage.js";
import { line } from "../element/parts.js";
import { sendDay } from "./daily.js";
import { linkTo, starsView, uncopied, type Part, type PageProps } from "./parts.js";
import { standingView } from "./standing.js";
import { capital, dateText, outcomeText, streakText } from "./words.js";

// What heads the game, and is always in view with it: which board this is, how the player stands
// on it and, at the end, where to go next.

const titled = (title: string, detail: string): TemplateResult => html`
  <div class="title">
    <h2>${line(title)}</h2>
    <small .textContent=${detail}></small>
  </div>
`;

const presetTitle = ({ model, send }: PageProps, { preset }: DealtStage): TemplateResult => {
  const [board = "", ...dials] = preset.words;
  const level = courseOf(model.memory.games, preset).find(({ name }) => name === board);
  return html`
    <h2 class="title">
      <button title="Choose a board" @click=${() => send({ type: "showCourse" })}>
        <span>${line(capital(board))} ${starsView(level?.stars ?? 0)}</span>
        <small .textContent=${capital(dials.join(", ")) || "25 turns"}></small>
      </button>
    </h2>
  `;
};

const dailyTitle = ({ model, stage }: PageProps, date: string): TemplateResult => {
  const streak = date === model.today ? streakOf(model.memory.days, stage.game, date) : 0;
  return titled("Daily board", dateText(date) + (streak > 1 ? ` · ${streakText(streak)}` : ""));
};

const linkTitle = (props: PageProps, stage: LinkStage): TemplateResult => {
  const { game, packed, recording, outcome, way } = stage;
  const author = authorOf(stage);
  const isOwn = ownEntryOf(props.model, stage)?.packed === packed;
  const owner = isOwn ? "Your" : author && `${author}’s`;
  if (recording.events.length === 0)
    return titled(`${owner || "A shared"} board`, "Shared by link");
  const result = outcomeText(game, outcome) + (recording.assisted ? " (assisted)" : "");
  const wayLink = (to: Way, label: string): TemplateResult =>
    linkTo(props, { is: "link", packed, game, way: to }, label, { isCurrent: to === way });
  return html`
    ${titled(`${owner || "A recorded"} game`, way === "race" ? `Rival: ${result}` : result)}
    <nav class="tabs" aria-label="This game">
      ${wayLink("watch", "Watch")}${wayLink("play", "Play it")}${wayLink("race", "Race it")}
    </nav>
  `;
};

/** A daily try is shared without its moves, and says what help it had. Any other game is shared as a race. */
const shareMsg = (props: PageProps): Msg => {
  const { finished } = props.model;
  return finished?.daily
    ? sendDay(props.model, { ...finished, daily: finished.daily }, "result")
    : { type: "share", what: "result", part: "game", way: "race" };
};

const onward = (props: PageProps): Part => {
  const { model, stage, send } = props;
  const { finished, copied, memory } = model;
  if (!finished) return nothing;
  const isPassed = finished.preset && (finished.status === "won" || finished.stars);
  const next = isPassed && stage.is === "dealt" && nextLevel(memory.games, stage.preset);
  const isCopied = copied?.what === "result" && copied.worked;
  return html`
    <div class="onward">
      <button
        class=${finished.status === "won" && !next ? "main" : ""}
        aria-live="polite"
        @click=${() => send(shareMsg(props))}
      >
        ${line(isCopied ? "Copied." : "Share")}
      </button>
      ${next ? linkTo(props, { is: "preset", preset: next.preset }, html`<span>Next<span class="detail" .textContent=${`: ${capital(next.name)}`}></span></span>`, { look: "button main", isRetry: true }) : nothing}
    </div>
  `;
};

const wayBack = ({ send }: PageProps, { date, preset }: DealtStage): TemplateResult => html`
  <button @click=${() => send({ type: "backToBoard" })}>
    ${line(`Back to ${date ? "the daily board" : capital(preset.words.join(", "))}`)}
  </button>
`;

const titleView = (props: PageProps): TemplateResult => {
  const { model, stage } = props;
  if (stage.is === "link") return linkTitle(props, stage);
  if (model.isOffBoard) return wayBack(props, stage);
  return stage.date ? dailyTitle(props, stage.date) : presetTitle(props, stage);
};

export const headingView = (props: PageProps): TemplateResult => html`
  <div class="heading">${titleView(props)}${standingView(props)}${onward(props)}</div>
  ${uncopied(props, "result")}
`;
