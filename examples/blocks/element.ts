import { css, defineElement, html, keyed, nothing, svg } from "rewind-arcade/kit/element";
import {
  blocks,
  blocksOf,
  COLS,
  landing,
  ROWS,
  type Grid,
  type Piece,
  type State,
} from "./rules.js";

const left = { type: "left" } as const;
const right = { type: "right" } as const;
const turn = { type: "turn" } as const;
const down = { type: "down" } as const;
const drop = { type: "drop" } as const;

/** A button with a `data-holds-key` works that key, so it repeats as the key does. */
const BUTTONS = [
  ["left", "ArrowLeft", "←"],
  ["right", "ArrowRight", "→"],
  ["turn", "ArrowUp", "↻"],
  ["down", "ArrowDown", "↓"],
  ["drop", " ", "⇊"],
] as const;

const colour = (kind: string): string => `oklch(0.7 0.14 ${"IOTLZJS".indexOf(kind) * 51 + 20})`;
const nameOf = (shape: Grid): string => shape.join("").replaceAll(".", "").charAt(0);

const pieceView = (piece: Piece, opacity = 1) =>
  blocksOf(piece).map(
    ({ kind, x, y }) => svg`<rect x=${x + 0.05} y=${y + 0.05} width="0.9" height="0.9" rx="0.25"
      fill=${colour(kind)} opacity=${opacity} />`,
  );

/** The ghost's game, in a small well of its own: laid over the player's, it would pass for blocks to land on. */
const ghostView = ({ well, piece }: State, label: string) => svg`
  <text x=${COLS + 3} y=${ROWS * 0.6 - 0.5}>${label}</text>
  <g class="ghost" transform="translate(${COLS + 1} ${ROWS * 0.6}) scale(0.4)">
    <rect width=${COLS} height=${ROWS} rx="0.3" class="well" />
    ${pieceView({ shape: well, x: 0, y: 0 }, 0.7)} ${pieceView(piece, 0.7)}
  </g>`;

/** A new count of lines gets a new node, whose animation starts afresh. */
const flash = (lines: number) =>
  lines > 0 ? keyed(lines, svg`<rect class="flash" width=${COLS} height=${ROWS} />`) : nothing;

defineElement("blocks-game", blocks, {
  view: ({ snapshot: { well, piece, next, lines }, messages, race }) => html`
    <svg viewBox="0 0 ${COLS + 5} ${ROWS}" aria-hidden="true">
      <rect width=${COLS} height=${ROWS} rx="0.3" class="well" />
      ${flash(lines)} ${pieceView({ shape: well, x: 0, y: 0 })}
      ${pieceView(landing(well, piece), 0.3)} ${pieceView(piece)}
      <text x=${COLS + 3} y="1">${messages.next}</text>
      ${pieceView({ shape: next, x: COLS + 3 - next.length / 2, y: 1.6 })}
      ${race ? ghostView(race.ghost, messages.ghost) : nothing}
    </svg>
  `,
  aspectRatio: () => (COLS + 5) / ROWS,
  panel: ({ messages }) => html`
    <div class="pad">
      ${BUTTONS.map(
        ([name, key, icon]) =>
          html`<button aria-label=${messages[name]} data-holds-key=${key}>${icon}</button>`,
      )}
    </div>
  `,
  announce: ({ snapshot: { piece, next, lines }, messages }) =>
    messages.position(piece, next, lines),
  keys: { ArrowLeft: left, ArrowRight: right, ArrowUp: turn, ArrowDown: down, " ": drop },
  repeatKeys: ["ArrowLeft", "ArrowRight", "ArrowDown"],
  swipes: { left, right, up: turn, down: drop },
  stats: ({ snapshot: { score, lines, level }, messages }) => ({
    [messages.score]: score,
    [messages.lines]: lines,
    [messages.level]: level,
  }),
  messages: {
    name: "Blocks",
    board: "Well. Left, Right and Down move, Up turns, Space drops and P pauses.",
    lost: "Game over",
    score: "Score",
    lines: "Lines",
    level: "Level",
    next: "Next",
    ghost: "Ghost",
    left: "Left",
    right: "Right",
    turn: "Turn",
    down: "Down",
    drop: "Drop",
    // It leaves out the row, or a screen reader would speak at every fall.
    position: (piece: Piece, next: Grid, lines: number) => {
      const columns = blocksOf(piece).map(({ x }) => x + 1);
      const span = `columns ${Math.min(...columns)} to ${Math.max(...columns)}`;
      return `${nameOf(piece.shape)} in ${span}. Next: ${nameOf(next)}. Lines: ${lines}.`;
    },
  },
  styles: css`
    svg {
      position: absolute;
      width: 100%;
      height: 100%;
      overflow: visible;
      -webkit-user-select: none;
      user-select: none;
    }
    text {
      fill: var(--muted);
      font-size: 0.75px;
      text-anchor: middle;
    }
    .well {
      fill: var(--raised);
      stroke: var(--line);
      stroke-width: 0.06;
    }
    .flash {
      fill: transparent;
      animation: flash 400ms ease-out;
    }
    @keyframes flash {
      from {
        fill: var(--accent);
      }
    }
    .pad {
      display: grid;
      grid: 48px / repeat(5, 1fr);
      gap: 6px;
      font-size: 1.5em;
    }
  `,
});
