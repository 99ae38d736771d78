import { css, html, nothing, type CSSResultGroup, type TemplateResult } from "lit";
import type { Game, GameTypes } from "../../core/game/game.js";
import { isOver, statusOf } from "../../core/log/playthrough.js";
import { isManual, type Msg } from "../../core/program/model.js";
import { standalone } from "../../core/kit/standalone.js";
import type { Wrapping } from "../../core/program/wrapping.js";
import { sharedActions } from "../element/actions.js";
import type { ElementDefinition, Extension, Props, ViewContext } from "../element/definition.js";
import { takesSwipes } from "../element/input.js";
import { sharedMessages } from "../element/messages.js";
import { clockMessages, isPaused, startButton } from "../element/start-button.js";
import { stats } from "../element/stats.js";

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
  ...clockMessages,
  board: "Board",
  won: "You win!",
  lost: "You lose",
  drawn: "It’s a draw",
  gameOver: "Game Over",
};

export type StandardMessages = Readonly<typeof standardMessages>;

export const standardStyles = css`
  [part="header"],
  [part="footer"] {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
  }
  [part="header"]:not(:has(dt, button)) {
    display: none;
  }
  [part="header"] dl {
    gap: min(18px, 4cqi);
  }
  [part="header"] button {
    flex: 0 0 6em;
  }
  [part="footer"] p {
    font-size: 1.3em;
    font-weight: 700;
  }
  dl {
    overflow-wrap: normal;
  }
`;

const KEYS = { newGame: "n", restart: "r", undo: "u", redo: "y", save: "s", load: "l" };

/** An ending is named by the message of the same name, if there is one. */
const stateText = <G extends GameTypes>(model: Wrapping<G>, say: StandardMessages): string => {
  const { playthrough } = model.shared;
  if (!playthrough || !isOver(playthrough)) return isPaused(model) ? say.paused : "";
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
    props: Props<Wrapping<G>, Msg<G>, M>,
    view: unknown,
    context?: ViewContext<G, M>,
  ): TemplateResult => {
    const { model, say } = props;
    const { playthrough, settings } = model.shared;
    const hasEnded = playthrough && isOver(playthrough);
    const canRun =
      game.clock && playthrough && statusOf(playthrough) === "playing" && !isManual(model.shared);
    const figures = context && definition.stats?.(context);
    return html`
      <div part="header">
        ${stats(Object.entries(figures ?? {}))}
        ${canRun && !settings.readonly ? startButton(props) : nothing}
      </div>
      <div
        part="board"
        role=${taken.length > 0 ? "application" : "group"}
        aria-label=${say.board}
        tabindex="0"
        ?data-takes-swipes=${definition.swipes && takesSwipes(model)}
      >
        ${view}
      </div>
      <p class="spoken" role="status">${context && definition.announce?.(context)}</p>
      ${
        hasEnded
          ? html`<div part="footer">
              <p part="outcome">${stateText(model, say)}</p>
              ${settings.readonly ? nothing : startButton(props)}
            </div>`
          : nothing
      }
    `;
  };

  return {
    program: standalone(game),
    layout,
    actions: ({ shared }, say) => sharedActions(shared, say, keys),
    announce: (model, say) => [stateText(model, say)],
  };
};
