import { css, defineElement, glide, html, repeat } from "rewind-arcade/kit/element";
import { merge, SIZE, slid, type Tile } from "./rules.js";

const left = { type: "slide", to: "left" } as const;
const right = { type: "slide", to: "right" } as const;
const up = { type: "slide", to: "up" } as const;
const down = { type: "slide", to: "down" } as const;

const SLIDE_MS = 110;

// A strict Content Security Policy blocks the style attribute, but not the property.
const styleOf = ({ value, cell }: Tile): string =>
  `grid-area: ${Math.floor(cell / SIZE) + 1} / ${(cell % SIZE) + 1}; --rank: ${Math.log2(value)}`;

const disc = (tile: Tile) =>
  html`<b class="disc" .style=${styleOf(tile)} ${glide(tile.id, { duration: SLIDE_MS })}
    >${tile.value}</b
  >`;

const ghostDisc = (tile: Tile) => html`<b class="ghost" .style=${styleOf(tile)}>${tile.value}</b>`;

/** A tile that is new or has a new value gets a new node, which pops up. The others keep their nodes, in order. */
const discs = (tiles: readonly Tile[]) =>
  repeat(
    tiles.toSorted((a, b) => a.id - b.id),
    ({ id, value }) => `${id} ${value}`,
    disc,
  );

defineElement("merge-game", merge, {
  view: ({ state, race }) =>
    html`<div class="tray" aria-hidden="true">
      ${discs(state.tiles)} ${race?.ghost.tiles.map(ghostDisc)}
    </div>`,
  steps: (before, { to }) => [{ ...before, tiles: slid(before, to) }],
  stepMs: SLIDE_MS,
  sounds: { merged: new URL("./pop.wav", import.meta.url), won: [523, 659, 784], lost: [330, 262] },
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
      display: grid;
      grid: repeat(4, 25%) / repeat(4, 25%);
      height: 100%;
      margin: auto;
      aspect-ratio: 1;
      container-type: size;
      border-radius: 12px;
      background: radial-gradient(var(--line) 9%, var(--raised) 10%) 0 0 / 25% 25%;
      -webkit-user-select: none;
      user-select: none;
    }
    b {
      --hue: calc(250 - var(--rank) * 36);
      display: grid;
      place-items: center;
      border-radius: 50%;
      background: oklch(calc(0.9 - var(--rank) * 0.015) 0.13 var(--hue));
      color: #14142b;
    }
    /* The kit turns animations off for players who prefer reduced motion. */
    .disc {
      margin: 1.2cqi;
      box-shadow: inset 0 -1cqi #0002;
      font-size: calc(9cqi - var(--rank) * 0.3cqi);
      animation: pop 150ms cubic-bezier(0.3, 1.6, 0.6, 1);
    }
    /* The ghost's tiles fit in the corners that the discs leave free. */
    .ghost {
      z-index: 1;
      width: 9cqi;
      height: 9cqi;
      border: 1px dashed;
      font-size: calc(4.6cqi - var(--rank) * 0.14cqi);
      opacity: 0.75;
    }
    @keyframes pop {
      from {
        scale: 0.6;
      }
    }
  `,
});
