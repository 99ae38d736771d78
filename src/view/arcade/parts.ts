import { html, nothing, type TemplateResult } from "lit";
import { urlOfRoute, type Route } from "../../core/arcade/address.js";
import type { CourseLevel } from "../../core/arcade/course.js";
import type { AnyGame } from "../../core/arcade/loaded-game.js";
import type { ShareButton, Model, Msg } from "../../core/arcade/model.js";
import type { Stage } from "../../core/arcade/stage.js";
import { MAX_STARS } from "../../core/search/stars.js";
import { line } from "../element/parts.js";
import type { Say } from "./messages.js";
import type { ResolvedArcadeGame, ResolvedArcade } from "./site.js";
import { starsText } from "./words.js";

// A browser's page translator replaces text nodes, which breaks Lit's bindings. So text that can
// change is set as `textContent`, or with `line`.

/** What the gallery and the banner are drawn from. */
export interface FrameProps {
  readonly site: ResolvedArcade;
  readonly model: Model;
  readonly send: (msg: Msg) => void;
  readonly say: Say;
}

/** What a game's header and its card are drawn from. It is available before the game's code has loaded. */
export interface HeaderProps extends FrameProps {
  readonly siteGame: ResolvedArcadeGame;
}

/** What every other part of the page is drawn from. */
export interface PageProps extends HeaderProps {
  readonly stage: Stage;
  readonly game: AnyGame;
}

export type OptionalTemplate = TemplateResult | typeof nothing;

/** A real link, so that it can be copied or opened in a new tab, but followed without a load. */
export const routeLinkView = (
  { model, send }: FrameProps,
  route: Route,
  label: TemplateResult | string,
  { look = "", isCurrent = false, isRetry = false } = {},
): TemplateResult => {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    send({ type: "go", route, isRetry });
  };
  const href = urlOfRoute(model.home, route);
  return html`<a class=${look} href=${href} aria-current=${isCurrent} @click=${follow}
    >${typeof label === "string" ? line(label) : label}</a
  >`;
};

export const msgButtonView = (
  { send }: FrameProps,
  label: string,
  msg: Msg,
  look = "",
): TemplateResult => html`<button class=${look} @click=${() => send(msg)}>${line(label)}</button>`;

export const mutedTextView = (text: string): OptionalTemplate =>
  text ? html`<p class="quiet" .textContent=${text}></p>` : nothing;

export const statusTextView = (text: string): TemplateResult =>
  html`<span class="quiet" role="status" .textContent=${text}></span>`;

/** Says whether a copy worked. */
export const copyStatusView = (
  { model: { copied }, say }: HeaderProps,
  what: ShareButton,
): TemplateResult =>
  statusTextView(copied?.what === what ? (copied.worked ? say.copied : say.notCopied) : "");

/** What could not be copied, for the player to select. */
export const copyFallbackView = (
  { model: { copied } }: HeaderProps,
  what: ShareButton,
): OptionalTemplate =>
  copied?.what === what && !copied.worked ? html`<pre .textContent=${copied.text}></pre>` : nothing;

export const starsOrTickView = (label: string, text: string): TemplateResult =>
  html`<span class="stars" role="img" aria-label=${label} .textContent=${text}></span>`;

export const starsView = ({ say }: HeaderProps, stars: number): TemplateResult =>
  starsOrTickView(say.stars(stars, MAX_STARS), starsText(stars));

export const gameAwardsStars = ({ stage: { loaded } }: PageProps): boolean =>
  loaded.loadSolver !== undefined || loaded.game.stars !== undefined;

/** A board that has no stars to give gets a tick once it is won. */
export const levelProgressView = (
  props: PageProps,
  { stars, isWon }: CourseLevel,
): OptionalTemplate => {
  if (isWon && stars === 0) return starsOrTickView(props.say.won, "✓");
  return gameAwardsStars(props) ? starsView(props, stars) : nothing;
};
