import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { Model, Msg, ErrorAlert } from "../../core/arcade/model.js";
import { currentListing, displayedPlayerName, stageOf } from "../../core/arcade/stage.js";
import { line } from "../element/parts.js";
import { galleryView } from "./gallery.js";
import { debuggerView, gameView } from "./game.js";
import { headerView } from "./header.js";
import { headingView } from "./heading.js";
import type { Say } from "./messages.js";
import {
  msgButtonView,
  type FrameProps,
  type HeaderProps,
  type OptionalTemplate,
  type PageProps,
} from "./parts.js";
import { sidebarView } from "./side.js";
import { gameTitleOf, type ResolvedArcade } from "./site.js";

export const windowTitle = (site: ResolvedArcade, model: Model): string => {
  const stage = stageOf(model);
  if (!stage) return site.title;
  const siteGame = site.gameNamed(stage.listing.name);
  const hasOthers = site.catalogue.length > 1;
  const game = hasOthers ? gameTitleOf(model, siteGame) : site.title;
  const player = displayedPlayerName(model, stage);
  if (player) return siteGame.say.byPlayer(game, player);
  return hasOthers ? `${game} · ${site.title}` : game;
};

const alertText = (say: Say, alert: ErrorAlert): string => {
  if (alert.key === "noDebugger") return say.noDebugger;
  const problem = say.problem(alert.problem);
  return alert.key === "badAddress" ? say.badAddress(problem) : problem;
};

/**
 * The banner above the game: an error, or else the offer of a new version, which waits while a clock
 * is running.
 */
const alertOrUpdateBanner = (props: FrameProps): OptionalTemplate => {
  const { model, say } = props;
  const close = msgButtonView(props, say.close, { type: "dismiss" });
  if (model.alert) {
    return html`<div class="banner trouble">
      <p role="alert" .textContent=${alertText(say, model.alert)}></p>
      ${close}
    </div>`;
  }
  if (!model.hasUpdate || model.shown?.isRunning || model.isGameOnly) return nothing;
  return html`<div class="banner">
    <p role="status" .textContent=${say.updateReady}></p>
    ${msgButtonView(props, say.takeUpdate, { type: "takeUpdate" }, "main")}${close}
  </div>`;
};

export const errorView = (text: string): TemplateResult =>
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
const mainView = (props: PageProps): TemplateResult => html`
  <main class=${gameClasses(props)}>
    ${debuggerView(props)}
    <div class="screen">
      <div class="choice">${alertOrUpdateBanner(props)}${headingView(props)}</div>
      ${gameView(props)}
    </div>
    <div class="side">${sidebarView(props)}</div>
  </main>
`;

const pageBodyView = (frame: HeaderProps): OptionalTemplate => {
  const { model, say } = frame;
  // The page is not drawn until the game is known, so nothing has to move to make room for it.
  if (!currentListing(model)) {
    return model.progress === undefined
      ? alertOrUpdateBanner(frame)
      : loadingView(say.openingLink, model.progress);
  }
  const stage = stageOf(model);
  const props = stage && { ...frame, stage, game: stage.loaded.game };
  if (props && model.isGameOnly) return html`${alertOrUpdateBanner(props)}${gameView(props)}`;
  const absent = html`<div class="absent">
    ${model.loadFailure ? errorView(say.problem(model.loadFailure)) : loadingView(say.loading)}
  </div>`;
  return html`${model.isGameOnly ? nothing : headerView(frame)}${props ? mainView(props) : absent}`;
};

export const arcadePageView = (
  site: ResolvedArcade,
  model: Model,
  send: (msg: Msg) => void,
): TemplateResult => {
  if (model.route?.is === "gallery") {
    const props = { site, model, send, say: site.say };
    return html`<div class="rewind-arcade gallery">
      ${galleryView(props, alertOrUpdateBanner(props))}
    </div>`;
  }
  const siteGame = site.gameNamed(currentListing(model)?.name);
  return html`
    <div class="rewind-arcade ${model.isGameOnly ? "alone" : "whole"}">
      ${pageBodyView({ site, model, send, siteGame, say: siteGame.say })}
    </div>
  `;
};
