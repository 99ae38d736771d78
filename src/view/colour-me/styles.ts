import { css } from "lit";
import { palettes } from "./palettes.js";

const board = css`
  .board svg {
    width: 100%;
    overflow: visible;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  .board svg:not(:has(g)) {
    background: var(--raised);
  }
  .cells {
    fill: var(--colour);
    shape-rendering: crispEdges;
  }
  .flood .symbol {
    opacity: 0.25;
  }
  @media (prefers-reduced-motion: no-preference) {
    .flood .cells {
      transition: fill 160ms;
    }
  }
  .halo,
  .edge,
  .start {
    fill: none;
    stroke: var(--colour-me-edge, #14151a);
    stroke-linecap: square;
    stroke-width: 2.5px;
    vector-effect: non-scaling-stroke;
    pointer-events: none;
  }
  .halo {
    stroke: var(--colour-me-halo, #fff);
    stroke-width: 5.5px;
  }
  .start {
    fill: var(--colour-me-halo, #fff);
    r: 0.24px;
  }
  .outcome {
    position: absolute;
    place-self: center;
    max-width: 90%;
    padding: 14px 24px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--background);
    box-shadow: 0 8px 32px #0006;
    text-align: center;
    animation: appear 250ms;
  }
  .outcome :first-child {
    font-size: 1.8em;
    font-weight: 800;
  }
`;

const layout = css`
  :host {
    max-width: 640px;
  }
  .game {
    display: grid;
    gap: 12px 18px;
  }
  .colours {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .colours button {
    flex: 1 0 34px;
    gap: 3px;
    height: 44px;
    padding: 0;
    border-color: #0003;
    background: var(--colour);
  }
  /* Dimming would make it look like another colour. */
  .colours button[aria-disabled="true"] {
    opacity: 1;
    box-shadow: inset 0 0 0 6px var(--background);
  }
  .colours svg {
    width: 18px;
  }
  .colours kbd {
    color: var(--ink);
  }
  .colours .hinted {
    box-shadow:
      0 0 0 2px var(--background),
      0 0 0 5px var(--text);
  }
  .side {
    display: grid;
    align-content: start;
    gap: 6px;
  }
  .stats div {
    flex: 1;
  }
  small {
    color: var(--muted);
    font-size: 0.9375rem;
    font-weight: 400;
  }
  .advice {
    min-height: 2.7em;
  }
  .advice p {
    display: inline;
  }
  .par {
    margin-inline-end: 0.4em;
    font-weight: 700;
  }
  .review {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .review p {
    width: 100%;
  }
  .review button {
    gap: 4px;
    min-height: 30px;
    padding: 0 6px;
    font-size: 0.85em;
  }
  .costly {
    border-color: var(--error);
  }
  .costly b {
    color: var(--error);
  }
  [aria-current="true"] {
    border-width: 2px;
    border-color: var(--accent);
  }
  .chip {
    display: grid;
    width: 18px;
    height: 18px;
    padding: 3px;
    border-radius: 4px;
    background: var(--colour);
  }
  @container (min-width: 500px) {
    .game {
      /* The board shrinks to fit a short window, as on a phone held sideways. */
      grid-template-columns: minmax(0, max(250px, 100svh - 90px)) minmax(140px, 1fr);
    }
    .side {
      grid-area: 1 / 2 / 3;
      gap: 16px;
    }
    .stats {
      flex-direction: column;
      gap: 16px;
    }
    dd {
      font-size: 2.2em;
    }
    .advice p {
      display: block;
    }
    .par {
      font-size: 1.2em;
    }
  }
`;

export const styles = [palettes, board, layout];
