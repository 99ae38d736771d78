import { css, defineElement, glide, html, nothing, svg } from "rewind-arcade/kit/element";
import { levelsIn } from "./collection.js";
import { cellsOf, isGoal, rowOf } from "./plan.js";
import { boxes, STEPS, type State } from "./rules.js";

const [left, up, down, right] = STEPS;

const sizeOf = (plan: string) => [plan.indexOf("/"), plan.split("/").length] as const;

const placeOf = (plan: string, cell: number) =>
  [cell % rowOf(plan), Math.floor(cell / rowOf(plan))] as const;

const STEP_MS = 90;

/** Only a piece that can move needs a key. */
const piece = (plan: string, cell: number, shape: unknown, key?: string) =>
  svg`<g .style=${`translate: ${placeOf(plan, cell).join("px ")}px`} ${key ? glide(key, { duration: STEP_MS }) : nothing}>${shape}</g>`;

const square = (kind: string, side: number) =>
  svg`<rect class=${kind} x=${-side / 2} y=${-side / 2} width=${side} height=${side} rx=".1" />`;

/** One path, since a large room has thousands of cells. Its stroke rounds their corners. */
const floorOf = (plan: string) =>
  cellsOf(plan, "-@$.*+")
    .map((cell) => `M${placeOf(plan, cell).join(" ")}m-.38-.38h.76v.76h-.76z`)
    .join("");

const box = (isStored: boolean) => svg`${square(isStored ? "box stored" : "box", 0.76)}
  <path d=${isStored ? "M-.17 0l.12.13.23-.26" : "M-.2-.2l.4.4m0-.4l-.4.4"} />`;

const PORTER = svg`<circle r=".34" /><path d="M-.11-.1v.03m.22 0v-.03M-.13.1q.13.12.26 0" />`;

const movingPieces = (state: State, whose: string) => [
  state.boxes.map((cell, index) =>
    piece(state.plan, cell, box(isGoal(state.plan, cell)), `${whose} box ${index}`),
  ),
  piece(state.plan, state.porter, PORTER, `${whose} porter`),
];

defineElement("boxes-game", boxes, {
  view: ({ state, setup: { plan }, race }) =>
    html`<svg viewBox="-.5 -.5 ${sizeOf(plan).join(" ")}" aria-hidden="true">
      <path class="floor" d=${floorOf(plan)} />
      ${cellsOf(plan, ".*+").map((cell) => piece(plan, cell, square("goal", 0.5)))}
      <g class="ghost">${race ? movingPieces(race.ghost, "ghost's") : nothing}</g>
      ${movingPieces(state, "player's")}
    </svg>`,
  // The result waits until the last box has slid home.
  steps: (_, __, after) => [after],
  stepMs: STEP_MS,
  sounds: { pushed: new URL("./push.wav", import.meta.url), won: [523, 659, 784] },
  aspectRatio: ({ setup }) => (setup ? sizeOf(setup.plan)[0] / sizeOf(setup.plan)[1] : 1),
  panel: ({ play, messages }) => {
    const button = (step: (typeof STEPS)[number], index: number) => {
      const [label, arrow] = [messages.way(step.to), "←↑↓→"[index]];
      return html`<button aria-label=${label} @click=${() => play(step)}>${arrow}</button>`;
    };
    return html`<div class="pad">${STEPS.map(button)}</div>`;
  },
  keys: { ArrowLeft: left, ArrowUp: up, ArrowDown: down, ArrowRight: right },
  swipes: { left, up, down, right },
  levelsIn,
  stats: ({ cost, messages }) => ({ [messages.steps]: cost }),
  announce: ({ state, setup: { plan }, messages }) => {
    const at = (cells: readonly number[]) =>
      cells.map((cell) => messages.place(...placeOf(plan, cell))).join("; ");
    return messages.room(at([state.porter]), at(state.boxes), at(cellsOf(plan, ".*+")));
  },
  messages: {
    name: "Boxes",
    board: "Room. The arrow keys move the porter, who must push each box onto a goal.",
    steps: "Steps",
    way: (to: string) => `Step ${to}`,
    place: (x: number, y: number) => `row ${y + 1}, column ${x + 1}`,
    room: (porter: string, boxes: string, goals: string) => [
      `Porter: ${porter}.`,
      `Boxes: ${boxes}.`,
      `Goals: ${goals}.`,
    ],
  },
  styles: css`
    svg {
      position: absolute;
      width: 100%;
      height: 100%;
      padding: 6px;
      border-radius: 12px;
      background: light-dark(#64748b, #0b1020);
      stroke-width: 0.06;
    }
    .ghost {
      opacity: 0.35;
    }
    .floor {
      color: light-dark(#f6f1e7, #333c52);
      fill: currentColor;
      stroke: currentColor;
      stroke-width: 0.2;
      stroke-linejoin: round;
    }
    .goal {
      fill: none;
      stroke: light-dark(#15803d, #4ade80);
    }
    .box {
      fill: #f0a848;
    }
    .stored {
      fill: #4ade80;
    }
    circle {
      fill: #60b5fa;
    }
    path {
      fill: none;
      stroke: #14142b;
      stroke-linecap: round;
    }
    .pad {
      display: grid;
      grid: auto / repeat(4, 1fr);
      gap: 6px;
    }
  `,
});
