import { isRight } from "fp-ts/Either";
import type { Game, GameTypes } from "../../core/game/game.js";
import type { Msg } from "../../core/program/model.js";
import { failed } from "../../core/program/step.js";
import type { Wrapping } from "../../core/program/wrapping.js";
import type { Props, ViewContext } from "./definition.js";

/** Even a game's own view goes through its codec, so that all that is logged can be read back. */
export const inputOf = <G extends GameTypes>(game: Game<G>, value: unknown): Msg<G> => {
  const event = game.decodeEvent(value, "event");
  return isRight(event) ? { type: "input", event: event.right } : failed(event.left);
};

/** There is none until there is a game. */
export const contextOf = <G extends GameTypes, Messages>({
  model,
  say,
  act,
}: Props<Wrapping<G>, Msg<G>, Messages>): ViewContext<G, Messages> | undefined => {
  if (!model.shared.playthrough) return undefined;
  const { state, timeline } = model.shared.playthrough;
  const { game, setup } = timeline;
  return {
    // A large board's snapshot is costly, and a view may do without it.
    get snapshot() {
      return game.snapshot(state);
    },
    state,
    setup,
    messages: say,
    play: (event) => act(inputOf(game, event)),
  };
};
