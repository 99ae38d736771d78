import { html, nothing, svg, type TemplateResult } from "lit";
import { chosenMove, sizeOf, type Model } from "../../core/colour-me/model.js";
import { floodColour, gainOf, type State } from "../../core/colour-me/rules.js";
import type { Setup } from "../../core/colour-me/setup.js";
import { sameFields } from "../../core/game/equality.js";
import type { ColourMeMessages } from "./messages.js";
import { artwork, pick, type ColourMeProps } from "./props.js";
import { dealtIn, shapeOf, SYMBOLS, symbolsOf } from "./shapes.js";

// A cell outside the flood never changes, so the deal is drawn once, and only the flood over it again.

/** What `draw` last gave for a key is given again, for as long as the other arguments are the same. */
const remembered = <Key extends object, Rest extends unknown[]>(
  draw: (key: Key, ...rest: Rest) => unknown,
): ((key: Key, ...rest: Rest) => unknown) => {
  const drawings = new WeakMap<Key, readonly [Rest, unknown]>();
  return (key, ...rest) => {
    if (!sameFields(drawings.get(key)?.[0], rest)) drawings.set(key, [rest, draw(key, ...rest)]);
    return drawings.get(key)?.[1];
  };
};

const dealt = remembered((setup: Setup, artworks: Model["artwork"]) =>
  Array.from({ length: setup.colours }, (_, colour) => {
    const area = dealtIn(setup, colour);
    const art = artworks[colour];
    return svg`
      <g data-colour=${colour}>
        <pattern id="symbol-${colour}" width="1" height="1" patternUnits="userSpaceOnUse">
          ${art ? artwork(art) : svg`<path class="symbol" d="M.5 .5${SYMBOLS[colour]}" />`}
        </pattern>
        <path class="cells" d=${area} />
        ${art ? svg`<path d=${area} fill="url(#symbol-${colour})" />` : svg`<path class="symbol" d=${symbolsOf(setup, colour)} />`}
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
const gains = ({ model }: ColourMeProps, state: State): unknown => {
  const move = chosenMove(model);
  if (!move) return nothing;
  const outline = (kind: string, colour: number): TemplateResult => {
    const { area, edge } = shapeOf(state.position, gainOf(state, colour));
    return svg`<path class="cells" data-colour=${colour} d=${area} /><path class="halo" d=${edge} /><path class="edge ${kind}" d=${edge} />`;
  };
  return svg`
    <rect class="veil" width=${state.position.cols} height=${state.position.rows} />
    ${outline("played", move.colour)}${move.verdict.is === "costly" ? outline("better", move.verdict.better) : nothing}`;
};

const spokenRows = remembered(
  (_: Setup, state: State, say: ColourMeMessages, palette: Model["settings"]["palette"]) => {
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

export const view = ({ state }: { readonly state: State }): unknown => flood(state);

export const board = (props: ColourMeProps, shown: unknown): TemplateResult => {
  const { model, say, act } = props;
  const { playthrough, move } = model.shared;
  const { rows, cols } = sizeOf(model);
  const pickAt = ({ target }: Event): void => {
    const colour =
      target instanceof Element && target.closest("[data-colour]")?.getAttribute("data-colour");
    if (colour) act(pick(Number(colour)));
  };
  const layer = (content: unknown, kind = ""): TemplateResult =>
    html`<svg class=${kind} viewBox="0 0 ${cols} ${rows}" aria-hidden="true" @click=${pickAt}>
      ${content}
    </svg>`;
  const { state, timeline, cursor = 0 } = playthrough ?? {};
  // Two layers take turns to be on top, so the last position stays drawn under the wave of the next.
  const floods = [0, 1].map((turn) => {
    const isNow = state && cursor % 2 === turn;
    return layer(
      svg`<g class=${isNow && move ? "wave" : ""}>${isNow ? shown : move && flood(move.before)}</g>${isNow ? gains(props, state) : nothing}`,
      isNow ? "now" : "",
    );
  });
  return html`
    <div
      part="board"
      class=${state ? "" : "empty"}
      role="group"
      aria-label=${say.board}
      tabindex="0"
      .style=${`aspect-ratio: ${Math.max(cols / rows, 1)}`}
    >
      ${layer(timeline && dealt(timeline.setup, model.artwork))} ${floods}
      ${playthrough && spokenRows(playthrough.timeline.setup, playthrough.state, say, model.settings.palette)}
    </div>
  `;
};
