import { css } from "lit";

/** The frame of every game. */
export const gameStyles = css`
  :host {
    display: flex;
    flex-direction: column;
  }
  [part="frame"] {
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-height: 0;
    overflow-x: clip;
  }
  [part="frame"] > * {
    flex: none;
  }
  /* While the board has the focus, the card's border is its ring. */
  [part="frame"]:has(> [part="board"]:focus) {
    border-color: var(--accent);
    outline: 1px solid var(--accent);
  }
  [part="frame"] [part="board"] {
    position: relative;
    display: grid;
    min-height: 0;
    border-radius: calc(var(--radius) * 0.5);
    outline: 0;
  }
  [part="title"] {
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .top,
  .actions,
  [part="toolbar"],
  [part="stats"] {
    display: flex;
    gap: 6px;
  }
  .top {
    align-items: center;
    justify-content: space-between;
  }
  .top:not(:has(dt, p, [part="advice"])),
  .panel:not(:has(*)) {
    display: none;
  }
  [part="banner"] {
    color: var(--accent);
    font-size: 1.2em;
    font-weight: 800;
  }
  .count[part] {
    font-size: 2.4em;
    line-height: 1;
  }
  [part="advice"] {
    display: grid;
    align-content: center;
    min-height: 2.4em;
  }
  .par {
    font-weight: 700;
  }
  .top > div {
    flex: 1;
    font-size: 0.87em;
    line-height: 1.2;
    text-align: end;
  }
  [part="stats"] {
    flex: none;
    column-gap: 1em;
    max-width: 70%;
    margin: 0;
  }
  dt,
  small,
  kbd,
  [part="notice"] {
    color: var(--muted);
  }
  dt,
  small,
  kbd {
    font: inherit;
    font-size: 0.8em;
  }
  dd {
    margin: 0;
    font-size: 1.4em;
    font-weight: 700;
    line-height: 1.1;
    white-space: nowrap;
  }
  .actions,
  [part="toolbar"] {
    flex-wrap: wrap;
  }
  .actions:not(:has(button)) {
    display: contents;
  }
  [part="toolbar"]:not(:has(button)) {
    display: none;
  }
  [part="toolbar"],
  .actions button {
    flex: auto;
  }
  .actions .main {
    flex: 3 1 5em;
  }
  .main kbd,
  [aria-pressed] kbd {
    color: inherit;
  }
  /* Keys work only while the game has the focus. */
  :host(:not(:focus-within)) kbd {
    visibility: hidden;
  }
  [popover] {
    inset: 0 auto auto 0;
    width: min(22em, 100vw);
    /* WebKit stretches a grid of the default height, fit-content, to fill the window. */
    height: auto;
    max-height: 100dvh;
    margin: 0;
    padding: 6px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--background);
    color: inherit;
    box-shadow: 0 8px 30px #0005;
  }
  :popover-open,
  [popover] div {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: 1fr 1fr;
    gap: 4px;
  }
  [popover] small {
    grid-column: 1 / -1;
  }
  [popover] button {
    justify-content: space-between;
    line-height: 1.1;
    text-align: start;
  }
  [part="notice"] {
    min-height: 1.35em;
    margin-block: -4px;
    font-size: 0.9em;
  }
  [part="levels"] {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 6px;
  }
  /* As small as a line of text, so that the board does not move, but with a finger's reach. */
  [part="notice"] button {
    min-height: 0;
    margin-block: -6px;
    padding: 6px 4px;
    border: 0;
    background: none;
    color: var(--accent);
    text-decoration: underline;
  }
  .result,
  [part="outcome"] {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0 0.6em;
  }
  .result {
    align-content: center;
    min-height: 44px;
    border-radius: calc(var(--radius) * 0.55);
    background: var(--raised);
    line-height: 1.15;
  }
  [data-won] {
    background: color-mix(in srgb, gold 24%, var(--background));
  }
  [part="outcome"] p:is(:nth-last-child(2), :only-child) {
    font-size: 1.25em;
    font-weight: 800;
  }
  [part="stars"] i {
    display: inline-block;
    color: light-dark(#a16207, gold);
    font: 1.3em/1 serif;
  }
  [data-cheers],
  [data-cheers] i {
    animation: pop 600ms cubic-bezier(0.3, 1.6, 0.5, 1) backwards;
  }
  [data-cheers] i + i {
    animation-delay: 200ms;
  }
  [data-cheers] i + i + i {
    animation-delay: 400ms;
  }
  @keyframes pop {
    from {
      opacity: 1;
      scale: 0.3;
    }
  }
  @media (pointer: coarse) {
    kbd {
      display: none;
    }
  }
`;
