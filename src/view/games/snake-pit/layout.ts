// What stands around the field: the figures, the direction buttons and the result.

import { DIRECTIONS, type Direction } from "../../../core/games/snake-pit/field.js";
import { score, TURN } from "../../../core/games/snake-pit/rules.js";
import { clockFace, html, nothing } from "../../kit.js";
import type { Context } from "./context.js";

export const stats = ({ state, setup, cost, messages }: Context): Record<string, unknown> => ({
  [messages.score]: score(state),
  [messages.time]: clockFace(cost),
  [messages.applesLeft]: setup.respawn === undefined ? state.pit.apples.left : "∞",
});

/** It steers as the finger lands, since a click comes only when it lifts. A key's click has no detail. */
const padButton = ({ messages, play }: Context, direction: Direction, index: number): unknown => {
  const steer = (): void => play(TURN[direction]);
  return html`
    <button
      .style=${`grid-area:${direction};--turns:${index}`}
      aria-label=${messages[direction]}
      @pointerdown=${steer}
      @click=${({ detail }: MouseEvent) => detail || steer()}
    >
      <svg viewBox="0 0 12 12" aria-hidden="true"><path d="M2 8l4-4 4 4" /></svg>
    </button>
  `;
};

export const panel = (context: Context): unknown =>
  context.canPlay
    ? html`<div part="pad">
        ${DIRECTIONS.map((direction, index) => padButton(context, direction, index))}
      </div>`
    : nothing;

export const outcome = ({ state, messages }: Context, verdict: string): readonly string[] => [
  messages.gameOver,
  verdict,
  messages.finalScore(score(state)),
];

/** A tick that eats nothing leaves this as it is, so ticks are not spoken. */
export const announce = ({ state, messages }: Context): string =>
  score(state) > 0 ? messages.ate(score(state)) : "";
