import { html } from "lit";
import { isOver } from "../../core/log/tree.js";
import { treeIdOf } from "../../core/rooms/board.js";
import { hasEnded, isRace, type Copy } from "../../core/rooms/copy.js";
import { hasEmptySeat, init, targetOf, type Model, type Msg } from "../../core/rooms/model.js";
import type { Roster } from "../../core/rooms/protocol.js";
import { raceWinners, rivalsAsGhosts } from "../../core/rooms/standing.js";
import { update } from "../../core/rooms/update.js";
import { treeOf } from "../../core/session/session.js";
import { connectBySocket, type Connect } from "../../effects/rooms/connection.js";
import { openWhenJoined, subscriptions } from "../../effects/rooms/subscriptions.js";
import { adoptStyles } from "../element/adopt-styles.js";
import type { Button } from "../element/buttons.js";
import { defineFeature, type ElementFeature } from "../element/feature.js";
import type { FeatureServices, FeatureSlots } from "../element/feature.js";
import type { Props } from "../element/props.js";
import { countPeople, nameOfSeat, roomView } from "./roster.js";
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
  if (tree && isOver(tree) && hasEnded(copy.own))
    return asking(
      "rematch",
      own.wantsRematch ? say.waitingForOthers : say.rematch,
      own.wantsRematch,
    );
  if (!isRace(copy))
    return roster.hasComputer && hasEmptySeat(roster) && asking("addComputer", say.addComputer);
  if (roster.startsInMs !== undefined && !countIn) return undefined;
  return asking("start", say.start, countIn !== undefined || countPeople(roster) < 2);
};

const verdictOf = (copy: Copy, roster: Roster, props: Props): FeatureSlots["verdict"] => {
  const { say, session } = props;
  const tree = treeOf(session);
  const winner = tree?.timeline.game.winner?.(tree.state);
  const winners = isRace(copy) ? raceWinners(roster) : winner === undefined ? [] : [winner];
  if (!winners || (!hasEnded(copy.own) && isRace(copy)))
    return { text: say.waitingForOthers, isWin: false };
  const [first] = winners;
  if (first === undefined) return undefined;
  const isWin = copy.seat !== undefined && winners.includes(copy.seat);
  if (winners.length > 1 && (isWin || copy.seat === undefined))
    return { text: say.raceTied, isWin: false };
  return { text: isWin ? say.won : say.sideWon(first, nameOfSeat(props, roster, first)), isWin };
};

export const createRoomsFeature =
  (connect: Connect, isVisible: () => boolean) =>
  ({ scheduler }: FeatureServices): ElementFeature<Model, Msg> => ({
    init,
    update,
    subscriptions: subscriptions(connect, isVisible, scheduler),
    source: (_, { model$ }) => openWhenJoined(model$),
    isBusy: ({ model: { connection, problem, copy, outbox } }) =>
      connection === "joined" && !problem && !!outbox && !!copy && !isRace(copy),
    dom: (page) => [() => adoptStyles(page, roomStyles)],
    context: ({ model: { copy, roster }, session }) => {
      const tree = treeOf(session);
      if (!copy || !roster || tree?.id !== treeIdOf(copy)) return {};
      if (isRace(copy)) return { race: rivalsAsGhosts(copy, roster, tree) };
      const mover = roster.seats[tree.timeline.game.turn?.(tree.state) ?? 0];
      return { isThinking: mover?.type === "computer" && !isOver(tree) };
    },
    view: (model, props, send) => {
      if (!targetOf(props.session)) return {};
      const { copy, roster, countIn } = model;
      return {
        main: mainButton(model, props, send),
        cover: props.say.roomHidden,
        footer: html`${roomView(model, props)}${countIn && html`<p class="count-in" aria-hidden="true" .textContent=${countIn.left}></p>`}`,
        ...(countIn && { announcement: String(countIn.left) }),
        verdict: copy && roster && verdictOf(copy, roster, props),
      };
    },
  });

export default defineFeature(createRoomsFeature(connectBySocket, () => !document.hidden));
