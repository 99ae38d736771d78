import { html, nothing, type TemplateResult } from "lit";
import type { GameTypes } from "../../core/game/game.js";
import type { Problem } from "../../core/game/problem.js";
import { isLive } from "../../core/log/playthrough.js";
import { pendingSource, type Model, type Msg } from "../../core/program/model.js";
import { offers } from "../../core/program/settings.js";
import type { Wrapping } from "../../core/program/wrapping.js";
import type { Props } from "./definition.js";
import type { SharedMessages } from "./messages.js";
import { line } from "./parts.js";
import { actionButton } from "./toolbar.js";

// The line under the board: what was just done, what is wrong, and the way back from each.

/** A screen reader repeats a notice only if its text has changed, however invisibly. */
const NO_BREAK_SPACE = "\u00a0";

const spoken = <G extends GameTypes>(model: Model<G>, say: SharedMessages): unknown => {
  const { key, problem } = model.notice ?? {};
  const error = (shown: Problem): TemplateResult =>
    html`<span part="error" .textContent=${say.problem(shown)}></span>`;
  if (problem) return error(problem);
  if (pendingSource(model)) return line(say.loading);
  // The player must know for as long as their game is not being kept.
  const unsaved = model.saving.problem;
  return [line(key && say[key]), unsaved?.code === "storage" ? [" ", error(unsaved)] : nothing];
};

export const notice = <G extends GameTypes>({
  model: { shared: model },
  say,
  act,
}: Props<Wrapping<G>, Msg<G>, SharedMessages>): TemplateResult => {
  const { playthrough, settings, previous } = model;
  const button = (isWanted: unknown, label: string, msg: Msg<G>): unknown =>
    isWanted && !settings.readonly ? actionButton({ label, msg }, act) : nothing;
  const isPast = playthrough && !isLive(playthrough) && !settings.readonly && !model.interlude;
  const progress = pendingSource(model)?.progress;
  const isSuspended = model.clock === "suspended" && !isPast;
  const isFaulty = playthrough && model.notice?.problem?.code === "fault";
  return html`
    <p part="notice">
      <span role="status">${spoken(model, say)}${line(model.notice?.again && NO_BREAK_SPACE)}</span>
      ${progress === undefined ? nothing : html`<progress aria-label=${say.loading} value=${progress || nothing}></progress>`}
      ${isPast ? line(say.reviewing(playthrough.cursor, playthrough.timeline.length)) : nothing}
      ${button(isPast, say.toEnd, { type: "seek", index: Infinity })}
      ${button(isSuspended, say.playOn, { type: "resume" })}
      ${button(previous.isOnOffer && offers(settings, "any"), say.bringBack, { type: "bringBack" })}
      ${button(isFaulty && !offers(settings, "files"), say.download, { type: "download" })}
    </p>
  `;
};
