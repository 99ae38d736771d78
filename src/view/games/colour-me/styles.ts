import { css } from "../../kit.js";
import { palettes } from "./palettes.js";

const board = css`
  [part="board"] > svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
    /* A layer each, so that the wave does not paint the whole deal again on every frame. */
    will-change: transform;
  }
  [part="board"] > svg + svg {
    pointer-events: none;
  }
  [part="board"] {
    isolation: isolate;
  }

  .now {
    z-index: 1;
  }
  .cells {
    fill: var(--colour);
    shape-rendering: crispEdges;
  }
  .wave {
    animation: wave 420ms ease-out;
  }
  @keyframes wave {
    from {
      clip-path: circle(0% at 0 0);
    }
    to {
      clip-path: circle(142% at 0 0);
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
  }
  .halo {
    stroke: var(--colour-me-halo, #fff);
    stroke-width: 5.5px;
  }
  .start {
    fill: var(--colour-me-halo, #fff);
  }
  .veil {
    fill: var(--background);
    opacity: 0.6;
  }
  .played {
    stroke-dasharray: 2 6;
  }
  /* Hidden words are laid out only near the window, and 10,000 would take longer than a move. */
  li {
    content-visibility: auto;
    margin-top: 200vh;
  }
`;

const layout = css`
  :host {
    max-width: var(--widest, 640px);
  }
  ::slotted([slot="start"]) {
    margin-bottom: 8px;
  }
  [part="colours"] {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  [part="colour"] {
    flex: 1 0 34px;
    gap: 3px;
    height: 44px;
    padding: 0;
    border-color: #0003;
    background: var(--colour);
    position: relative;
    isolation: isolate;
  }
  [part="colour"]:hover {
    border-color: var(--muted);
  }
  [part="colour"]::before {
    content: "";
    position: absolute;
    z-index: -1;
    inset: 0;
    border-radius: inherit;
    background: inherit;
  }
  [part="colour"][aria-disabled="true"]::before {
    inset: 6px;
    border-radius: 2px;
  }
  /* Dimming would make it look like another colour. */
  button[part="colour"][aria-disabled="true"] {
    opacity: 1;
    box-shadow: inset 0 0 0 6px var(--background);
  }
  [part="colour"] svg {
    width: 26px;
  }
  [part="colour"] kbd {
    color: var(--ink);
  }
  [part="colour"][aria-disabled="true"] kbd {
    visibility: hidden;
  }
  .hinted {
    box-shadow:
      0 0 0 2px var(--background),
      0 0 0 5px var(--text);
  }
  dd small {
    font-size: 0.6em;
    font-weight: 400;
  }
  /* These hold their places while the first board is on its way, and as the advice changes. */
  .top > div {
    display: grid;
    align-content: center;
    min-height: 3.6em;
  }
  .top [part="advice"] {
    min-height: 0;
  }
  [part="frame"] > .panel {
    display: block;
    min-height: 44px;
  }
  .chart {
    display: flex;
    direction: ltr;
    touch-action: pan-y;
  }
  .chart button {
    --bar: var(--muted);
    flex: 1;
    height: 44px;
    padding: 0;
    border: 0;
    border-bottom: 7px solid var(--colour);
    border-radius: 0;
    background: linear-gradient(var(--bar) 0 0) no-repeat bottom / 72% calc(2px + var(--lost) * 88%)
      var(--raised);
    touch-action: pan-y;
  }
  .chart .best {
    --bar: color-mix(in srgb, var(--text) 30%, var(--background));
  }
  .chart .costly {
    --bar: var(--error);
  }
  .chart .unproven {
    --bar: transparent;
  }
  .chart [aria-current="true"] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  [part="review"] p {
    min-height: 2.6em;
    font-size: 0.85em;
    line-height: 1.3;
  }
`;

export const styles = [palettes, board, layout];
