import { css } from "lit";

/** A game's own styles share the shadow root, so this uses no tag, such as `li`, that they are likely to style. */
export const roomStyles = css`
  [part="room"] {
    display: grid;
    gap: 4px;
    font-size: 0.87em;
  }
  .room-seats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8.5em, 45%), 1fr));
    gap: 4px;
  }
  .room-seat {
    display: grid;
    padding: 3px 8px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.55);
    background: var(--raised);
    line-height: 1.2;
  }
  .room-seat > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .room-seat > span {
    min-height: 1.2em;
    color: var(--muted);
    font-size: 0.9em;
  }
  .room-seat[aria-current="true"] {
    border-color: var(--accent);
    outline: 1px solid var(--accent);
  }
  .room-seat[data-absent] {
    border-style: dashed;
    background: none;
  }
  [part="room"] [role="status"] {
    min-height: 1.35em;
    font-weight: 600;
    text-align: center;
  }
  /* It lies over the board, so that nothing moves as the race begins. */
  .room-count {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: grid;
    place-content: center;
    color: var(--accent);
    font-size: 30cqi;
    font-weight: 800;
    text-shadow:
      0 0 0.06em var(--background),
      0 0 0.12em var(--background),
      0 0 0.2em var(--background);
    pointer-events: none;
  }
`;
