import type { GameTypes } from "../game/game.js";
import type { Cmd, Model, Msg } from "./model.js";
import { inTurn, type Program, type Step } from "./step.js";

/** A game's own model, around the shared one. It may read that, but changes it only by message. */
export interface Wrapping<G extends GameTypes> {
  readonly shared: Model<G>;
}

/** Passes messages to the shared program inside a game's own model. */
export const delegate =
  <G extends GameTypes>({ update }: Program<Model<G>, Msg<G>, Cmd<G>>) =>
  <Outer extends Wrapping<G>>(outer: Outer, ...msgs: readonly Msg<G>[]): Step<Outer, Cmd<G>> => {
    const [shared, commands] = inTurn(update)(outer.shared, ...msgs);
    return [shared === outer.shared ? outer : { ...outer, shared }, commands];
  };
