// Follows the computer's turn from its start to its move, and sees to it that the game goes on if the search fails.

import { filterOrElse, flatMap, isLeft, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import type { GameEvent } from "../game/game.js";
import { catching, type Problem, type Result } from "../game/problem.js";
import { dice } from "../game/random.js";
import { eventsPlayedIn, hasJumpedToPosition } from "../session/actions.js";
import type { Action, Change } from "../session/actions.js";
import { asShown, treeOf, type Session } from "../session/session.js";
import { failed, type Step } from "../session/step.js";
import { computersTurn, type ComputersTurn } from "./turn.js";

export interface Model {
  /** As it was when the computer began to think. Ticks may have been logged since. */
  readonly turn?: ComputersTurn;
  /** What it has come up with, while the board is still showing the steps of the last move. */
  readonly choice?: Result<unknown>;
  /** Whether it has stopped thinking about that turn, with a move or without one. */
  readonly isDone?: boolean;
}

/** What the search or the author's engine came up with. It has yet to be checked. */
export interface Msg {
  readonly type: "chose";
  readonly choice: Result<unknown>;
}

export const turnToThinkAbout = ({ turn, isDone }: Model): ComputersTurn | undefined =>
  isDone ? undefined : turn;

/** A legal move is one that the schema takes and that changes the state. */
const asLegalMove = (
  { timeline: { game, end } }: ComputersTurn,
  choice: unknown,
): Result<GameEvent> =>
  catching(() =>
    pipe(
      game.decodeEvent(choice, "The computer's move"),
      filterOrElse(
        (event) => game.update(end.state, event) !== end.state,
        // The move is not named, since it may give a hidden card away.
        (): Problem => ({
          code: "fault",
          message: "The computer chose a move that changes nothing.",
        }),
      ),
    ),
  );

const anyLegalMove = (turn: ComputersTurn): GameEvent | undefined => {
  const { game, end } = turn.timeline;
  const listed = catching(() => right([...(game.moves?.(end.state) ?? [])]));
  const moves = isLeft(listed) ? [] : listed.right;
  const first = dice(turn.seed).below(moves.length);
  for (const move of [...moves.slice(first), ...moves.slice(0, first)]) {
    const legal = asLegalMove(turn, move);
    if (!isLeft(legal)) return legal.right;
  }
  return undefined;
};

/** Whether a change has left the position alone, or added only events that are not moves, such as ticks. */
const keepsPosition = (change: Change): boolean => {
  const { action, before, session } = change;
  if (treeOf(before)?.timeline === treeOf(session)?.timeline) return true;
  const played = eventsPlayedIn(change);
  const isOwn = action.type === "play" && action.by === "computer";
  return (
    played.length > 0 &&
    !isOwn &&
    !hasJumpedToPosition(change) &&
    !played.some(session.declaration.game.isMove)
  );
};

const onChange = (model: Model, change: Change): Model => {
  const [{ turn: was, isDone }, turn] = [model, computersTurn(change.session)];
  if (!turn || !was) return turn === was ? model : { turn };
  const isSamePlayer =
    turn.seat === was.seat && turn.level === was.level && turn.chooseMove === was.chooseMove;
  // Time may give a move to a seat that had none.
  const isUnstuck = isDone && eventsPlayedIn(change).length > 0 && anyLegalMove(turn);
  return isSamePlayer && keepsPosition(change) && !isUnstuck ? model : { turn };
};

/** Later ticks may have steps too, and the computer would never move if it waited for those. */
const isStillShowingLastMove = ({ timeline }: ComputersTurn, session: Session): boolean =>
  (treeOf(asShown(session))?.cursor ?? 0) < timeline.length;

/** It begins to think at once, but the player is told so only when the board has come to its turn. */
export const isSeenThinking = (model: Model, session: Session): boolean => {
  const turn = turnToThinkAbout(model);
  return turn !== undefined && !isStillShowingLastMove(turn, session);
};

const onChoice = (model: Model, choice: Result<unknown>, session: Session): Step<Model, Action> => {
  const [turn, now] = [turnToThinkAbout(model), computersTurn(session)];
  if (!turn || !now) return [model, []];
  if (isStillShowingLastMove(turn, session)) return [{ turn, choice }, []];
  const done = { turn, isDone: true };
  const play = (event: GameEvent): Action => ({ type: "play", event, by: "computer" });
  const move = flatMap(choice, (event) => asLegalMove(turn, event));
  if (isLeft(move)) {
    const other = anyLegalMove(now);
    return [done, [...(other ? [play(other)] : []), failed({ ...move.left, code: "fault" })]];
  }
  // If the ticks since it began have ruled its move out, it thinks again.
  const isStillLegal = now.timeline === turn.timeline || !isLeft(asLegalMove(now, move.right));
  return isStillLegal ? [done, [play(move.right)]] : [{ turn: now }, []];
};

export const update = (model: Model, msg: Msg | Change, session: Session): Step<Model, Action> => {
  if (msg.type === "chose") return onChoice(model, msg.choice, session);
  const next = onChange(model, msg);
  return next.choice ? onChoice(next, next.choice, session) : [next, []];
};
