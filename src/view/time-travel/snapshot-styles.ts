import { css } from "lit";

/** The snapshot's tree. */
export const snapshotStyles = css`
  .tree {
    flex: auto;
  }
  .node {
    justify-content: start;
    width: 100%;
    min-height: 28px;
    padding: 0 8px 0 0;
    border: 0;
    border-radius: 0;
    background: none;
    font: inherit;
  }
  .well .node:focus-visible {
    outline-offset: -2px;
  }
  .key {
    flex: none;
  }
  .leaf .values {
    white-space: normal;
  }
  .tree ul ul {
    margin-inline-start: 12px;
    border-inline-start: 1px solid var(--line);
  }
  .changed .key {
    color: var(--text);
    font-weight: 700;
  }
  del {
    color: var(--muted);
  }
  ins:not(:empty) {
    padding: 1px 4px;
    border-radius: 4px;
    background: color-mix(in srgb, var(--score) 20%, var(--background));
    text-decoration: none;
  }
`;
