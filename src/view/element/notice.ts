import { html, nothing, type TemplateResult } from "lit";
import type { GameTypes } from "../../core/game/game.js";
import type { Problem } from "../../core/game/problem.js";
import { isLive } from "../../core/log/playthrough.js";
import type { Msg } from "../../core/session/messages.js";
import { clockOf, playthroughOf, type Model } from "../../core/session/model.js";
import { offers } from "../../core/session/settings.js";
import { endLeftBehind } from "../../core/session/travelling.js";
import type { StandardMessages } from "./messages.js";
import type { Props } from "./props.js";
import { line } from "./parts.js";
import { actionButton } from "./toolbar.js";

// The line under the board: what was just done, what is wrong, and the way back from each.

/** A screen reader repeats a notice only if its text has changed, however invisibly. */
const NO_BREAK_SPACE = "\u00a0";

const spoken = <G extends GameTypes>(model: Model<G>, say: StandardMessages): unknown => {
  const { key, problem } = model.notice ?? {};
  const error = (shown: Problem): TemplateResult =>
    html`<span part="error" .textContent=${say.problem(shown)}></span>`;
  if (problem) return error(problem);
  if (model.board.is === "loading") return line(say.loading);
  // The player must know for as long as their game is not being kept.
  const unsaved = model.keeping.problem;
  return [line(key && say[key]), unsaved?.code === "storage" ? [" ", error(unsaved)] : nothing];
};

export const notice = <G extends GameTypes>({ model, say, act }: Props<G>): TemplateResult => {
  const { board, settings, keeping } = model;
  const playthrough = playthroughOf(model);
  const clock = clockOf(model).is;
  const button = (isWanted: unknown, label: string, msg: Msg<G>): unknown =>
    isWanted && !settings.readonly ? actionButton({ label, msg }, act) : nothing;
  const isPast = playthrough && !isLive(playthrough) && !settings.readonly && clock !== "rewinding";
  const progress = board.is === "loading" ? board.progress : undefined;
  const isSuspended = clock === "suspended" && !isPast;
  const key = model.notice?.outdated;
  const isFaulty = playthrough && model.notice?.problem?.code === "fault";
  return html`
    <p part="notice">
      <span role="status">${spoken(model, say)}${line(model.notice?.again && NO_BREAK_SPACE)}</span>
      ${progress === undefined ? nothing : html`<progress aria-label=${say.loading} value=${progress || nothing}></progress>`}
      ${isPast ? line(say.reviewing(playthrough.cursor, playthrough.timeline.length)) : nothing}
      ${button(isPast || (playthrough && endLeftBehind(playthrough)), say.toEnd, { type: "toEnd" })}
      ${key ? button(true, say.openUnderNewRules, { type: "openOutdated", key }) : nothing}
      ${button(isSuspended, say.playOn, { type: "resume" })}
      ${button(keeping.earlier === "offered" && offers(settings, "any"), say.bringBack, { type: "bringBack" })}
      ${button(isFaulty && !offers(settings, "files"), say.download, { type: "download" })}
    </p>
  `;
};
