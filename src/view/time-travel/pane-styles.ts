import { css } from "lit";
import { VISIBLE_ROW_COUNT, ROW_HEIGHT_PX } from "./list.js";

/** The grid of panes and what they share, then each pane but the branches. */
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
    height: ${VISIBLE_ROW_COUNT * ROW_HEIGHT_PX + 2}px;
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
  .node,
  .check,
  .branches li {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .row,
  .node {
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
  .key,
  .lead,
  del {
    color: var(--muted);
  }
  .lead {
    display: grid;
    flex: none;
    place-items: center end;
    align-self: stretch;
    width: 20px;
    margin-inline-end: -4px;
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

  /* The event list and its editor. */
  .row {
    height: ${ROW_HEIGHT_PX}px;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }
  .future b {
    font-weight: 400;
  }
  .number {
    flex: none;
    min-width: 3ch;
    text-align: end;
  }
  .what {
    flex: auto;
    padding-inline-start: 4px;
  }
  .nested .what {
    padding-inline-start: 20px;
  }
  .row .mark:last-child {
    margin-inline-end: 10px;
  }
  .editor .error:empty {
    margin-top: -6px;
  }
  .skipped button {
    width: 100%;
    border-style: dashed;
    background: none;
    font-weight: 400;
  }

  .words {
    min-height: 1.35em;
    font-weight: 600;
  }

  /* The tree of the snapshot or the state. Negative margins keep its tabs as short as a caption. */
  .tabs {
    display: flex;
    margin: -6px;
  }
  .tabs button {
    min-height: 0;
    padding: 6px;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
  }
  .tabs [aria-current="true"] {
    color: var(--text);
    text-decoration: underline 2px var(--accent);
    text-underline-offset: 4px;
  }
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
  ins:not(:empty) {
    padding: 1px 4px;
    border-radius: 4px;
    background: color-mix(in srgb, var(--score) 20%, var(--background));
    text-decoration: none;
  }

  /* The condition to search for or to pause on. */
  .find {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  .check {
    gap: 8px;
    min-height: calc(var(--control) - 6px);
    accent-color: var(--accent);
  }
  .check input {
    flex: none;
    width: 16px;
    height: 16px;
    margin: 0;
  }
`;
