// A cell outside the flood never changes, so the deal is drawn once, and only the flood over it again.

import { floodColour, gainOf, type State } from "../../../core/games/colour-me/rules.js";
import type { Setup } from "../../../core/games/colour-me/setup.js";
import { html, nothing, svg } from "../../kit.js";
import type { Context, Settings } from "./context.js";
import { chosenMove } from "./review.js";
import { dealtIn, shapeOf, symbolsOf } from "./shapes.js";
import { probes, symbol, type Artworks } from "./symbols.js";

/** What `draw` last gave for a key is given again, for as long as the other arguments are the same. */
const remembered = <Key extends object, Rest extends unknown[]>(
  draw: (key: Key, ...rest: Rest) => unknown,
): ((key: Key, ...rest: Rest) => unknown) => {
  const drawings = new WeakMap<Key, readonly [Rest, unknown]>();
  return (key, ...rest) => {
    const isSame = drawings.get(key)?.[0].every((each, index) => each === rest[index]);
    if (!isSame) drawings.set(key, [rest, draw(key, ...rest)]);
    return drawings.get(key)?.[1];
  };
};

const dealt = remembered((setup: Setup, artworks: Artworks) =>
  Array.from({ length: setup.colours }, (_, colour) => {
    const area = dealtIn(setup, colour);
    return svg`
      <g data-colour=${colour}>
        <pattern id="symbol-${colour}" width="1" height="1" patternUnits="userSpaceOnUse">
          ${symbol(artworks, colour)}
        </pattern>
        <path class="cells" d=${area} />
        ${artworks[colour] ? svg`<path d=${area} fill="url(#symbol-${colour})" />` : svg`<path class="symbol" d=${symbolsOf(setup, colour)} />`}
      </g>`;
  }),
);

/** A position is shown twice: when it is reached, and under the wave of the next. */
const flood = remembered((state: State) => {
  const { area, edge } = shapeOf(state.position, state.flood);
  const colour = floodColour(state);
  return svg`
    <g data-colour=${colour}><path class="cells" d=${area} /><path d=${area} fill="url(#symbol-${colour})" opacity=".4" /></g>
    <path class="halo" d=${edge} /><path class="edge" d=${edge} />
    <circle class="start" cx=".5" cy=".5" r=".24" />`;
});

/** What the chosen move of a review took, and what the better colour would have. */
const gains = (context: Context): unknown => {
  const { state } = context;
  const move = chosenMove(context);
  if (!move) return nothing;
  const outline = (kind: string, colour: number): unknown => {
    const { area, edge } = shapeOf(state.position, gainOf(state, colour));
    return svg`<path class="cells" data-colour=${colour} d=${area} /><path class="halo" d=${edge} /><path class="edge ${kind}" d=${edge} />`;
  };
  return svg`
    <rect class="veil" width=${state.position.cols} height=${state.position.rows} />
    ${outline("played", move.colour)}${move.is === "costly" ? outline("better", move.better) : nothing}`;
};

const spokenRows = remembered(
  (_: Setup, state: State, say: Context["messages"], palette: Settings["palette"]) => {
    const { rows, cols, colours, cells } = state.position;
    const names = Array.from({ length: colours }, (_, colour) => say.colour(colour, palette));
    const spoken = Array.from(cells, (digit) => names[Number(digit)] ?? "");
    const flooded = say.inFlood(spoken[0] ?? "");
    for (const cell of state.flood) spoken[cell] = flooded;
    return html`
      <ol class="spoken">
        ${Array.from({ length: rows }, (_, row) => html`<li .textContent=${say.row(row + 1, spoken.slice(row * cols, (row + 1) * cols))}></li>`)}
      </ol>
    `;
  },
);

export const view = (context: Context): unknown => {
  const { state, setup, cursor, move, messages, settings, local: artworks, play } = context;
  const pickAt = ({ target }: { target: Element }): void => {
    const colour = target.closest("[data-colour]")?.getAttribute("data-colour");
    if (colour) play({ type: "pick", colour: Number(colour) });
  };
  const layer = (content: unknown, kind = ""): unknown =>
    html`<svg
      class=${kind}
      viewBox="0 0 ${setup.cols} ${setup.rows}"
      aria-hidden="true"
      @click=${pickAt}
    >
      ${content}
    </svg>`;
  // Two layers take turns to be on top, so the last position stays drawn under the wave of the next.
  const floods = [0, 1].map((turn) => {
    const isNow = cursor % 2 === turn;
    return layer(
      svg`<g class=${isNow && move ? "wave" : ""}>${isNow ? flood(state) : move && flood(move.before)}</g>${isNow ? gains(context) : nothing}`,
      isNow ? "now" : "",
    );
  });
  return html`
    ${layer(dealt(setup, artworks))} ${floods} ${probes}
    ${spokenRows(setup, state, messages, settings.palette)}
  `;
};
