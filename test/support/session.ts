import { settingCodecsFor } from "../../src/core/element/settings.js";
import { choiceAttribute } from "../../src/core/game/attributes.js";
import { GAME } from "../../src/core/game/definition.js";

/** What a game's element would declare, with a review and one setting of the view's own. */
export const declarationOf = (defined, { chooseMove, steps, stepMs } = {}) => {
  const game = defined[GAME];
  const loadSolver = game.solve && (async () => game.solve);
  const palette = choiceAttribute("accessible", "classic");
  const settings = { ...settingCodecsFor(game, { loadSolver, chooseMove }), palette };
  return { game, loadSolver, chooseMove, steps, stepMs, hasReview: !game.clock, settings };
};
