import { colourMe, solveColourMe, type ColourMeRecording } from "../../src/core/index.js";
import { PAGE_STEPS } from "../../src/core/games/colour-me/solver/solve.js";
import { rightOf } from "../support/either.js";

/** The solver's own game on a square board of six colours. */
export const solvedGame = (side: number): ColourMeRecording => {
  const setup = rightOf(colourMe.deal("bench", { rows: side, cols: side, turns: 1000 }));
  const { moves } = solveColourMe(setup, { steps: PAGE_STEPS });
  const events = moves.map((colour) => ({ type: "pick", colour }) as const);
  return { format: 1, game: "colour-me", setup, events };
};

export const upTo = (recording: ColourMeRecording, turns: number): ColourMeRecording => ({
  ...recording,
  events: recording.events.slice(0, turns),
});

/** The key that plays the game's pick number `turn`, from 0. */
export const keyAt = ({ events }: ColourMeRecording, turn: number): string =>
  String(events[turn].colour + 1);
