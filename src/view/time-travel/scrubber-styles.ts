import { css } from "lit";

/** The scrubber, its marks and their legend. */
export const scrubberStyles = css`
  .scrubber {
    position: relative;
    display: grid;
    align-items: center;
    direction: ltr;
  }
  /* Inset by half the thumb, so that a mark lies under the thumb's middle. */
  .scrubber svg {
    position: absolute;
    left: 8px;
    width: calc(100% - 16px);
    height: 28px;
    overflow: visible;
  }
  .scrubber path {
    stroke-width: 2;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  .scrubber .track {
    stroke: color-mix(in srgb, var(--text) 22%, var(--background));
    stroke-width: 4;
  }
  .scrubber .past {
    stroke: var(--accent);
    stroke-width: 4;
  }
  .scrubber .drift {
    fill: var(--error);
    stroke: var(--error);
    opacity: 0.35;
  }
  .score {
    stroke: var(--score);
    color: var(--score);
  }
  .status {
    stroke: var(--status);
    color: var(--status);
  }
  [type="range"] {
    position: relative;
    width: 100%;
    height: var(--control);
    margin: 0;
    border-radius: 8px;
    background: none;
    appearance: none;
    cursor: pointer;
  }
  [type="range"]::-webkit-slider-thumb {
    width: 16px;
    height: 16px;
    border: 4px solid var(--accent);
    border-radius: 50%;
    background: var(--background);
    appearance: none;
  }
  [type="range"]::-moz-range-thumb {
    box-sizing: border-box;
    width: 16px;
    height: 16px;
    border: 4px solid var(--accent);
    border-radius: 50%;
    background: var(--background);
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    color: var(--muted);
  }
  .legend strong {
    flex: auto;
    color: var(--text);
    font-weight: 600;
  }
  .mark {
    display: inline-block;
    flex: none;
    margin-inline-end: 6px;
    border: 4px solid;
  }
  .mark.score {
    border-radius: 50%;
  }
  .mark.status {
    rotate: 45deg;
    scale: 0.9;
  }
`;
