// What is said above the board: the clock's banner, and the advice in a game of turns.

import { html, nothing } from "lit";
import { offersControl } from "../../core/element/settings.js";
import { sameJson } from "../../core/game/equality.js";
import { peopleIn } from "../../core/log/seats.js";
import { isLive, isOver, turnOf } from "../../core/log/tree.js";
import { isClockGoing } from "../../core/session/clock.js";
import { clockOf, isInPlay, takesInput, treeOf } from "../../core/session/session.js";
import { coveredSeat, seatToUncover } from "../../core/session/viewer.js";
import type { FeatureSlots } from "./feature.js";
import { line } from "./parts.js";
import type { Props } from "./props.js";

/** What a game with a clock is doing while it does not tick, once it has begun. */
export const pauseText = ({ session, say }: Props): string => {
  if (!session.declaration.game.clock || !isInPlay(session) || !takesInput(session)) return "";
  const { tree, clock } = session.board;
  if (tree.cursor === 0) return "";
  if (clock.is === "rewinding") return say.rewinding;
  if (clock.is === "countingIn") return String(clock.left);
  return isLive(tree) && !isOver(tree) && !isClockGoing(session) ? say.paused : "";
};

/** There is no such text unless the board is covered. */
export const coverText = (
  { session, say }: Props,
  { cover = "" }: FeatureSlots,
): string | undefined => {
  if (coveredSeat(session) === undefined) return undefined;
  const seat = seatToUncover(session);
  return seat === undefined ? cover : say.passTo(say.seatName(seat));
};

export const clockBannerView = (props: Props, { working }: FeatureSlots): unknown => {
  const { session, say } = props;
  const isUnstarted =
    takesInput(session) && treeOf(session)?.timeline.length === 0 && !isClockGoing(session);
  const text = working ?? (isUnstarted ? say.ready : pauseText(props));
  const kind = working ? "working" : clockOf(session).is === "countingIn" ? "count" : "";
  return text && html`<p class=${kind} part="banner" .textContent=${text}></p>`;
};

const whoseTurnView = ({ session, say, context }: Props, { seatNames }: FeatureSlots): unknown => {
  const tree = treeOf(session);
  const seat = turnOf(tree);
  if (seat === undefined || !context) return nothing;
  if (context.isThinking) return html`<p class="working">${say.thinking}</p>`;
  const isYours = sameJson(tree?.remote ? [tree.remote.seat] : peopleIn(context.seats), [seat]);
  return line(
    isYours ? say.yourMove : say.sideToMove(seat, seatNames?.[seat] ?? say.seatName(seat)),
  );
};

export const adviceView = (props: Props, slots: FeatureSlots): unknown => {
  const { session, definition, context } = props;
  const { game, loadSolver } = session.declaration;
  if (!game.turn && (game.clock || !loadSolver)) return nothing;
  const isShown = context && (game.turn || offersControl(session.settings, "hint"));
  return html`<div part="advice">
    ${isShown ? (definition.advice?.(context) ?? (game.turn ? whoseTurnView(props, slots) : slots.advice)) : nothing}
  </div>`;
};
