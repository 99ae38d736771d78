import { css } from "lit";

export const historyStyles = css`
  [part="history"] {
    box-sizing: border-box;
    width: min(26em, 100vw - 16px);
    max-width: none;
    max-height: min(36em, 100dvh - 16px);
    padding: 0 12px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--background);
    color: inherit;
    overscroll-behavior: contain;
    scroll-padding-top: 68px;
  }
  [part="history"]::backdrop {
    background: #0008;
  }
  [part="history"] > :first-child {
    position: sticky;
    top: 0;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding-block: 12px;
    background: inherit;
  }
  [part="history"] > div > span {
    font-size: 1.15em;
    font-weight: 700;
  }
  [part="history"] [role="list"] {
    display: grid;
    gap: 6px;
  }
  [part="history"] > p {
    margin-bottom: 10px;
  }
  [part="history"] [role="listitem"] {
    display: flex;
    gap: 4px;
  }
  [part="history"] [aria-current] {
    flex: 1;
    justify-content: start;
    gap: 10px;
    padding: 6px;
    font-weight: 400;
    text-align: start;
  }
  [part="history"] [aria-current="true"] {
    border-color: var(--accent);
  }
  [data-picture] {
    position: relative;
    flex: none;
    width: 76px;
    height: 76px;
    overflow: hidden;
    border-radius: 6px;
  }
  [data-picture]:empty {
    background: var(--line);
  }
  [data-text] {
    display: grid;
    font-size: 0.85em;
    line-height: 1.25;
    overflow-wrap: break-word;
  }
  [data-text] > :nth-child(n + 3) {
    color: var(--muted);
  }
  [data-result] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 6px;
    font-size: 1.15em;
    font-weight: 700;
  }
  [data-mark] {
    padding: 0 6px;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.75em;
  }
  [part="history"] [data-delete] {
    flex: none;
    width: var(--reach);
    padding: 0;
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
  [part="history"] [data-delete="confirm"] {
    width: 5.5em;
    padding: 0 4px;
    font-size: 0.9em;
    border-color: var(--error);
    color: var(--error);
    line-height: 1.1;
  }
  /* The game's own rules for its pictures must not reach this icon. */
  [data-delete] svg {
    all: unset;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  [data-delete] path {
    fill: inherit;
    stroke: inherit;
    stroke-width: inherit;
  }
  [data-more] {
    width: 100%;
    margin-top: 6px;
  }
`;
