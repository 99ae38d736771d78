import { css } from "lit";

/** The panel that says what new rules have changed, and its marks on the scrubber and the branches. */
export const revisionStyles = css`
  .revision {
    display: grid;
    gap: 6px;
    padding: 8px 10px;
    border-radius: calc(var(--radius) * 0.5);
    background: var(--tint);
  }
  .finding {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
  }
  .finding p {
    overflow-wrap: anywhere;
  }
  .finding button {
    flex: none;
  }
  .sides {
    max-height: 150px;
    overflow: auto;
    border-radius: calc(var(--radius) * 0.4);
    background: var(--background);
    direction: ltr;
    scrollbar-width: thin;
  }
  .sides table {
    width: 100%;
    border-spacing: 8px 4px;
    table-layout: fixed;
    overflow-wrap: anywhere;
  }
  .sides th {
    font-weight: 600;
    text-align: start;
  }
  .sides thead {
    color: var(--muted);
    font-size: 0.85em;
  }
  .sides tbody {
    font: var(--mono);
  }
  .sides del {
    text-decoration: none;
  }
  .scrubber .differs,
  .scrubber .breaks {
    fill: var(--text);
    stroke: var(--text);
  }
  .scrubber .breaks {
    fill: var(--error);
    stroke: var(--error);
  }
  .branch small + small {
    white-space: nowrap;
  }
  .branch .error {
    color: var(--error);
  }
  .branch .differs {
    color: var(--text);
    font-weight: 600;
  }
`;
