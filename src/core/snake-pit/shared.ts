import { none, some } from "fp-ts/Option";
import { delegate, sharedProgram } from "../program.js";
import { isLive } from "../program/line.js";
import type { Msg as SharedMsg } from "../program/model.js";
import { inTurn, type Step } from "../step.js";
import { dealOpenField, decodeOptions } from "./deal.js";
import { game } from "./game.js";
import type { Cmd, Model, Played } from "./model.js";

// How SnakePit's program hands messages to the shared one that it wraps.

export type Next = Step<Model, Cmd>;

export const shared = sharedProgram<Played>({
  game,
  noOptions: {},
  decodeOptions,
  dealAtOnce: (seed, options) => (options.level ? none : some(dealOpenField(seed, options))),
  bringsGame: ({ ghost }) => ghost !== undefined,
  isRunning: ({ status }) => status === "playing",
});

/** For the autopilot's own events, which leave its route good. */
export const passOnRoute = delegate(shared);

const passOne = (model: Model, msg: SharedMsg<Played>): Next => {
  const [next, commands] = passOnRoute(model, msg);
  const [before, after] = [model.shared.line, next.shared.line];
  const isOnRoute =
    before?.state.pit === after?.state.pit &&
    before?.state.queued === after?.state.queued &&
    !next.shared.pending &&
    (!after || isLive(after));
  // A race that has yet to begin is off once the player has turned to something else.
  const coming = next.coming?.from === "host" ? next.coming : undefined;
  return [isOnRoute ? next : { ...next, route: undefined, owed: [], coming }, commands];
};

/** Passes messages on, and drops any plan that they put out of date. */
export const pass = inTurn(passOne);
