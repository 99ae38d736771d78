import { object, oneOf, wholeNumber } from "../game/codec.js";
import { defineGame, GAME, type Rules } from "../game/definition.js";
import type { Game } from "../game/game.js";
import { refuse, type Result } from "../game/problem.js";
import { isClassicSave, MAX_SAVE_LENGTH, parseClassicSave } from "./classic-save.js";
import { deal, options, type Options } from "./deal.js";
import { isFloodId, parseFloodId } from "./flood-id.js";
import { init, snapshot, update, type Event, type Snapshot, type State } from "./rules.js";
import { setup, type Setup } from "./setup.js";

export interface ColourMe {
  readonly name: "colour-me";
  readonly options: Options;
  readonly setup: Setup;
  readonly state: State;
  readonly event: Event;
  readonly snapshot: Snapshot;
}

const parsePosition = (text: string, strict: boolean): Result<Setup> => {
  if (text.length > MAX_SAVE_LENGTH) {
    return refuse(
      "too-large",
      "The file is not a recording, and it is too long for a classic save or a Flood game ID.",
    );
  }
  if (isClassicSave(text)) return parseClassicSave(text, strict);
  if (isFloodId(text)) return parseFloodId(text);
  return refuse(
    "unreadable",
    text.startsWith("SAVEFILE:41:")
      ? "This is a save file from Flood or another of Simon Tatham's puzzles, which cannot be opened here; Flood's game ID can."
      : "The text is not a recording of a game, a classic save from the Java game or a Flood game ID.",
  );
};

export const colourMe: Rules<ColourMe> = defineGame<ColourMe>({
  name: "colour-me",
  options,
  setup,
  event: object({ type: oneOf(["pick"]), colour: wholeNumber(0) }),
  deal,
  init,
  update,
  snapshot,
  moments: (before, _, after) => [
    { type: "flooded", cells: after.flood.length - before.flood.length },
  ],
  describe: ({ colour }) => `pick button ${colour === 9 ? 0 : colour + 1}`,
  tuning: { module: "rewind-arcade/core", parsePosition },
});

export const game: Game<ColourMe> = colourMe[GAME];
