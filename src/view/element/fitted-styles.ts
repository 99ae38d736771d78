import { css } from "lit";

/** For a game with an `aspectRatio`: the card fits the window, or a host's `max-height`, and the board gives way. */
export const fittedStyles = css`
  :host {
    max-height: max(500px, 100svh - 16px);
  }
  [part="frame"] [part="board"] {
    flex: 0 1 auto;
  }
  [data-empty] {
    background: var(--raised);
  }
  /* On a phone held sideways, the board is on the left and all else in a column beside it. */
  @media (height < 480px) and (width > 560px) {
    :host {
      --widest: 760px;
      max-height: max(250px, 100svh - 16px);
    }
    @container (width > 500px) {
      [part="frame"] {
        display: grid;
        grid-template: repeat(5, auto) minmax(0, 1fr) / 1fr var(--side, 300px);
        gap: 0 14px;
      }
      [part="frame"] > * {
        margin-block: 0 6px;
      }
      [part="board"] {
        grid-area: 1 / 1 / -1;
        width: 100%;
        max-height: 100%;
        margin: 0;
      }
    }
  }
`;
