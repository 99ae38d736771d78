import { css } from "lit";

/** What lies on a board, and how it takes a finger: a canvas or a renderer, the start screen, and buttons. */
export const boardStyles = css`
  [data-pointer] {
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  [data-takes-strokes],
  [data-holds-key] {
    touch-action: none;
  }
  [data-shaped] {
    container-type: size;
    place-items: center;
  }
  :where([data-layered]) > :not(slot) {
    grid-area: 1 / 1;
  }
  :where([data-shaped]) > [data-surface] {
    --unit: min(100cqw / var(--across), 100cqh / var(--down));
    width: calc(var(--unit) * var(--across));
    height: calc(var(--unit) * var(--down));
  }
  /* These paint nothing here. The end of their transition says that the theme has changed. */
  :where([data-surface]) {
    flood-color: var(--text);
    lighting-color: var(--background);
    stop-color: var(--accent);
    transition: 1ms;
    transition-property: flood-color, lighting-color, stop-color;
  }
  [data-surface] > div {
    height: 100%;
  }
  /* A view's button has its height from its padding, since a least height would beat the author's sizes. */
  :where([part="board"]) button {
    min-height: 0;
    padding-block: max(4px, var(--reach) / 2 - 1px - 0.5lh);
  }
  :where([part="board"] button:empty)::before {
    content: "\\200b" / "";
  }
  [part="board"] slot {
    position: absolute;
    z-index: 1;
    inset: 0;
    display: grid;
    place-content: center;
    pointer-events: none;
  }
  ::slotted([slot="start"]) {
    pointer-events: auto;
  }
  [part="cover"] {
    display: grid;
    place-content: center;
    place-self: stretch;
    padding: 3em 18%;
    border-radius: inherit;
    background: var(--raised);
    font-size: 1.4em;
    font-weight: 700;
    text-align: center;
  }
  /* A watcher has no use for a pad, whatever display its author gave it. In a panel, that is a
     button or a group of nothing but buttons. */
  [data-readonly] [data-holds-key],
  [data-readonly] > .panel :is(button, :has(> button):not(:has(> :not(button)))) {
    display: none !important;
  }
  [data-held] {
    display: grid;
    grid: minmax(44px, auto) / auto-flow 1fr;
    gap: 6px;
    direction: ltr;
  }
`;
