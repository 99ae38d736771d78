import { css } from "lit";

const panel = css`
  .panel {
    --panel: var(--snake-pit-panel, #000);
    position: relative;
    border-radius: calc(var(--radius) * 0.5);
    background: var(--panel);
    color: var(--snake-pit-text, #fff);
  }
  .board {
    justify-items: center;
    padding: min(10px, 1.8cqi);
    user-select: none;
  }
  canvas {
    /* Its size comes from the layout alone, never from the pixels that it holds. */
    contain: size;
  }
  i {
    position: absolute;
    transition: color 1ms;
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
    color: var(--snake-pit-head, #a8c8ff);
  }
  [data-ink="apple"] {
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
  .end {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    gap: 3cqi;
    padding: 4cqi;
    border-radius: inherit;
    background: color-mix(in srgb, var(--panel) 62%, transparent);
    text-align: center;
    pointer-events: none;
  }
  .outcome {
    font-size: clamp(1rem, 4.4cqi, 1.6rem);
    font-weight: 650;
  }
  .outcome :first-child {
    font-size: 1.9em;
    font-weight: 800;
  }
  .races {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
    color: var(--text);
    pointer-events: auto;
  }
  .banner {
    position: absolute;
    inset: auto 0 9%;
    width: fit-content;
    max-width: 86%;
    margin: auto;
    padding: 6px 16px;
    border: 1px solid;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--panel) 85%, transparent);
    font-weight: 600;
    text-align: center;
    pointer-events: none;
  }
  .banner.high {
    inset: 9% 0 auto;
  }
`;

const layout = css`
  /* At this width a block of the classic field is 10 px. */
  :host {
    max-width: 570px;
  }
  .top,
  .controls {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
  }
  .top {
    flex-wrap: wrap;
    row-gap: 2px;
  }
  .stats {
    gap: 4.5cqi;
    padding-inline: 4px;
  }
  .stats div:not(:last-child) {
    flex: none;
  }
  .lead {
    /* Whatever its text, so that the field does not move as the lead changes. */
    flex: 1 1 10em;
    font-size: 0.9em;
    font-weight: 600;
    text-align: end;
  }
  .main {
    flex: 1;
    align-self: stretch;
    padding: 4px;
  }
  .pad {
    display: grid;
    flex: none;
    grid-template: "left up down right" 38px / 1fr 1fr 1fr 1fr;
    width: min(178px, 56%);
    gap: 6px;
    direction: ltr;
  }
  .pad button {
    padding: 0;
    touch-action: none;
  }
  .pad svg {
    width: 18px;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.6;
    rotate: var(--turn);
  }
  .up {
    grid-area: up;
    --turn: 0deg;
  }
  .right {
    grid-area: right;
    --turn: 90deg;
  }
  .down {
    grid-area: down;
    --turn: 180deg;
  }
  .left {
    grid-area: left;
    --turn: 270deg;
  }
  @media (any-pointer: coarse) {
    .pad {
      grid-template: "left up right" 52px "left down right" 52px / 1fr 1fr 1fr;
      width: min(240px, 62%);
    }
  }
  /* On a phone held sideways, all of the field stays in sight, with the rest beside it. */
  @media (height < 480px) and (width > 560px) {
    :host {
      max-width: 760px;
    }
    @container (width > 520px) {
      [part="frame"] {
        grid-template-columns: min(100svh - 30px, 56%) 1fr;
      }
      .panel {
        grid-area: 1 / 1 / 6;
        align-self: start;
      }
    }
  }
`;

export const styles = [panel, layout];
