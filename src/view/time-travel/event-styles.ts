import { css } from "lit";
import { ROW_PX } from "./list.js";

/** The event list and its editor. */
export const eventStyles = css`
  .row {
    height: ${ROW_PX}px;
    cursor: pointer;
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
`;
