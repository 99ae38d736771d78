import { html, nothing, type TemplateResult } from "lit";
import type { GameTypes } from "../../core/game/game.js";
import { isLive, isOver } from "../../core/log/playthrough.js";
import { isUnderWay, takesInput, type Model } from "../../core/program/model.js";
import type { SharedMessages } from "./messages.js";

// Pieces that every game's layout has.

/** Text that changes. A page translator takes away the node that Lit would otherwise update. */
export const line = (text: unknown): TemplateResult =>
  html`<span .textContent=${text || text === 0 ? text : ""}></span>`;

/** Each turn's content is a new element, so that its animation plays. Lit's `keyed` weighs 400 bytes. */
export const afresh = (turn: number, content: unknown): unknown =>
  turn % 2 ? [nothing, content] : [content];

/** The figures beside a board, each under its label. */
export const stats = (
  figures: readonly (readonly [string, unknown, string?])[],
): TemplateResult => html`
  <dl part="stats">
    ${figures.map(
      ([label, value = "–", outOf]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${line(value)}${outOf && html`<small .textContent=${outOf}></small>`}</dd>
        </div>`,
    )}
  </dl>
`;

/** What a game with a clock is doing while it does not tick, once it has begun. */
export const pauseText = <G extends GameTypes>(model: Model<G>, say: SharedMessages): string => {
  const { playthrough, interlude } = model;
  if (!playthrough?.cursor || !playthrough.timeline.game.clock || !takesInput(model)) return "";
  if (interlude) return interlude.is === "rewinding" ? say.rewinding : String(interlude.left);
  return isLive(playthrough) && !isOver(playthrough) && !isUnderWay(model) ? say.paused : "";
};

/** The host's own start screen, until the game begins. */
export const startSlot = <G extends GameTypes>(model: Model<G>): unknown =>
  model.playthrough?.timeline.length === 0 && !isUnderWay(model)
    ? html`<slot name="start"></slot>`
    : nothing;

export interface Result {
  readonly lines: readonly string[];
  readonly isWin: boolean;
  /** Absent until par is known. */
  readonly stars?: number;
  readonly note?: string;
}

/** The end of a game. It stands beside the board, so that the last position can be seen. */
export const result = <G extends GameTypes>(
  { move, playthrough }: Model<G>,
  say: SharedMessages,
  { lines, isWin, stars, note }: Result,
): TemplateResult => html`
  <slot name="outcome">
    <div class="result" ?data-won=${isWin} ?data-cheers=${isWin && move}>
      <div part="outcome">${lines.map((text) => html`<p .textContent=${text}></p>`)}</div>
      ${stars === undefined ? nothing : html`<b part="stars" role="img" aria-label=${say.stars(stars)}>${[0, 1, 2].map((index) => html`<i>${index < stars ? "★" : "☆"}</i>`)}</b>`}
      <small
        .textContent=${[note, playthrough?.rewinds && say.rewinds(playthrough.rewinds)].filter(Boolean).join(" · ")}
      ></small>
    </div>
  </slot>
`;
