import { allBranches } from "../../../src/core/history/branches.js";
import { eventsOf } from "../../../src/core/log/timeline.js";
import { pick } from "../../support/games.js";
import { colourMeHarness } from "../../support/harness.js";

export const visit = (attributes = {}, ...rest) =>
  colourMeHarness({ autosave: true, ...attributes }, ...rest);

/** Makes moves in ColourMe that each change the board. Another `way` makes other moves. */
export const advance = (game, count: number, way = 0) => {
  for (let left = count; left > 0; left--)
    game.play(pick((Number(game.snapshot().cells[0]) + 1 + way) % 6));
  return game;
};

export const branchesOf = (game) =>
  allBranches(game.playthrough()).map(({ cause, at, timeline }) => ({
    name: `${cause} ${at}`,
    log: [...eventsOf(timeline)],
  }));

/** The recording of each game in the history, less any help that it is to go back to it. */
export const wholeGames = (game) =>
  game.history().map(({ id }) => {
    game.send("bringBack", { id, isUrgent: true });
    return { ...game.recording(), assisted: undefined };
  });
