import type { Game, GameTypes } from "../game/game.js";
import type { Cmd, Msg } from "../program/model.js";
import { isPostponed, sharedProgram } from "../program/program.js";
import type { Program } from "../program/step.js";
import { delegate, type Wrapping } from "../program/wrapping.js";

/** The program of a game that adds nothing to the shared one. */
export const standalone = <G extends GameTypes>(
  game: Game<G>,
): Program<Wrapping<G>, Msg<G>, Cmd<G>> => {
  const shared = sharedProgram({ game });
  return {
    init: { shared: shared.init },
    update: delegate(shared),
    postpones: (model, msg) => isPostponed(model.shared, msg),
  };
};
