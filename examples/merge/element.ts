import { css, defineElement, html, repeat } from "rewind-arcade/kit/element";
import { merge, SIZE, type Tile } from "./rules.js";

const left = { type: "slide", to: "left" } as const;
const right = { type: "slide", to: "right" } as const;
const up = { type: "slide", to: "up" } as const;
const down = { type: "slide", to: "down" } as const;

const offset = (cell: number): string =>
  `${(cell % SIZE) * 100}% ${Math.floor(cell / SIZE) * 100}%`;

// A strict Content Security Policy blocks the style attribute, but not the property.
const disc = (motion: "slide" | "pop", value: number, from: number, to: number) => {
  const style = `--from: ${offset(from)}; translate: ${offset(to)}; --rank: ${Math.log2(value)}`;
  return html`<b class="disc ${motion}" .style=${style}>${value}</b>`;
};

/** The halves of a merged tile slide together, and then the whole pops up over them. */
const tileView = ({ value, cell, from }: Tile) => [
  from.map((origin) => disc("slide", value / from.length, origin, cell)),
  from.length === 1 ? [] : disc("pop", value, cell, cell),
];

/** Every move makes new tiles. As keys they get new nodes, whose animations start afresh. */
const tilesView = (tiles: readonly Tile[]) => repeat(tiles, (tile) => tile, tileView);

defineElement("merge-game", merge, {
  view: ({ state }) => html`<div class="tray" aria-hidden="true">${tilesView(state.tiles)}</div>`,
  aspectRatio: () => 1,
  announce: ({ snapshot, messages }) => snapshot.rows.map(messages.row).join(" "),
  keys: { ArrowLeft: left, ArrowRight: right, ArrowUp: up, ArrowDown: down },
  swipes: { left, right, up, down },
  stats: ({ snapshot, setup, messages }) => ({
    [messages.score]: snapshot.score,
    [messages.goal]: setup.goal,
  }),
  messages: {
    name: "Merge",
    board: "Board. The arrow keys slide the tiles, and equal tiles merge.",
    lost: "No moves left",
    score: "Score",
    goal: "Goal",
    row: (values: readonly number[], index: number) =>
      `Row ${index + 1}: ${values.map((value) => value || "empty").join(", ")}.`,
  },
  styles: css`
    .tray {
      position: absolute;
      inset: 0;
      height: 100%;
      margin: auto;
      aspect-ratio: 1;
      container-type: size;
      border-radius: 12px;
      background: radial-gradient(var(--line) 9%, var(--raised) 10%) 0 0 / 25% 25%;
      -webkit-user-select: none;
      user-select: none;
    }
    .disc {
      --hue: calc(250 - var(--rank) * 36);
      position: absolute;
      display: grid;
      place-items: center;
      width: 25%;
      height: 25%;
      border: 1.2cqi solid transparent;
      border-radius: 50%;
      background: oklch(calc(0.9 - var(--rank) * 0.015) 0.13 var(--hue)) padding-box;
      box-shadow: inset 0 -1cqi #0002;
      color: #14142b;
      font-size: calc(9cqi - var(--rank) * 0.3cqi);
    }
    /* The kit turns animations off for players who prefer reduced motion. */
    .slide {
      animation: slide 110ms ease-out;
    }
    .pop {
      animation: pop 170ms 90ms cubic-bezier(0.3, 1.6, 0.6, 1) backwards;
    }
    @keyframes slide {
      from {
        translate: var(--from);
      }
    }
    @keyframes pop {
      from {
        scale: 0;
      }
    }
  `,
});
