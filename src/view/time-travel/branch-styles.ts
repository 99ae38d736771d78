import { css } from "lit";

/** The list of branches. */
export const branchStyles = css`
  .branches {
    position: relative;
    display: grid;
    gap: 4px;
    max-height: 190px;
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .branches [part] {
    flex: none;
    padding-inline: 8px;
    font-size: 0.85em;
  }
  .branches [title] {
    width: var(--control);
    padding: 0;
  }
  .outcome {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
  }
  .outcome button {
    flex: none;
  }
  /* Where there is no room for both, the buttons go under the name, so that its words stay whole. */
  .branches li {
    flex-wrap: wrap;
    justify-content: end;
  }
  .branch {
    flex: 1 1 0;
    min-width: min-content;
    overflow-wrap: break-word;
    flex-direction: column;
    align-items: start;
    gap: 0;
    border-color: transparent;
    background: none;
    text-align: start;
  }
  .branch b {
    font-weight: 600;
  }
  .branch small {
    color: var(--muted);
    font-weight: 400;
  }
`;
