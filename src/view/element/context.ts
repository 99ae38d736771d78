import { isRight } from "fp-ts/Either";
import { costInMovesOrMs } from "../../core/log/tally.js";
import type { Tree } from "../../core/log/tree.js";
import type { Action } from "../../core/session/actions.js";
import { acceptsPlayersMove } from "../../core/session/seats.js";
import { justPlayedMove, rulesOf, treeOf, type Session } from "../../core/session/session.js";
import { failed } from "../../core/session/step.js";
import type { Context } from "./props.js";

/** Even a game's own view goes through its schema, so that all that is logged can be read back. */
export const decodeInputAction = (session: Session, value: unknown): Action => {
  const event = rulesOf(session).decodeEvent(value, "event");
  return isRight(event) ? { type: "input", event: event.right } : failed(event.left);
};

type PositionContext = Pick<Context, "snapshot" | "state" | "setup" | "seed" | "cursor" | "cost">;

/** The part of a context that follows from the position alone. Add to it with `Object.assign`, which keeps its getter. */
export const positionContextOf = ({
  state,
  tally,
  timeline: { game, setup },
  line,
  cursor,
}: Tree): PositionContext => ({
  // A large board's snapshot is costly, and a view may do without it.
  get snapshot() {
    return game.snapshot(state);
  },
  state,
  setup,
  seed: line.seed,
  cursor,
  cost: costInMovesOrMs(game, setup, tally.steps),
});

/** There is none until there is a game. `additions` come from the features. */
export const viewContextOf = (
  session: Session,
  act: (action: Action) => void,
  view: Pick<Context, "messages" | "local" | "send" | "set">,
  additions: readonly Partial<Context>[],
): Context | undefined => {
  const tree = treeOf(session);
  if (!tree) return undefined;
  const context: Context = Object.assign(positionContextOf(tree), view, {
    move: justPlayedMove(session),
    canPlay: acceptsPlayersMove(session),
    play: (event: unknown) => act(decodeInputAction(session, event)),
    seek: (index: number) => act({ type: "seek", index }),
    settings: session.settings,
    isThinking: false,
  });
  return additions.reduce<Context>((whole, more) => Object.assign(whole, more), context);
};
