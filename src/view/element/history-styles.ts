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
  [part="history"] > div {
    position: sticky;
    top: 0;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding-block: 12px;
    background: inherit;
  }
  [part="history"] > div > b {
    font-size: 1.15em;
  }
  [part="history"] ul {
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  [part="history"] li button {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 2px 12px;
    width: 100%;
    padding: 8px 12px;
    font-weight: 400;
    text-align: start;
  }
  [part="history"] li button > :nth-child(even) {
    text-align: end;
  }
  [part="history"] [aria-current="true"] {
    border-color: var(--accent);
  }
`;
