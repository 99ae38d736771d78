import { css } from "lit";

/** The first seven of the default palette are Okabe and Ito's, which colour-blind eyes tell apart. */
const palettes = css`
  [data-colour="0"] {
    --colour: var(--colour-me-0, var(--classic-0, #56b4e9));
  }
  [data-colour="1"] {
    --colour: var(--colour-me-1, var(--classic-1, #009e73));
  }
  [data-colour="2"] {
    --colour: var(--colour-me-2, var(--classic-2, #f0e442));
  }
  [data-colour="3"] {
    --colour: var(--colour-me-3, var(--classic-3, #0072b2));
  }
  [data-colour="4"] {
    --colour: var(--colour-me-4, var(--classic-4, #d55e00));
  }
  [data-colour="5"] {
    --colour: var(--colour-me-5, var(--classic-5, #cc79a7));
  }
  [data-colour="6"] {
    --colour: var(--colour-me-6, var(--classic-6, #e69f00));
  }
  [data-colour="7"] {
    --colour: var(--colour-me-7, #3d4049);
  }
  [data-colour="8"] {
    --colour: var(--colour-me-8, #ececec);
  }
  [data-colour="9"] {
    --colour: var(--colour-me-9, var(--classic-9, #6a2c91));
  }
  [data-palette="classic"] {
    --classic-0: #e02020;
    --classic-1: #9120e0;
    --classic-2: #2020e0;
    --classic-3: #29dfe1;
    --classic-4: #b0e435;
    --classic-5: #ff8a00;
    --classic-6: #117a37;
    --classic-9: #ff9ecf;
  }
  [data-colour] {
    /* Black on a light colour and white on a dark one, whatever the host has chosen. */
    --ink: var(--colour-me-symbol, oklch(from var(--colour) clamp(0, (0.6 - l) * 999, 1) 0 0));
    forced-color-adjust: none;
  }
  .symbol {
    fill: var(--ink);
    opacity: 0.62;
  }
  [data-symbols="off"] .symbol {
    display: none;
  }
  @media (forced-colors: active) {
    .game .symbol {
      display: inline;
      opacity: 1;
    }
  }
`;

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
      grid-template-columns: 1fr 140px;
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
