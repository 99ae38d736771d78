import { css } from "lit";
import { LIST_ROWS, ROW_PX } from "./list.js";

/** The grid of panes, and what more than one of them uses. */
export const paneStyles = css`
  .panes {
    display: grid;
    gap: 14px;
  }
  @container (width >= 520px) {
    .panes {
      grid-template-columns: 1fr 1fr;
    }
  }
  .pane,
  .editor {
    display: flex;
    flex-direction: column;
    gap: 6px;
  }
  .caption,
  .editor label {
    color: var(--muted);
    font-size: 0.85em;
    font-weight: 650;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .well {
    position: relative;
    height: ${LIST_ROWS * ROW_PX + 2}px;
    contain: strict;
    overflow: hidden auto;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.5);
    font: var(--mono);
    direction: ltr;
    scrollbar-width: thin;
    overflow-anchor: none;
  }
  .row,
  .node {
    display: flex;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
  }
  .row:hover,
  button.node:hover {
    background: var(--raised);
  }
  .row[aria-selected="true"],
  .branch[aria-current="true"] {
    background: var(--tint);
    box-shadow: inset 3px 0 var(--accent);
  }
  @media (forced-colors: active) {
    .row[aria-selected="true"],
    .branch[aria-current="true"] {
      border: 3px double Highlight;
    }
  }
  .future,
  .aside,
  .number,
  .key {
    color: var(--muted);
  }
  .lead {
    display: grid;
    flex: none;
    place-items: center end;
    align-self: stretch;
    width: 20px;
    margin-inline-end: -4px;
    color: var(--muted);
  }
  [aria-expanded="true"] > .lead .icon {
    rotate: 90deg;
  }
  .what,
  .values {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .times {
    flex: none;
    padding: 0 6px;
    border-radius: 9px;
    background: color-mix(in srgb, var(--text) 9%, transparent);
    font-size: 0.9em;
  }
`;
