import type { ColourMe } from "../../../core/games/colour-me/game.js";
import type { MessagesWith, SettingValues, ViewContext } from "../../kit.js";
import type { messages } from "./messages.js";
import type { Artworks } from "./symbols.js";

export const settings = {
  /** The set of colours. */
  palette: ["accessible", "classic"],
  /** Whether each colour has a symbol. */
  symbols: ["on", "off"],
} as const;

export type Settings = SettingValues<typeof settings>;

/** The view's local state is the host's own symbols. */
export type Context = ViewContext<
  ColourMe,
  {
    messages: MessagesWith<typeof messages>;
    settings: Settings;
    local: Artworks;
    localMsg: Artworks;
  }
>;

export const colourName = ({ messages, settings }: Context, colour: number): string =>
  messages.colour(colour, settings.palette);
