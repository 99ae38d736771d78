import type { SnakePit } from "../../../core/games/snake-pit/game.js";
import type { State } from "../../../core/games/snake-pit/rules.js";
import type { Frame, MessagesWith, SettingValues, ViewContext } from "../../kit.js";
import type { messages } from "./messages.js";
import type { Style } from "./paint.js";

export const settings = {
  /** When a key steers. */
  steerOn: ["keydown", "keyup"],
} as const;

export type Settings = SettingValues<typeof settings>;

/** The view's local state. */
export interface Scene {
  /** The snake as it was when it last ate, which is where the apple pops. */
  readonly lastMeal?: State;
  /** There is none until the style sheet has been read. */
  readonly style?: Style;
}

export const NO_SCENE: Scene = {};

interface View {
  readonly messages: MessagesWith<typeof messages>;
  readonly settings: Settings;
  readonly local: Scene;
  readonly localMsg: Style;
}

export type Context = ViewContext<SnakePit, View>;
export type CanvasFrame = Frame<SnakePit, View> & { readonly isBlank: boolean };
