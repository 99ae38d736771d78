// Who is in the room, and what it is waiting for.

import { html, nothing, type TemplateResult } from "lit";
import { turnOf } from "../../core/log/tree.js";
import type { Copy } from "../../core/rooms/copy.js";
import type { Model } from "../../core/rooms/model.js";
import {
  countPeople,
  hasEmptySeat,
  isRace,
  type RaceResult,
  type Roster,
  type SeatReport,
} from "../../core/rooms/protocol.js";
import { treeOf } from "../../core/session/session.js";
import type { Props } from "../element/props.js";

/** The name that a person has given, or else their seat's. */
export const nameOfSeat = ({ say }: Props, { seats }: Roster, seat: number): string => {
  const occupant = seats[seat];
  return (occupant?.type === "person" && occupant.name) || say.seatName(seat);
};

/** It goes by the board, so it does not run ahead of a move that is still being shown. */
const seatToMove = ({ session }: Props): number | undefined => turnOf(treeOf(session));

const resultText = (
  { say }: Props,
  { own }: Copy,
  { place, status, score, cost }: RaceResult,
): string => {
  const { clock, rankWinsBy } = own.game;
  const costText = (clock ? say.raceTime : say.earlierLength)(cost);
  const figure = status === "won" && rankWinsBy === "cost" ? costText : say.earlierScore(score);
  return `${say.racePlace(place)} · ${figure}`;
};

const detailsOf = (
  props: Props,
  copy: Copy,
  occupant: SeatReport,
  seat: number,
): readonly unknown[] => {
  const { say, session } = props;
  const turn = seat === seatToMove(props) && say.seatToMove;
  if (occupant.type === "empty") return [say.seatEmpty];
  if (occupant.type === "computer") return [say.seatComputer, turn];
  const { name, isConnected, result } = occupant;
  const isYou = seat === copy.seat;
  // The player's own run is ahead of what the server has confirmed.
  const { score = 0 } = (isYou ? treeOf(session) : copy.logs[seat]?.end)?.tally ?? {};
  const standing = result ? resultText(props, copy, result) : say.earlierScore(score);
  return [
    !isConnected && say.seatOffline,
    isYou && say.seatYou,
    isRace(copy.own.game) ? standing : name && say.seatName(seat),
    turn,
  ];
};

const seatsView = (props: Props, copy: Copy, roster: Roster): TemplateResult => html`
  <div class="room-seats" role="list" aria-label=${props.say.roomPlayers}>
    ${roster.seats.map((occupant, seat) => {
      if (occupant.type === "empty" && isRace(copy.own.game)) return nothing;
      const isAbsent =
        occupant.type === "empty" || (occupant.type === "person" && !occupant.isConnected);
      return html`<div
        class="room-seat"
        role="listitem"
        aria-current=${seat === seatToMove(props)}
        ?data-absent=${isAbsent}
      >
        <strong .textContent=${nameOfSeat(props, roster, seat)}></strong>
        <span
          .textContent=${detailsOf(props, copy, occupant, seat).filter(Boolean).join(" · ")}
        ></span>
      </div>`;
    })}
  </div>
`;

/** What the player most needs to know of the room just now. */
const statusText = ({ connection, copy, roster, problem }: Model, props: Props): string => {
  const { say, session } = props;
  if (problem) return session.notice?.problem ? "" : say.problem(problem);
  if (!copy || !roster) return say.roomConnecting;
  if (connection !== "joined") return say.roomReconnecting;
  if (copy.seat === undefined) return say.roomWatching;
  if (isRace(copy.own.game) && roster.startsInMs === undefined)
    return countPeople(roster) > 1 ? say.roomReady : say.roomWaiting;
  if (!isRace(copy.own.game) && hasEmptySeat(roster)) return say.roomWaiting;
  const own = roster.seats[copy.seat];
  if (own?.type === "person" && own.wantsRematch) return say.waitingForOthers;
  const asker = roster.seats.findIndex((each) => each.type === "person" && each.wantsRematch);
  if (asker >= 0) return say.wantsRematch(nameOfSeat(props, roster, asker));
  return seatToMove(props) !== undefined && props.context?.canPlay ? say.yourMove : "";
};

export const roomView = (model: Model, props: Props): TemplateResult => {
  const { copy, roster, problem } = model;
  return html`<div part="room">
    ${copy && roster && !problem ? seatsView(props, copy, roster) : nothing}
    <p role="status" .textContent=${statusText(model, props)}></p>
  </div>`;
};
