import type { Chosen } from "../../../core/games/snake-pit/deal.js";
import { snakePit, type SnakePit } from "../../../core/games/snake-pit/game.js";
import { POINTS_PER_APPLE, TURN } from "../../../core/games/snake-pit/rules.js";
import { defineElement, type ElementClass, type KitElement, type Translation } from "../../kit.js";
import { canvas } from "./canvas.js";
import { NO_SCENE, settings, type Scene, type Settings } from "./context.js";
import { aspectRatio, view } from "./field.js";
import { hostStyles } from "./inks.js";
import { announce, outcome, panel, stats } from "./layout.js";
import { messages } from "./messages.js";
import type { Style } from "./paint.js";
import { styles } from "./styles.js";

/**
 * A whole translation of `<snake-pit>`.
 * @example
 * const messages: Partial<SnakePitMessages> = { score: "Punkte" };
 */
export type SnakePitMessages = Translation<typeof messages, "par" | "boardName">;

/**
 * Steer the snake to every apple without hitting a wall or itself.
 *
 * @tag snake-pit
 *
 * @key Arrows, or W A S D - Steers, and starts or resumes the game.
 * @key Space, or P - Starts, pauses and resumes.
 * @key Space, or Enter - Plays again, after the end.
 * @key B - Rewinds 1.5 seconds, or further for as long as it is held.
 * @key N - Deals a new game, unless the snake is moving.
 * @key R - Restarts this field, unless the snake is moving.
 * @key Escape - Stops the autopilot.
 *
 * @csspart pad - The four direction buttons.
 * @csspart banner - The prompt above the board before the start, in a pause and in a count.
 *
 * @cssprop --snake-pit-panel - The field and its margin.
 * @cssprop --snake-pit-text - The grid, and marks on the field.
 * @cssprop --snake-pit-wall - The walls.
 * @cssprop --snake-pit-snake - The snake's body.
 * @cssprop --snake-pit-head - The snake's head.
 * @cssprop --snake-pit-apple - The apples, and the head after a crash.
 * @cssprop --snake-pit-apple-art - A `url()` or a quoted emoji, in place of the apple.
 * @cssprop --snake-pit-head-art - The same for the head.
 * @cssprop --snake-pit-leaf - The apples' leaves.
 * @cssprop --snake-pit-ghost - The ghost, which is drawn translucent.
 */
export interface SnakePitElement extends KitElement<SnakePit, SnakePitMessages, Settings, Chosen> {}

const { up, down, left, right } = TURN;

/**
 * The class of `<snake-pit>`. Importing it registers the tag.
 * @example
 * document.body.append(new SnakePitElement());
 */
export const SnakePitElement: ElementClass<SnakePitElement> = defineElement("snake-pit", snakePit, {
  canvas,
  view,
  aspectRatio,
  stats,
  panel,
  outcome,
  lead: (points, { messages }) => messages.lead(points / POINTS_PER_APPLE),
  announce,
  keys: {
    ArrowUp: up,
    ArrowDown: down,
    ArrowLeft: left,
    ArrowRight: right,
    // By letter and by place, so that the same four keys steer on a French keyboard too.
    w: up,
    s: down,
    a: left,
    d: right,
    KeyW: up,
    KeyS: down,
    KeyA: left,
    KeyD: right,
    // A slip of a steering hand must not undo a move, or load another game.
    u: null,
    y: null,
    l: null,
  },
  keysOn: ({ settings }) => settings.steerOn,
  swipes: TURN,
  chainsSwipes: true,
  settings,
  local: {
    init: NO_SCENE,
    update: (scene: Scene, style: Style): Scene => ({ ...scene, style }),
    afterChange: (scene: Scene, { move, state }): Scene =>
      move?.moments.at(-1)?.type === "ate" ? { ...scene, lastMeal: state } : scene,
  },
  subscriptions: hostStyles,
  loadSolver: async () => (await import("../../../core/games/snake-pit/solver/plan.js")).solve,
  sounds: { ate: [660, 990], crashed: [147, 110, 73], won: [523, 659, 784, 1047] },
  styles,
  messages,
});

declare global {
  interface HTMLElementTagNameMap {
    "snake-pit": SnakePitElement;
  }
}
