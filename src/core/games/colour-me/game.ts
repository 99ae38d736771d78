import { defineGame, object, oneOf, refuse, wholeNumber } from "../../kit.js";
import type { DefinedGame, DefinitionOf, Result } from "../../kit.js";
import { isClassicSave, MAX_SAVE_LENGTH, parseClassicSave } from "./classic-save.js";
import { atPar, deal, defaults, options, type Options } from "./deal.js";
import { isFloodId, parseFloodId } from "./flood-id.js";
import { init, snapshot, update, type Event, type Snapshot, type State } from "./rules.js";
import { stars } from "./stars.js";
import { setup, type Setup } from "./setup.js";

export interface ColourMe {
  readonly name: "colour-me";
  readonly options: Options;
  readonly setup: Setup;
  readonly state: State;
  readonly event: Event;
  readonly snapshot: Snapshot;
}

/** With `strict`, a classic save whose first line disagrees with its board is refused. */
export const parseSetup = (text: string, strict = false): Result<Setup> => {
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

/** All of the game but its solver, which is large, and which an element loads on first use. */
export const definition: DefinitionOf<ColourMe> = {
  name: "colour-me",
  sameInEveryEdition: true,
  module: "rewind-arcade/core",
  setup,
  event: object({ type: oneOf(["pick"]), colour: wholeNumber(0) }),
  defaults,
  options,
  deal,
  atPar,
  parseSetup,
  init,
  update,
  snapshot,
  moments: (before, _, after) => [
    { type: "flooded", cells: after.flood.length - before.flood.length },
  ],
  describe: ({ colour }) => `pick button ${colour === 9 ? 0 : colour + 1}`,
  score: ({ flood }) => flood.length,
  rankWinsBy: "cost",
  stars,
};

export const colourMe: DefinedGame<ColourMe> = defineGame(definition);
