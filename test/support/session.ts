import { choiceAttribute } from "../../src/core/game/attributes.js";
import { GAME } from "../../src/core/game/definition.js";
import { initialModel } from "../../src/core/session/model.js";
import { declaredSettings } from "../../src/core/session/settings.js";
import { update } from "../../src/core/session/update.js";

let visits = 0;

/** The session that a game's element would run, with a review and one setting of the view's own. */
export const sessionOf = (defined) => {
  const game = defined[GAME];
  const hasSolver = game.solve !== undefined;
  const palette = choiceAttribute("accessible", "classic");
  const settings = { ...declaredSettings(game, hasSolver), palette };
  const declared = { game, hasSolver, hasReview: !game.clock, settings };
  return { init: initialModel(declared, `visit-${visits}`, `v${visits++}`), update };
};
