import { html } from "lit";
import { isOver, turnOf } from "../../core/log/tree.js";
import { treeIdOf } from "../../core/rooms/board.js";
import type { Copy } from "../../core/rooms/copy.js";
import { init, isBeforeRace, targetOf } from "../../core/rooms/model.js";
import type { Model, Msg } from "../../core/rooms/model.js";
import {
  countPeople,
  hasEmptySeat,
  hasEnded,
  isRace,
  type Roster,
} from "../../core/rooms/protocol.js";
import { raceWinners, rivalsAsGhosts } from "../../core/rooms/standing.js";
import { update } from "../../core/rooms/update.js";
import { treeOf, type Session } from "../../core/session/session.js";
import { connectBySocket, type Connect } from "../../effects/rooms/connection.js";
import { openWhenJoined, subscriptions } from "../../effects/rooms/subscriptions.js";
import { adoptStyles } from "../element/adopt-styles.js";
import type { Button } from "../element/buttons.js";
import { defineFeature, type ElementFeature } from "../element/feature.js";
import type { FeatureServices, FeatureSlots } from "../element/feature.js";
import type { OpenContext, Props } from "../element/props.js";
import { nameOfSeat, roomView } from "./roster.js";
import { roomStyles } from "./styles.js";

/** It is `undefined` where the element's own Pause and Resume apply. */
const mainButton = (model: Model, props: Props, send: (msg: Msg) => void): FeatureSlots["main"] => {
  const { copy, roster, problem, countIn, connection } = model;
  const { say, session } = props;
  const [own, tree] = [roster?.seats[copy?.seat ?? -1], treeOf(session)];
  if (!copy || !roster || problem || own?.type !== "person") return false;
  const asking = (request: Model["asked"], label: string, isIdle = false): Button => ({
    label,
    idle: isIdle || connection !== "joined",
    intent: () => send({ type: "asked", request }),
  });
  if (tree && isOver(tree)) return asking("rematch", say.rematch, own.wantsRematch);
  if (isBeforeRace(model))
    return asking("start", say.start, countIn !== undefined || countPeople(roster) < 2);
  if (isRace(copy.own.game)) return undefined;
  return roster.hasComputer && hasEmptySeat(roster) && asking("addComputer", say.addComputer);
};

/** There are none in a draw, and they are not known until the server has judged a race. */
const winnersOf = (copy: Copy, roster: Roster, session: Session): readonly number[] | undefined => {
  if (isRace(copy.own.game)) return hasEnded(copy.own) ? raceWinners(roster) : undefined;
  const tree = treeOf(session);
  const winner = tree?.timeline.game.winner?.(tree.state);
  return winner === undefined ? [] : [winner];
};

const verdictOf = (copy: Copy, roster: Roster, props: Props): FeatureSlots["verdict"] => {
  const { say, session } = props;
  const winners = winnersOf(copy, roster, session);
  if (!winners) return { text: say.waitingForOthers, isWin: false };
  const [first] = winners;
  if (first === undefined) return undefined;
  if (winners.length > 1) return { text: say.raceTied, isWin: false };
  const isWin = first === copy.seat;
  return { text: isWin ? say.won : say.sideWon(first, nameOfSeat(props, roster, first)), isWin };
};

const contextOf = (model: Model, session: Session): Partial<OpenContext> => {
  const [{ copy, roster }, tree] = [model, treeOf(session)];
  if (!copy || !roster || tree?.id !== treeIdOf(copy)) return {};
  if (!isRace(copy.own.game)) {
    const mover = roster.seats[turnOf(tree) ?? -1];
    return { isThinking: mover?.type === "computer" };
  }
  // A view may show its pad only while it can be played, and thumbs must be on that before the clock starts.
  const isGettingReady = isBeforeRace(model) && copy.own.game.clock && copy.seat !== undefined;
  return { race: rivalsAsGhosts(copy, roster, tree), ...(isGettingReady && { canPlay: true }) };
};

const slotsOf = (model: Model, props: Props, send: (msg: Msg) => void): FeatureSlots => {
  const { copy, roster, countIn } = model;
  const count =
    countIn && html`<p class="room-count" aria-hidden="true" .textContent=${countIn.left}></p>`;
  return {
    main: mainButton(model, props, send),
    // The list of players has everyone's name and score, in place of the title and the line about a ghost.
    title: "",
    status: undefined,
    seatNames: roster?.seats.map((_, seat) => nameOfSeat(props, roster, seat)),
    cover: props.say.roomHidden,
    footer: [roomView(model, props), count],
    verdict: copy && roster && verdictOf(copy, roster, props),
    // The banner would tell the player to start their own clock.
    ...(isBeforeRace(model) && { working: "" }),
    ...(countIn && { announcement: String(countIn.left) }),
  };
};

export const createRoomsFeature =
  (connect: Connect, isVisible: () => boolean) =>
  ({ scheduler }: FeatureServices): ElementFeature<Model, Msg> => ({
    init,
    update,
    subscriptions: subscriptions(connect, isVisible, scheduler),
    source: (_, { model$ }) => openWhenJoined(model$),
    isBusy: ({ model: { connection, problem, copy, outbox } }) =>
      connection === "joined" && !problem && !!outbox && !!copy && !isRace(copy.own.game),
    dom: (page) => [() => adoptStyles(page, roomStyles)],
    context: ({ model, session }) => contextOf(model, session),
    view: (model, props, send) => (targetOf(props.session) ? slotsOf(model, props, send) : {}),
  });

export default defineFeature(createRoomsFeature(connectBySocket, () => !document.hidden));
