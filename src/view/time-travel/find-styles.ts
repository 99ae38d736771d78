import { css } from "lit";

/** The condition to search for or to pause on. */
export const findStyles = css`
  .find {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  .check {
    display: flex;
    align-items: center;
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
