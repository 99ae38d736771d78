import { css } from "rewind-arcade/kit/element";

export const styles = css`
  .felt {
    position: absolute;
    inset: 0;
    container-type: size;
    overflow: hidden;
    border-radius: 12px;
    background: radial-gradient(at 50% 45%, #1b7550, #0e4a33);
    color: white;
  }
  /* Every size follows a card's width, which follows whichever side of the board is tighter. */
  .table {
    --wide: min(18cqw, 17cqh);
    --tall: calc(var(--wide) * 1.4);
    display: grid;
    grid-template: "rivals" auto "middle" 1fr "hand" auto / 100%;
    height: 100%;
    padding: calc(var(--wide) * 0.12);
    font-size: max(11px, var(--wide) * 0.21);
    line-height: 1.2;
  }
  .table small {
    color: inherit;
    font-size: 0.92em;
    white-space: nowrap;
  }

  .rivals {
    display: flex;
    justify-content: center;
    gap: 0.4em;
    margin: 0;
    padding: 0;
  }
  .rival {
    display: grid;
    flex: 0 1 9.5em;
    justify-items: center;
    padding: 0.3em 0;
    border: 2px solid transparent;
    border-radius: 0.7em;
    background: #0004;
  }
  .lit {
    border-color: gold;
  }
  .fan {
    display: flex;
    align-items: center;
    height: 2em;
  }
  .fan i {
    width: 1.2em;
    height: 1.7em;
    margin-inline-end: -0.7em;
    border: 1px solid white;
    border-radius: 0.2em;
  }
  .fan b {
    margin-inline-start: 0.9em;
    font-size: 1.2em;
  }

  .middle {
    position: relative;
    display: flex;
    grid-area: middle;
    align-items: center;
    justify-content: center;
    gap: calc(var(--wide) * 0.5);
    min-height: 0;
  }
  .heap {
    display: grid;
    justify-items: center;
    gap: 0.5em;
    width: calc(var(--wide) * 1.3);
  }
  .pile {
    position: relative;
    display: grid;
  }
  .pile .card {
    grid-area: 1 / 1;
  }
  .named {
    position: absolute;
    inset: -0.4em -0.7em auto auto;
    width: 1.4em;
    border-radius: 50%;
    background: white;
    box-shadow: 0 0 0 2px gold;
    font-size: 1.8em;
    line-height: 1.4;
    text-align: center;
  }

  .table .card {
    position: relative;
    width: var(--wide);
    height: var(--tall);
    padding: 0;
    border: 0;
    border-radius: calc(var(--wide) * 0.1);
    background: #0003;
    box-shadow: 0 1px 4px #0008;
    color: white;
    opacity: 1;
    outline-color: white;
  }
  .table .back {
    background: repeating-linear-gradient(45deg, #28409c 0 0.3em, #3452bd 0 0.6em);
  }
  .heap button.card {
    border: 0.25em solid white;
  }
  .heap [aria-disabled="true"] b {
    opacity: 0;
  }
  .table .card[aria-disabled="false"] {
    box-shadow:
      0 0 0 0.2em gold,
      0 1px 6px #000;
  }
  .face {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: start;
    justify-items: center;
    padding: 0.15em 0.12em;
    border-radius: inherit;
    background: #fffdf7;
    font: 700 calc(var(--wide) * 0.32) / 1 var(--arcade-font, system-ui, sans-serif);
    letter-spacing: -0.06em;
    white-space: nowrap;
  }
  .face :is(i, em) {
    font-style: normal;
  }
  .face em {
    position: absolute;
    inset: auto 0.14em 0.05em auto;
    font-size: 2em;
  }
  .table :is(.suit-0, .suit-2) {
    color: #16161f;
  }
  .table :is(.suit-1, .suit-3) {
    color: #c2182b;
  }

  /* Cards overlap as much as they must, and the last of each row and column is seen whole. */
  .hand {
    display: grid;
    grid-area: hand;
    grid-template-columns: repeat(var(--columns), minmax(0, calc(var(--wide) * 1.08)));
    grid-auto-rows: min(var(--wide) * 0.72, var(--wide) * 1.5 / var(--rows));
    justify-content: center;
    min-height: var(--tall);
    padding: 0.6em calc(var(--wide) * 0.45) calc(var(--wide) * 0.7);
  }
  .hand .card {
    justify-self: center;
  }
  .hand [aria-disabled="false"] {
    translate: 0 -0.4em;
  }
  .hand [aria-pressed="true"] {
    translate: 0 -1em;
  }
  [data-choosing] [aria-disabled="true"] .face {
    background: #c9d1ca;
  }

  .choice {
    position: absolute;
    z-index: 1;
    display: grid;
    grid-template-columns: repeat(4, auto);
    gap: 0.5em;
    padding: 0.7em;
    border-radius: 1em;
    background: #082b1ef2;
    text-align: center;
  }
  .choice > b {
    grid-column: 1 / -1;
  }
  .choice button {
    width: max(44px, var(--wide) * 0.9);
    aspect-ratio: 1;
    padding: 0;
    background: #fffdf7;
    font-size: 2.4em;
    outline-color: white;
  }
`;
