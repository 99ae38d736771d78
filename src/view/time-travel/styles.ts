import { css } from "lit";

/** The controls and the layout. */
export const styles = css`
  .frame {
    --score: var(--time-travel-score, light-dark(#00805d, #4cd3a5));
    --status: var(--time-travel-status, light-dark(#c24e00, #ffa05c));
    --tint: color-mix(in srgb, var(--accent) 13%, var(--background));
    --mono: 0.8125rem/1.35 ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
    --control: 32px;
    gap: 12px;
    font-size: 0.875rem;
  }
  .compact {
    --control: 36px;
    padding: 8px 12px 8px 8px;
  }
  @media (pointer: coarse) {
    .frame {
      --control: 44px;
    }
  }
  button,
  select,
  input:not([type]) {
    min-height: var(--control);
    border-radius: calc(var(--radius) * 0.5);
  }
  select,
  input:not([type]) {
    padding: 0 8px;
    border: 1px solid color-mix(in srgb, var(--text) 30%, var(--background));
    background: var(--background);
    color: inherit;
    font: var(--mono);
  }
  .error {
    color: var(--error);
    font-weight: 600;
  }
  ::placeholder {
    color: var(--muted);
  }
  .square {
    flex: none;
    width: calc(var(--control) + 4px);
    padding: 0;
  }
  .icon {
    width: 16px;
    height: 16px;
    fill: currentColor;
    stroke: currentColor;
    stroke-linejoin: round;
  }
  .transport,
  .cluster,
  .player,
  .tools,
  .footer,
  .drifted {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  .transport,
  .drifted {
    justify-content: space-between;
  }
  .player {
    gap: 6px 10px;
  }
  .player .scrubber {
    flex: 1 1 160px;
  }
  .tools button {
    flex: auto;
    padding-inline: 9px;
  }
  .live::before {
    content: "";
    width: 9px;
    height: 9px;
    border: 2px solid var(--muted);
    border-radius: 50%;
    box-sizing: border-box;
  }
  .live[aria-current="true"]::before {
    border: 4.5px solid var(--score);
  }
  .drifted {
    padding: 8px 10px;
    border-radius: calc(var(--radius) * 0.5);
    background: color-mix(in srgb, var(--error) 9%, var(--background));
  }
  .footer {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
  .notice {
    flex: 1 1 14em;
    min-height: 1.35em;
    color: var(--muted);
  }
  /* A sign of work that shows only once the work has taken a while. */
  .working {
    animation: appear 0s 250ms backwards;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
  @container (width < 420px) {
    .cluster,
    .cluster > *,
    .footer .tools,
    .player > button:not(.square) {
      flex: auto;
    }
    .footer .tools {
      order: -1;
    }
  }

  /* The scrubber, its marks and their legend. */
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
