import { eventsOf } from "../../../src/core/log/timeline.js";
import { linesOf } from "../../../src/core/log/tree.js";
import { pick } from "../../support/games.js";
import { colourMeHarness } from "../../support/harness.js";

/** Opens a page with an element that has `autosave`, and waits for its game. */
export const visit = (attributes = {}, ...rest) =>
  colourMeHarness({ autosave: true, ...attributes }, ...rest).settle();

/** Makes moves in ColourMe that each change the board. Another `way` makes other moves. */
export const advance = (game, count: number, way = 0) => {
  for (let left = count; left > 0; left--)
    game.play(pick((Number(game.snapshot().cells[0]) + 1 + way) % 6));
  return game;
};

export const branchesOf = (game) =>
  linesOf(game.tree()).map(({ cause, at, log }) => ({
    name: `${cause} ${at}`,
    log: [...eventsOf(log)],
  }));

/** The recording of each game in the history, less any help that it is to go back to it. */
export const wholeGames = async (game) => {
  const recordings = [];
  for (const { id } of await game.history()) {
    await game.send("bringBack", { id }).settle();
    recordings.push({ ...game.recording(), assisted: undefined });
  }
  return recordings;
};
