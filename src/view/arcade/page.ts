import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { Model, Msg, Alert } from "../../core/arcade/model.js";
import { gameListingOn, playerNameOn, stageOf } from "../../core/arcade/stage.js";
import { line } from "../element/parts.js";
import { debuggerView, gameView } from "./game.js";
import { header } from "./header.js";
import { headingView } from "./heading.js";
import type { Say } from "./messages.js";
import { button, type FrameProps, type Part, type PageProps } from "./parts.js";
import { sideView } from "./side.js";
import { titleOf, type Site } from "./site.js";

export const windowTitle = (site: Site, model: Model): string => {
  const stage = stageOf(model);
  if (!stage) return site.title;
  const siteGame = site.gameNamed(stage.listing.name);
  const hasOthers = site.catalogue.length > 1;
  const game = hasOthers ? titleOf(model, siteGame) : site.title;
  const player = playerNameOn(model, stage);
  if (player) return siteGame.say.byPlayer(game, player);
  return hasOthers ? `${game} · ${site.title}` : game;
};

const alertText = (say: Say, alert: Alert): string => {
  if (alert.key === "noDebugger") return say.noDebugger;
  const problem = say.problem(alert.problem);
  return alert.key === "badAddress" ? say.badAddress(problem) : problem;
};

/**
 * The banner above the game: an error, or else the offer of a new version, which waits while a clock
 * is running.
 */
const banner = (props: FrameProps): Part => {
  const { model, say } = props;
  const close = button(props, say.close, { type: "dismiss" });
  if (model.alert) {
    return html`<div class="banner trouble">
      <p role="alert" .textContent=${alertText(say, model.alert)}></p>
      ${close}
    </div>`;
  }
  if (!model.hasUpdate || model.shown?.isRunning || model.isGameOnly) return nothing;
  return html`<div class="banner">
    <p role="status" .textContent=${say.updateReady}></p>
    ${button(props, say.takeUpdate, { type: "takeUpdate" }, "main")}${close}
  </div>`;
};

export const refusalView = (text: string): TemplateResult =>
  html`<p class="trouble" role="alert" .textContent=${text}></p>`;

const loadingView = (text: string, share?: number): TemplateResult => html`
  <label class="opening">${line(text)} <progress value=${share || nothing}></progress></label>
`;

/** Classes that tell the style sheets what kind of game this is. */
const gameClasses = ({ stage: { loaded } }: PageProps): unknown =>
  classMap({
    fitted: loaded.isFitted,
    timed: loaded.game.clock !== undefined,
    reviewed: loaded.hasReview,
  });

// The debugger comes first, so that Tab leads from its switch straight to its scrubber.
const main = (props: PageProps): TemplateResult => html`
  <main class=${gameClasses(props)}>
    ${debuggerView(props)}
    <div class="screen">
      <div class="choice">${banner(props)}${headingView(props)}</div>
      ${gameView(props)}
    </div>
    <div class="side">${sideView(props)}</div>
  </main>
`;

const body = (frame: FrameProps): Part => {
  const { model, say } = frame;
  // The page is not drawn until the game is known, so nothing has to move to make room for it.
  if (!gameListingOn(model)) {
    return model.progress === undefined
      ? banner(frame)
      : loadingView(say.openingLink, model.progress);
  }
  const stage = stageOf(model);
  const props = stage && { ...frame, stage, game: stage.loaded.game };
  if (props && model.isGameOnly) return html`${banner(props)}${gameView(props)}`;
  const absent = html`<div class="absent">
    ${model.loadFailure ? refusalView(say.problem(model.loadFailure)) : loadingView(say.loading)}
  </div>`;
  return html`${model.isGameOnly ? nothing : header(frame)}${props ? main(props) : absent}`;
};

export const page = (site: Site, model: Model, send: (msg: Msg) => void): TemplateResult => {
  const siteGame = site.gameNamed(gameListingOn(model)?.name);
  return html`
    <div class="rewind-arcade ${model.isGameOnly ? "alone" : "whole"}">
      ${body({ site, model, send, siteGame, say: siteGame.say })}
    </div>
  `;
};
