import { isRight } from "fp-ts/Either";
import type { Game, GameTypes } from "../../core/game/game.js";
import { costOf } from "../../core/log/tally.js";
import { jobOf, offersPar, reviewOf, solverRunOf } from "../../core/session/findings.js";
import type { Msg } from "../../core/session/messages.js";
import { moveOf, playthroughOf, type Model } from "../../core/session/model.js";
import { takesMoves, thoughtOf } from "../../core/session/opponent.js";
import { hintOf } from "../../core/session/pilot.js";
import { raceOf } from "../../core/session/race.js";
import { failed } from "../../core/session/step.js";
import type { ViewContext, ViewTypes } from "./definition.js";

/** Even a game's own view goes through its schema, so that all that is logged can be read back. */
export const inputOf = <G extends GameTypes>(game: Game<G>, value: unknown): Msg<G> => {
  const event = game.decodeEvent(value, "event");
  return isRight(event) ? { type: "input", event: event.right } : failed(event.left);
};

type Context<G extends GameTypes> = ViewContext<G, ViewTypes>;

/** There is none until there is a game. */
export const contextOf = <G extends GameTypes>(
  model: Model<G>,
  act: (msg: Msg<G>) => void,
  view: Pick<Context<G>, "messages" | "local" | "send" | "set">,
): Context<G> | undefined => {
  const playthrough = playthroughOf(model);
  if (!playthrough) return undefined;
  const { state, tally, timeline, seed, cursor } = playthrough;
  const { game, setup } = timeline;
  const par = offersPar(model) ? solverRunOf(model)?.solution : undefined;
  return {
    // A large board's snapshot is costly, and a view may do without it.
    get snapshot() {
      return game.snapshot(state);
    },
    state,
    setup,
    seed,
    cursor,
    cost: costOf(game, setup, tally.steps),
    move: moveOf(model),
    canPlay: takesMoves(model),
    play: (event) => act(inputOf(game, event)),
    seek: (index) => act({ type: "seek", index }),
    settings: model.settings,
    race: raceOf(model),
    // So is a copy of what is left of a long route.
    get hint() {
      return hintOf(model);
    },
    par: par?.isGuess ? undefined : par,
    review: reviewOf(model),
    isThinking: (jobOf(model) ?? thoughtOf(model)) !== undefined,
    ...view,
  };
};
