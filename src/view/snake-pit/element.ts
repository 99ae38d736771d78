import { asyncScheduler } from "rxjs";
import type { Recording } from "../../core/log/recording.js";
import { isManual } from "../../core/program/model.js";
import type { clockSettings } from "../../core/program/settings.js";
import type { attributes } from "../../core/snake-pit/deal.js";
import { snakePit, TURN, type SnakePit } from "../../core/snake-pit/game.js";
import { isPlanning, ownSettings } from "../../core/snake-pit/model.js";
import { program } from "../../core/snake-pit/program.js";
import { subscriptions } from "../../effects/snake-pit/subscriptions.js";
import { defineElement } from "../element/define-element.js";
import type { GameElement } from "../element/game-element.js";
import type { Translation } from "../element/messages.js";
import type { ElementClass, OptionsOf, SettingsOf } from "../element/properties.js";
import { painting } from "./canvas.js";
import { view } from "./field.js";
import { actions, announce, layout } from "./layout.js";
import { messages } from "./messages.js";
import { styles } from "./styles.js";

export type SnakePitMessages = Translation<
  typeof messages,
  "par" | "raceWon" | "raceTied" | "raceLost"
>;

/**
 * Steer the snake to every apple without hitting a wall or itself.
 *
 * @tag snake-pit
 *
 * @key Arrows, or W A S D - Steers, and starts or resumes the game.
 * @key Space, or P - Starts, pauses and resumes.
 * @key Space, or Enter - Plays again, after the end.
 * @key B - Rewinds, for as long as it is held.
 * @key N - Deals a new game.
 * @key R - Restarts this field.
 *
 * @csspart pad - The four direction buttons.
 * @csspart banner - The prompt above the board before the start, in a pause and in a count.
 * @csspart lead - Who is ahead in a race.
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
export interface SnakePitElement
  extends
    GameElement<SnakePit, SnakePitMessages>,
    OptionsOf<typeof attributes>,
    SettingsOf<typeof clockSettings & typeof ownSettings> {
  ghost?: string | Recording<SnakePit>;
}

const { up, down, left, right } = TURN;

export const SnakePitElement: ElementClass<SnakePitElement> = defineElement("snake-pit", snakePit, {
  view,
  keys: {
    ArrowUp: up,
    ArrowDown: down,
    ArrowLeft: left,
    ArrowRight: right,
    w: up,
    s: down,
    a: left,
    d: right,
  },
  swipes: TURN,
  sounds: { ate: [660, 990], crashed: [147, 110, 73], won: [523, 659, 784, 1047] },
  styles,
  messages,
  extension: {
    program,
    settings: ownSettings,
    reflected: ({ autopilot }) => ({ autopilot: autopilot.isOn }),
    layout,
    actions,
    announce,
    keysOn: ({ settings }) => settings.steerOn,
    subscriptions: (root, rendered$) => [
      ...subscriptions(asyncScheduler),
      () => painting(root, rendered$),
    ],
    isBusy: (model) =>
      model.race.request !== undefined || (isManual(model.shared) && isPlanning(model)),
  },
});

declare global {
  interface HTMLElementTagNameMap {
    "snake-pit": SnakePitElement;
  }
}
