import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { chosenMove, sizeOf } from "../../core/colour-me/model.js";
import { floodColour, gainOf, type State } from "../../core/colour-me/rules.js";
import type { Setup } from "../../core/colour-me/setup.js";
import { artwork, colourName, pick, type ColourMeProps } from "./props.js";
import { cellsOf, shapeOf, SYMBOLS, symbolsOf } from "./shapes.js";

// A cell outside the flood never changes, so the deal is drawn once, and only the flood over it again.

const dealt = ({ model }: ColourMeProps, setup: Setup): unknown =>
  Array.from({ length: setup.colours }, (_, colour) => {
    const cells = cellsOf(setup, colour);
    const { area } = shapeOf(setup, cells);
    const art = model.artwork[colour];
    return svg`
      <g data-colour=${colour}>
        <pattern id="symbol-${colour}" width="1" height="1" patternUnits="userSpaceOnUse">
          ${art ? artwork(art) : svg`<path class="symbol" d="M.5 .5${SYMBOLS[colour]}" />`}
        </pattern>
        <path class="cells" d=${area} />
        ${art ? svg`<path d=${area} fill="url(#symbol-${colour})" />` : svg`<path class="symbol" d=${symbolsOf(setup, cells, colour)} />`}
      </g>`;
  });

/** A position is drawn twice: when it is reached, and under the wave of the next. */
const floods = new WeakMap<State, TemplateResult>();

const flood = (state: State): TemplateResult => {
  const known = floods.get(state);
  if (known) return known;
  const { area, edge } = shapeOf(state.position, state.flood);
  const colour = floodColour(state);
  const drawn = svg`
    <g data-colour=${colour}><path class="cells" d=${area} /><path d=${area} fill="url(#symbol-${colour})" opacity=".4" /></g>
    <path class="halo" d=${edge} /><path class="edge" d=${edge} />`;
  floods.set(state, drawn);
  return drawn;
};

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

const spokenRows = ({ model, say }: ColourMeProps, state: State): TemplateResult => {
  const { rows, cols, colours, cells } = state.position;
  const names = Array.from({ length: colours }, (_, colour) => colourName(model, say, colour));
  const spoken = Array.from(cells, (digit) => names[Number(digit)] ?? "");
  const flooded = say.inFlood(spoken[0] ?? "");
  for (const cell of state.flood) spoken[cell] = flooded;
  return html`
    <ol class="spoken">
      ${Array.from({ length: rows }, (_, row) => html`<li .textContent=${say.row(row + 1, spoken.slice(row * cols, (row + 1) * cols))}></li>`)}
    </ol>
  `;
};

export const view = ({ state }: { readonly state: State }): TemplateResult => flood(state);

export const board = (props: ColourMeProps, shown: unknown): TemplateResult => {
  const { model, say, act } = props;
  const { playthrough, move, attributes } = model.shared;
  const { rows, cols } = sizeOf(model);
  const pickAt = ({ target }: Event): void => {
    const colour =
      target instanceof Element && target.closest("[data-colour]")?.getAttribute("data-colour");
    if (colour) act(pick(Number(colour)));
  };
  const layer = (content: unknown): TemplateResult =>
    html`<svg viewBox="0 0 ${cols} ${rows}" aria-hidden="true" @click=${pickAt}>${content}</svg>`;
  const { state, timeline } = playthrough ?? {};
  return html`
    <div
      part="board"
      role="group"
      aria-label=${say.board}
      tabindex="0"
      .style=${`aspect-ratio: ${Math.max(cols / rows, 1)}`}
    >
      ${layer(guard([timeline?.setup, model.artwork], () => timeline && dealt(props, timeline.setup)))}
      ${layer(
        state &&
          svg`${move ? flood(move.before) : nothing}${keyed(move, svg`<g class=${move ? "wave" : ""}>${shown}</g>`)}
            <circle class="start" cx=".5" cy=".5" r=".24" />${gains(props, state)}`,
      )}
      ${state ? guard([state, say, attributes], () => spokenRows(props, state)) : nothing}
    </div>
  `;
};
