import { css, html, nothing, type CSSResultGroup, type TemplateResult } from "lit";
import type { Game, GameTypes } from "../../core/game/game.js";
import { isOver, statusOf } from "../../core/log/playthrough.js";
import type { Msg } from "../../core/program/model.js";
import { standalone } from "../../core/kit/standalone.js";
import type { Wrapping } from "../../core/program/wrapping.js";
import { sharedActions } from "../element/actions.js";
import type { ElementDefinition, Extension, Props, ViewContext } from "../element/definition.js";
import { takesSwipes } from "../element/input.js";
import { sharedMessages } from "../element/messages.js";
import { line, pauseText, result, startSlot, stats } from "../element/parts.js";

// The program and the markup of a game that brings none of its own.

/** A game's element, as its author writes it. */
export interface KitDefinition<G extends GameTypes, M> extends Omit<
  ElementDefinition<G, M>,
  "styles"
> {
  /** Figures to show above the board, by their labels. */
  readonly stats?: (context: ViewContext<G, M>) => Readonly<Record<string, unknown>>;
  /** What a screen reader says whenever this text changes. */
  readonly announce?: (context: ViewContext<G, M>) => string;
  readonly styles?: CSSResultGroup | string;
}

export const standardMessages = {
  ...sharedMessages,
  board: "Board",
  won: "You win!",
  lost: "You lose",
  drawn: "It’s a draw",
  gameOver: "Game Over",
};

export type StandardMessages = Readonly<typeof standardMessages>;

export const standardStyles = css`
  .top:not(:has(dt, b)) {
    display: none;
  }
  [part="banner"] {
    min-height: 1.35em;
    color: var(--accent);
  }
  [part="outcome"] {
    font-size: 1.25em;
    font-weight: 800;
  }
  [part="frame"] [part="board"] {
    flex: none;
  }
  :host {
    max-height: none;
  }
`;

const KEYS = {
  newGame: "n",
  restart: "r",
  undo: "u",
  redo: "y",
  save: "s",
  load: "l",
  rewind: "b",
};

/** An ending is named by the message of the same name, if there is one. */
const endingOf = <G extends GameTypes>({ shared }: Wrapping<G>, say: StandardMessages): string => {
  const { playthrough } = shared;
  if (!playthrough || !isOver(playthrough)) return "";
  const text: unknown = Reflect.get(say, statusOf(playthrough));
  return typeof text === "string" ? text : say.gameOver;
};

export const standardExtension = <G extends GameTypes, M extends StandardMessages>(
  game: Game<G>,
  definition: KitDefinition<G, M>,
): Extension<G, Wrapping<G>, never, M> => {
  const taken = Object.keys(definition.keys ?? {}).map((key) => key.toLowerCase());
  const keys = Object.fromEntries(Object.entries(KEYS).filter(([, key]) => !taken.includes(key)));

  const layout = (
    { model, say }: Props<Wrapping<G>, Msg<G>, M>,
    view: unknown,
    context?: ViewContext<G, M>,
  ): TemplateResult => {
    const { shared } = model;
    const figures = Object.entries((context && definition.stats?.(context)) ?? {});
    const ending = endingOf(model, say);
    return html`
      <div class="top">
        ${stats(figures)}${game.clock && html`<b part="banner">${line(pauseText(shared, say))}</b>`}
      </div>
      <div
        part="board"
        role=${taken.length > 0 ? "application" : "group"}
        aria-label=${say.board}
        tabindex="0"
        ?data-takes-swipes=${definition.swipes && takesSwipes(model)}
      >
        ${view}${game.clock && startSlot(shared)}
      </div>
      <p class="spoken" role="status">${line(context && definition.announce?.(context))}</p>
      ${game.clock ? nothing : startSlot(shared)}
      ${ending ? result(shared, say, { lines: [ending], isWin: context?.snapshot.status === "won" }) : nothing}
    `;
  };

  return {
    program: standalone(game),
    layout,
    actions: ({ shared }, say) => sharedActions(shared, say, keys),
    announce: (model, say) => [endingOf(model, say) || pauseText(model.shared, say)],
  };
};
