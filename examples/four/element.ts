import { css, defineElement, glide, html } from "rewind-arcade/kit/element";
import { COLUMNS, DROPS, four, isInFour, ROWS, type State } from "./rules.js";

const columnOf = ({ cells }: State, column: number) =>
  cells.slice(column * ROWS, (column + 1) * ROWS);

const FALL = { duration: 260, easing: "ease-in" };

const discView = (side: number, cell: number, mark = "") =>
  html`<b class="side-${side}" ${glide(`${side} ${cell}`, FALL)}>${mark}</b>`;

/** Each side's next disc waits out of sight above the column, so it has somewhere to fall from and, on an undo, to go back to. */
const columnView = (state: State, column: number) => {
  const sides = columnOf(state, column);
  const holes = sides.map((side, row) => {
    const cell = column * ROWS + row;
    return html`<i
      >${side === null ? "" : discView(side, cell, isInFour(state.cells, cell) ? "★" : "")}</i
    >`;
  });
  const next = column * ROWS + sides.indexOf(null);
  const waiting = sides.includes(null) ? [0, 1] : [];
  return [holes, waiting.map((side) => html`<i class="above">${discView(side, next)}</i>`)];
};

defineElement("four-game", four, {
  view: ({ state, play, messages }) =>
    html`<div class="rack">
      ${DROPS.map((drop) => {
        const discs = columnOf(state, drop.column).filter((side) => side !== null);
        const label = messages.column(
          drop.column + 1,
          discs.map((side) => messages.seatName(side)),
        );
        return html`<button aria-label=${label} @click=${() => play(drop)}>
          ${columnView(state, drop.column)}
        </button>`;
      })}
    </div>`,
  // The result and the computer's reply wait until the disc has landed.
  steps: (_, __, after) => [after],
  stepMs: FALL.duration,
  sounds: {
    dropped: new URL("./drop.wav", import.meta.url),
    won: [523, 659, 784],
    lost: [330, 262],
  },
  role: "group",
  aspectRatio: () => COLUMNS / ROWS,
  keys: Object.fromEntries(DROPS.map((drop) => [drop.column + 1, drop])),
  advice: ({ state: { status, turn }, seats, isThinking, messages }) => {
    const isYours = seats[turn] === "human" && seats[1 - turn] !== "human";
    const prompt = isYours ? messages.yourMove : messages.toPlay(messages.seatName(turn));
    const text = isThinking ? messages.thinking : prompt;
    return status === "playing"
      ? html`<p class="turn"><b class="side-${turn}"></b>${text}</p>`
      : "";
  },
  announce: ({ state, move, messages }) =>
    move ? messages.dropped(messages.seatName(1 - state.turn), move.event.column + 1) : "",
  messages: {
    name: "Four in a row",
    board: "Rack. The keys 1 to 7 drop a disc into a column.",
    seatName: (seat: number): string => (seat === 0 ? "Red" : "Yellow"),
    toPlay: (side: string) => `${side} to play`,
    dropped: (side: string, column: number) => `${side} played column ${column}.`,
    column: (column: number, discs: readonly string[]) =>
      `Column ${column}: ${discs.join(", ") || "empty"}`,
  },
  styles: css`
    .rack {
      position: absolute;
      inset: 0;
      display: flex;
      height: 100%;
      margin: auto;
      aspect-ratio: 7 / 6;
      padding: 4px;
      overflow: hidden;
      border-radius: 12px;
      background: light-dark(#2557c7, #1e3f8f);
    }
    .rack button {
      position: relative;
      display: flex;
      flex: 1;
      flex-direction: column-reverse;
      gap: 0;
      min-width: 0;
      padding: 0;
      border: 0;
      background: none;
      outline-color: white;
      outline-offset: -2px;
    }
    .rack i {
      display: grid;
      flex: 1;
      width: 100%;
      min-height: 0;
      background: radial-gradient(closest-side, var(--background) 83%, #0000 86%);
    }
    .rack b,
    .turn b {
      display: grid;
      place-items: center;
      border-radius: 50%;
      color: #14142b;
      font: 6cqi / 0 serif;
    }
    .rack b {
      margin: 6%;
    }
    .rack .above {
      position: absolute;
      bottom: calc(100% + 4px);
      height: calc(100% / 6);
      background: none;
    }
    /* A ring on one side's discs tells the two apart without colour. */
    .side-0 {
      background: #f2555a;
    }
    .side-1 {
      background: radial-gradient(closest-side, #fcd34d 58%, #b7791f 61% 70%, #fcd34d 73%);
    }
    .turn {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 8px;
      font-size: 1.15em;
      font-weight: 700;
    }
    .turn b {
      width: 24px;
      height: 24px;
    }
  `,
});
