import type { SnakePit } from "../../../core/games/snake-pit/game.js";
import type { State } from "../../../core/games/snake-pit/rules.js";
import type { MessagesWith, SettingValues, ViewContext } from "../../kit.js";
import type { messages } from "./messages.js";

export const settings = {
  /** When a key steers. */
  steerOn: ["keydown", "keyup"],
} as const;

export type Settings = SettingValues<typeof settings>;

/** The view's local state is the snake as it was when it last ate, which is where the apple pops. */
export type LastMeal = State | undefined;

export const NO_MEAL: LastMeal = undefined;

export type Context = ViewContext<
  SnakePit,
  { messages: MessagesWith<typeof messages>; settings: Settings; local: LastMeal; localMsg: never }
>;
