import { css } from "../../kit.js";

const field = css`
  [part="board"] {
    --panel: var(--snake-pit-panel, #000);

    isolation: isolate;
    padding: min(10px, 1.8cqi);
    background: var(--panel);
    color: var(--snake-pit-text, #fff);
    -webkit-user-select: none;
    user-select: none;
  }
  .field {
    --cell: min(100cqw / var(--across), 100cqh / var(--down));
    --rule: color-mix(in srgb, currentColor 11%, transparent);
    position: relative;
    width: calc(var(--cell) * var(--across));
    height: calc(var(--cell) * var(--down));
  }
  canvas,
  .field b {
    z-index: 1;
  }
  .field::before {
    content: "";
    position: absolute;
    inset: 0;
    margin: calc(var(--cell) * var(--wall));
    background: conic-gradient(at 1px 1px, var(--rule) 25%, #0000 0 50%, var(--rule) 0) 0 0 /
      var(--cell) var(--cell);
  }
  .field b {
    position: absolute;
    top: calc(var(--cell) * (var(--wall) + var(--y) + 0.5));
    left: calc(var(--cell) * (var(--wall) + var(--x) + 0.5));
    padding: max(8px, var(--cell) * 0.7);
    border: 2px solid;
    border-radius: 50%;
    translate: -50% -50%;
  }
  .pop {
    opacity: 0;
    scale: 1.6;
    animation: pop 350ms ease-out;
  }
  .crash {
    outline: 2px solid var(--snake-pit-apple, #ff3030);
    animation: pop 250ms;
  }
  [data-ink] {
    position: absolute;
    visibility: hidden;
    width: 0;
    transition-duration: 1ms;
    transition-behavior: allow-discrete;
    forced-color-adjust: none;
  }
  [data-ink="panel"] {
    color: var(--panel);
  }
  [data-ink="wall"] {
    color: var(--snake-pit-wall, #ffe014);
  }
  /* Pure blue on black has a contrast of only 2.4 to 1. */
  [data-ink="snake"] {
    color: var(--snake-pit-snake, #3d7bff);
  }
  [data-ink="head"] {
    content: var(--snake-pit-head-art);
    color: var(--snake-pit-head, #a8c8ff);
  }
  [data-ink="apple"] {
    content: var(--snake-pit-apple-art);
    color: var(--snake-pit-apple, #ff3030);
  }
  [data-ink="leaf"] {
    color: var(--snake-pit-leaf, #5fd35f);
  }
  [data-ink="ghost"] {
    color: var(--snake-pit-ghost, #fff);
  }
  @media (forced-colors: active) {
    i[data-ink] {
      color: CanvasText;
    }
    i[data-ink="panel"] {
      color: Canvas;
    }
    i[data-ink="snake"] {
      color: LinkText;
    }
  }
`;

const layout = css`
  /* At this width a block of the classic field is 10 px. */
  :host {
    max-width: var(--widest, 570px);
  }
  /* What is said up here changes in play, and must not move the field. */
  [part="frame"] > .top {
    display: flex;
    height: 3em;
  }
  .top > div {
    height: 100%;
  }
  dd {
    min-width: 2.5em;
  }
  .panel:has(*) {
    display: grid;
    align-items: center;
    min-height: var(--pad, 44px);
  }
  [part="pad"] {
    display: grid;
    grid-template: "left up down right" / 1fr 1fr 1fr 1fr;
    gap: 6px;
    height: 100%;
    direction: ltr;
  }
  [part="pad"] button {
    touch-action: none;
  }
  svg {
    width: 18px;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-width: 1.6;
    rotate: calc(var(--turns) * 90deg);
  }
  @media (any-pointer: coarse) and ((height > 620px) or (width > 560px)) {
    .panel {
      --pad: 96px;
    }
    [part="pad"] {
      grid-template: "left up right" "left down right" / 1fr 1fr 1fr;
    }
  }
`;

export const styles = [field, layout];
