// The list of Earlier games, as a dialog over the page. input.ts opens it once it has been drawn.
// It shares a shadow root with the game's styles, so it uses no `ul`, `li` or `b`, which those often restyle.

import { html, nothing, type TemplateResult } from "lit";
import type { GameTypes } from "../../core/game/game.js";
import { boardOf } from "../../core/history/kept-game.js";
import type { EarlierGame } from "../../core/history/requests.js";
import { playthroughOf } from "../../core/session/model.js";
import { line } from "./parts.js";
import type { Props } from "./props.js";

const row = <G extends GameTypes>(
  { model, say, act }: Props<G>,
  { id, status, eventCount, cost, leftAt, setup }: EarlierGame<G["setup"]>,
): TemplateResult => {
  const { game } = model.declared;
  const board = setup ? say.boardName(setup, boardOf(game.setupKey(setup)).slice(0, 4)) : "";
  const result = say.earlierResult(status, game.endings.includes(status));
  const isShown = id === playthroughOf(model)?.id;
  const time = isShown
    ? say.onTheBoard
    : leftAt === undefined
      ? ""
      : say.earlierTime(new Date(leftAt));
  return html`
    <div role="listitem">
      <button part="button" aria-current=${isShown} @click=${() => act({ type: "bringBack", id })}>
        <span .textContent=${result}></span>
        <span .textContent=${say.earlierLength(eventCount, game.clock && cost)}></span>
        <span .textContent=${board}></span>
        <span .textContent=${time}></span>
      </button>
    </div>
  `;
};

export const earlierGames = <G extends GameTypes>(props: Props<G>): unknown => {
  const { model, say, act } = props;
  const { list } = model.keeping;
  if (!list) return nothing;
  const close = (): void => act({ type: "closeHistory" });
  return html`
    <dialog part="history" aria-label=${say.earlierGames} @close=${close}>
      <div>
        <span .textContent=${say.earlierGames}></span>
        <button part="button" @click=${close}>${line(say.close)}</button>
      </div>
      ${
        list.length > 0
          ? html`<div role="list">${list.map((game) => row(props, game))}</div>`
          : html`<p .textContent=${say.noEarlierGames}></p>`
      }
    </dialog>
  `;
};
