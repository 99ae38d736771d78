import { css } from "lit";

/** The controls and the layout. */
export const styles = css`
  .frame {
    --score: var(--time-travel-score, light-dark(#00805d, #4cd3a5));
    --status: var(--time-travel-status, light-dark(#c24e00, #ffa05c));
    --tint: color-mix(in srgb, var(--accent) 13%, var(--background));
    --mono: 0.93em/1.35 ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
    --control: 32px;
    gap: 12px;
    font-size: calc(14em / 15);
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
  /* iOS zooms in on a field with smaller text. */
  @media (any-pointer: coarse) {
    select,
    input:not([type]) {
      font-size: max(16px, 1em);
    }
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
  /* Time runs from left to right in any script, here as on the scrubber. */
  .steps {
    direction: ltr;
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
    color: var(--muted);
  }
  .footer .notice {
    flex: 1 1 14em;
    min-height: 1.35em;
  }
  /* An empty notice cancels the gap above it, so that it takes no room. */
  .pane > .notice:empty {
    margin-top: -6px;
  }
  .answer {
    display: block;
    scroll-margin: 14px;
  }
  .answer:not(.error) {
    color: var(--text);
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
`;
