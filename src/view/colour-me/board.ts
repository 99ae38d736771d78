import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { mayBeMidGame } from "../../core/colour-me/classic-save.js";
import type { ColourMe } from "../../core/colour-me/game.js";
import { sizeOf } from "../../core/colour-me/model.js";
import { snapshot, type State } from "../../core/colour-me/rules.js";
import type { Playthrough } from "../../core/log/playthrough.js";
import type { ColourMeMessages } from "./messages.js";
import { colourName, pick, type ColourMeProps } from "./props.js";
import { shapesOf, type Layer } from "./shapes.js";

const layer = ({ colour, cells, symbols }: Layer): TemplateResult => svg`
  <g data-colour=${colour}><path class="cells" d=${cells} /><path class="symbol" d=${symbols} /></g>
`;

const picture = (state: State): TemplateResult => {
  const { layers, flood, edge } = shapesOf(state);
  return svg`
    ${layers.map(layer)}
    <g class="flood">${layer(flood)}</g>
    <path class="halo" d=${edge} />
    <path class="edge" d=${edge} />
    <circle class="start" cx=".5" cy=".5" r=".33" />
  `;
};

const spokenRows = ({ model, say }: ColourMeProps, { position, flood }: State): TemplateResult => {
  const { rows, cols, cells } = position;
  const flooded = new Set(flood);
  const spokenCell = (cell: number): string => {
    const name = colourName(model, say, Number(cells[cell]));
    return flooded.has(cell) ? say.inFlood(name) : name;
  };
  const spokenRow = (row: number): string =>
    say.row(
      row + 1,
      Array.from({ length: cols }, (_, col) => spokenCell(row * cols + col)),
    );
  return html`
    <ol class="spoken">
      ${Array.from({ length: rows }, (_, row) => html`<li>${spokenRow(row)}</li>`)}
    </ol>
  `;
};

/** The headline and the detail of a finished game. */
export const outcomeOf = (
  say: ColourMeMessages,
  { state, timeline, seed }: Playthrough<ColourMe>,
): readonly string[] => {
  const { status, turnsRemaining, connected, cells } = snapshot(state);
  if (status === "playing") return [];
  if (status === "lost") return [say.lost, say.lostDetail(cells.length - connected)];
  const turnsUsed = timeline.setup.turns - turnsRemaining;
  const isCountKnown = turnsUsed > 0 && (seed !== undefined || !mayBeMidGame(timeline.setup));
  return [say.won, isCountKnown ? say.wonDetail(turnsUsed) : say.wonToSpare(turnsRemaining)];
};

export const view = ({ state }: { readonly state: State }): unknown =>
  guard([state], () => picture(state));

export const board = (props: ColourMeProps, shown: unknown): TemplateResult => {
  const { model, say, act } = props;
  const { playthrough } = model.shared;
  const { rows, cols } = sizeOf(model);
  const outcome = playthrough ? outcomeOf(say, playthrough) : [];
  const pickAt = ({ target }: Event): void => {
    const colour = target instanceof Element && target.closest("g")?.dataset.colour;
    if (colour) act(pick(Number(colour)));
  };
  return html`
    <div class="board" part="board" role="group" aria-label=${say.board} tabindex="0">
      <svg
        viewBox="0 0 ${cols} ${rows}"
        aria-hidden="true"
        .style=${`aspect-ratio: ${Math.max(cols / rows, 1)}`}
        @click=${pickAt}
      >
        ${shown}
      </svg>
      ${playthrough ? spokenRows(props, playthrough.state) : nothing}
      ${
        outcome.length > 0
          ? html`<div class="outcome" part="outcome">
              ${outcome.map((text) => html`<p>${text}</p>`)}
            </div>`
          : nothing
      }
    </div>
  `;
};
