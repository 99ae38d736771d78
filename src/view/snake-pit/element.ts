import { property } from "lit/decorators.js";
import { distinctUntilChanged, map, skip } from "rxjs";
import type { Given } from "../../core/program/settings.js";
import type { Recording } from "../../core/recording.js";
import type { LevelName } from "../../core/snake-pit/deal.js";
import type { SnakePit } from "../../core/snake-pit/game.js";
import type { Model, Msg, Played } from "../../core/snake-pit/model.js";
import { keyword, numeric, optional, switched } from "../attributes.js";
import { define } from "../define.js";
import { GameElement } from "../game-element.js";
import { gameStyles, theme } from "../styles.js";
import type { SnakePitMessages } from "./messages.js";
import { screen } from "./screen.js";
import { styles } from "./styles.js";

export type { SnakePitMessages };

/**
 * Steer the snake to every apple without hitting a wall or itself.
 *
 * @tag snake-pit
 *
 * @key Arrows, or W A S D - Steers, and starts a game that is ready.
 * @key Space - Starts, pauses and resumes.
 * @key N - Deals a new game.
 * @key R - Restarts this field.
 *
 * @csspart start - The button that starts, pauses and resumes.
 * @csspart pad - The four direction buttons.
 * @csspart banner - The prompt over the board before the start and in a pause.
 * @csspart lead - Who is ahead in a race.
 *
 * @cssprop --snake-pit-panel - The field and its margin.
 * @cssprop --snake-pit-text - Text over the field.
 * @cssprop --snake-pit-wall - The walls.
 * @cssprop --snake-pit-snake - The snake's body.
 * @cssprop --snake-pit-head - The snake's head.
 * @cssprop --snake-pit-apple - The apples, and the head after a crash.
 * @cssprop --snake-pit-leaf - The apples' leaves.
 * @cssprop --snake-pit-ghost - The ghost, which is drawn translucent.
 */
export class SnakePitElement extends GameElement<Played, Model, Msg, SnakePitMessages> {
  /** @ignore */
  static override styles = [theme, gameStyles, styles];

  /** 5 to 100; 50 by default. */
  @property({ converter: numeric }) rows?: number;

  /** 5 to 100; 50 by default. */
  @property({ converter: numeric }) cols?: number;

  /** 1 up to the number of free cells; by default 20, or 1 with `endless`. */
  @property({ converter: numeric }) apples?: number;

  /** The snake's length at the start: 2 to half of `cols` plus 1; by default 10, or less on a narrow field. */
  @property({ converter: numeric }) length?: number;

  /** The cells that an apple adds: 0 to 100; 2 by default. */
  @property({ converter: numeric }) growth?: number;

  /** Milliseconds between ticks: 10 to 2,000; 100 by default. */
  @property({ converter: numeric, attribute: "tick-ms" }) tickMs?: number;

  /** Off one edge is on at the other. */
  @property({ type: Boolean }) wrap = false;

  /** Each eaten apple is replaced; filling the field wins. */
  @property({ type: Boolean }) endless = false;

  /** A named layout of walls. It fixes the field and the start, so `rows`, `cols` and `length` do not apply. */
  @property() level?: LevelName;

  /** When a key steers: `keydown`, the default, or `keyup`. */
  @property({ attribute: "steer-on", useDefault: true }) steerOn: "keydown" | "keyup" = "keydown";

  /** With `manual` the host dispatches the ticks, and there is no smoothing and no pause on blur. */
  @property({ useDefault: true }) clock: "auto" | "manual" = "auto";

  /** The autopilot steers once the game is started. The attribute follows the button, and goes when the player steers. */
  @property({ type: Boolean, reflect: true }) autopilot = false;

  /** A run to race, on its own setup: the URL of a recording or, as a property, a recording too. */
  @property() ghost?: string | Recording<SnakePit>;

  constructor() {
    super(screen);
    this.model$
      .pipe(
        map(({ handling }) => handling.autopilot === true),
        distinctUntilChanged(),
        skip(1),
      )
      .subscribe((autopilot) => (this.autopilot = autopilot));
  }

  protected override ownAttributes(): Given {
    return {
      rows: numeric(this.rows),
      cols: numeric(this.cols),
      apples: numeric(this.apples),
      length: numeric(this.length),
      growth: numeric(this.growth),
      tickMs: numeric(this.tickMs),
      wrap: switched(this.wrap),
      endless: switched(this.endless),
      level: keyword(this.level),
      steerOn: keyword(this.steerOn),
      clock: keyword(this.clock),
      autopilot: switched(this.autopilot),
      ghost: optional(this.ghost),
    };
  }
}

define("snake-pit", SnakePitElement);

declare global {
  interface HTMLElementTagNameMap {
    "snake-pit": SnakePitElement;
  }
}
