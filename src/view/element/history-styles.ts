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
  [part="history"] [aria-current] {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 2px 12px;
    width: 100%;
    padding: 8px 12px;
    font-weight: 400;
    text-align: start;
  }
  [part="history"] [aria-current] > :nth-child(even) {
    text-align: end;
  }
  [part="history"] [aria-current] > :first-child {
    font-weight: 700;
  }
  [part="history"] [aria-current] > :nth-child(n + 3) {
    font-size: 0.85em;
  }
  [part="history"] [aria-current="true"] {
    border-color: var(--accent);
  }
`;
