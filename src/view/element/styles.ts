import { css } from "lit";

/** Colours and buttons for every element. `light-dark()` follows the host page's `color-scheme`. */
export const theme = css`
  :host {
    display: block;
    box-sizing: border-box;
    width: 100%;
    container-type: inline-size;
    /* A container has no width of its own to give a parent that shrinks to fit. */
    contain-intrinsic-inline-size: 260px;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
    min-width: 0;
  }
  p {
    margin: 0;
  }
  [part="frame"] {
    --background: var(--arcade-background, light-dark(#fff, #1a1c23));
    --text: var(--arcade-text, light-dark(#1a1c23, #eef0f6));
    --accent: var(--arcade-accent, light-dark(#4338ca, #a5b4fc));
    --on-accent: var(--arcade-on-accent, light-dark(#fff, #14142b));
    --error: var(--arcade-error, light-dark(#b3261e, #ffb4ab));
    --radius: var(--arcade-radius, 16px);
    --muted: color-mix(in srgb, var(--text) 74%, var(--background));
    --line: color-mix(in srgb, var(--text) 16%, var(--background));
    --raised: color-mix(in srgb, var(--text) 6%, var(--background));
    position: relative;
    display: grid;
    gap: 10px;
    padding: min(14px, 2.6cqi);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline: 0;
    background: var(--background);
    color: var(--text);
    font: 400 0.9375rem/1.35 var(--arcade-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    letter-spacing: normal;
    word-spacing: normal;
    text-align: start;
    text-indent: 0;
    text-transform: none;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  [part="frame"]:focus-within {
    border-color: var(--accent);
  }
  :not([part="frame"]):focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 7px;
    min-height: 36px;
    padding: 4px 11px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.55);
    background: var(--raised);
    color: inherit;
    font: inherit;
    font-weight: 550;
    cursor: pointer;
    touch-action: manipulation;
    user-select: none;
  }
  button:hover {
    border-color: var(--muted);
  }
  button[aria-disabled="true"] {
    opacity: 0.5;
    cursor: default;
  }
  button.main,
  button[aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  [part="error"] {
    color: var(--error);
    font-weight: 600;
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    margin: 0;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media (pointer: coarse) {
    button {
      min-height: 44px;
    }
  }
  @media (forced-colors: active) {
    button[aria-pressed="true"] {
      border: 3px double;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
    }
  }
`;

/** The frame of every game. It goes by parts, so that a game's own class names are free. */
export const gameStyles = css`
  [part="title"] {
    overflow: hidden;
    font-size: 1.15em;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [part="toolbar"] {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  [part="toolbar"]:not(:has(button)) {
    display: none;
  }
  [part="toolbar"] button {
    flex: auto;
    gap: 5px;
    max-width: 50%;
    padding-inline: 7px;
    font-size: 0.9em;
  }
  kbd {
    color: var(--muted);
    font: inherit;
    font-size: 0.75em;
  }
  @media (pointer: coarse) {
    kbd {
      display: none;
    }
  }
  [part="notice"] {
    min-height: 1.35em;
    margin-block: -5px;
    color: var(--muted);
  }
  /* As small as a line of text, so that the board does not move, but with a finger's reach. */
  [part="notice"] button {
    position: relative;
    min-height: 0;
    padding: 0 4px;
    border: 0;
    background: none;
    color: var(--accent);
    text-decoration: underline;
  }
  [part="notice"] button::after {
    content: "";
    position: absolute;
    inset: -5px 0;
  }
  [part="board"] {
    position: relative;
    display: grid;
    border-radius: calc(var(--radius) * 0.5);
  }
  [data-takes-swipes] {
    touch-action: none;
  }
  [part="stats"] {
    display: flex;
    margin: 0;
  }
  :where([part="stats"]) dt {
    color: var(--muted);
    font-size: 0.85em;
  }
  :where([part="stats"]) dd {
    margin: 0;
    font-size: 1.5em;
    font-weight: 700;
    line-height: 1.15;
  }
  /* A sign of work that shows only once the work has taken a while. */
  .working {
    animation: appear 0s 250ms backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;
