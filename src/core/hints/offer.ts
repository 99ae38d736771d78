// What the host's `controls` offer of the solver. This is needed before the feature has loaded.

import { offersControl } from "../element/settings.js";
import { hasEvents } from "../log/tree.js";
import { treeOf, type Session } from "../session/session.js";

/** The word in `controls` that lets the solver play: as the autopilot, or as Show me. */
export const pilotControlName = ({ declaration }: Session): "autopilot" | "hint" =>
  declaration.game.clock ? "autopilot" : "hint";

/** A host who offers nothing from the solver wants no par either. */
export const offersPar = (session: Session): boolean =>
  offersControl(session.settings, pilotControlName(session)) ||
  offersControl(session.settings, "race");

/**
 * A page that nobody plays loads no solver, unless its board is dealt at par. The feature then loads
 * during the deal, so that par is drawn with the board and does not push it down a moment later.
 */
export const mayShowPar = (session: Session): boolean => {
  const { declaration, options } = session;
  const tree = treeOf(session);
  if (session.board.is === "empty" || !declaration.loadSolver || !offersPar(session)) return false;
  return (
    (tree !== undefined && hasEvents(tree)) || declaration.game.fittingFor(options) !== undefined
  );
};
