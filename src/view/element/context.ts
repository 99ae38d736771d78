import { isRight } from "fp-ts/Either";
import { costForSeats } from "../../core/log/outcome.js";
import { allSeats, peopleIn, type Seats } from "../../core/log/seats.js";
import type { Tree } from "../../core/log/tree.js";
import type { Action } from "../../core/session/actions.js";
import { acceptsPlayersMove } from "../../core/session/seats.js";
import {
  justPlayedMove,
  rulesOf,
  treeOf,
  type Session,
  type ShownStep,
} from "../../core/session/session.js";
import { failed } from "../../core/session/step.js";
import { viewerOf } from "../../core/session/viewer.js";
import { contextForSeat } from "./player-view.js";
import type { Context, OpenContext } from "./props.js";

/** Even a game's own view goes through its schema, so that all that is logged can be read back. */
export const decodeInputAction = (session: Session, value: unknown): Action => {
  const event = rulesOf(session).decodeEvent(value, "event");
  return isRight(event) ? { type: "input", event: event.right } : failed(event.left);
};

type PositionContext = Pick<
  OpenContext,
  "snapshot" | "state" | "setup" | "seed" | "seats" | "cursor" | "cost"
>;

/** The part of a context that follows from the position alone. Add to it with `Object.assign`, which keeps its getter. */
export const positionContextOf = (
  { state, tally, timeline, line, cursor }: Tree,
  named: Seats,
): PositionContext => {
  const { game, setup } = timeline;
  const seats = allSeats(timeline, named);
  return {
    // A large board's snapshot is costly, and a view may do without it.
    get snapshot() {
      return game.snapshot(state);
    },
    state,
    setup,
    seed: line.seed,
    seats,
    cursor,
    cost: costForSeats(timeline, tally, peopleIn(seats)),
  };
};

/**
 * There is none until there is a game, nor while the board is covered. `additions` come from the
 * features. With a `step`, it shows that in place of the session's position, to the same seat.
 */
export const viewContextOf = (
  session: Session,
  act: (action: Action) => void,
  view: Pick<Context, "messages" | "local" | "send" | "set">,
  additions: readonly Partial<OpenContext>[],
  step?: ShownStep,
): Context | undefined => {
  const tree = treeOf(session);
  const viewer = tree && viewerOf(tree, session.seats, session.holder);
  if (!tree || viewer?.isCovered) return undefined;
  const position = positionContextOf(step ? { ...tree, state: step.state } : tree, session.seats);
  const own: OpenContext = Object.assign(position, view, {
    move: step ? step.move : justPlayedMove(session),
    canPlay: acceptsPlayersMove(session),
    play: (event: unknown) => act(decodeInputAction(session, event)),
    seek: (index: number) => act({ type: "seek", index }),
    settings: session.settings,
    isThinking: false,
    isStep: step !== undefined,
  });
  const open = additions.reduce<OpenContext>((whole, more) => Object.assign(whole, more), own);
  return contextForSeat(open, tree.timeline.game, viewer?.seat);
};
