import type { EveryField } from "../game/fields.js";
import type { GameTypes } from "../game/game.js";
import { isLive, isOver, recordingOf, statusOf, type Playthrough } from "../log/playthrough.js";
import * as Clock from "./clock.js";
import * as Interlude from "./interlude.js";
import type * as Loading from "./loading.js";
import { isManual, isUnderWay, pendingSource } from "./model.js";
import type { Cmd, HostEvent, Model, Msg } from "./model.js";
import { notify } from "./notice.js";
import * as Playing from "./playing.js";
import * as Previous from "./previous.js";
import * as Saving from "./saving.js";
import type { Step } from "./step.js";

// Each of these runs one small reducer on its part of the model, and says what follows for the others.

export type Routed<G extends GameTypes> = Msg<G> | Playing.Output<G> | Loading.Output<G> | Cmd<G>;
export type Next<G extends GameTypes> = Step<Model<G>, Routed<G>>;

export const emit = <G extends GameTypes>(event: HostEvent<G>): Cmd<G> => ({ type: "emit", event });

const URGENCY: Record<string, Saving.Urgency> = { play: "soon", seek: "onLeaving" };

const withPlayed = <G extends GameTypes>(
  { attributes, wishes, settings, options, loading, clock, interlude, saving, notice }: Model<G>,
  playthrough: Playthrough<G>,
  previous: Previous.Model<G>,
  move?: Playing.Move<G>,
): Model<G> =>
  ({
    attributes,
    wishes,
    settings,
    options,
    loading,
    clock,
    interlude,
    saving,
    notice,
    playthrough,
    previous,
    move,
  }) satisfies EveryField<Model<G>>;

export const playing = <G extends GameTypes>(model: Model<G>, msg: Playing.Msg<G>): Next<G> => {
  const { playthrough: before } = model;
  // An edited timeline is not postponed, since it belongs to the game that is being replaced.
  if (!before || pendingSource(model)) return [model, []];
  const [playthrough, outputs] = Playing.update(before, msg);
  const follows: Routed<G>[] = [{ type: "played", msg, before }, ...outputs];
  const { timeline, cursor, assisted } = playthrough;
  if (timeline === before.timeline && cursor === before.cursor && assisted === before.assisted)
    return [model, follows];
  follows.push({ type: "dirtied", urgency: URGENCY[msg.type] ?? "now", from: before.cursor });
  if (msg.type !== "seek") follows.push({ type: "movedOn" });
  const [change] = outputs;
  const move = change?.type === "changed" ? change.move : model.move;
  // Ticks leave a notice up to be read.
  const isMove =
    msg.type === "play" &&
    (before.timeline.game.isMove(msg.event) || statusOf(before) !== statusOf(playthrough));
  const previous =
    msg.type === "restart"
      ? Previous.replacing(model.previous, before)
      : isMove || msg.type === "redo"
        ? Previous.movingOn(model.previous, playthrough)
        : model.previous;
  return [
    withPlayed(model, playthrough, previous, move),
    isMove && model.notice ? [notify(), ...follows] : follows,
  ];
};

export const clock = <G extends GameTypes>(model: Model<G>, msg: Clock.Msg<G>): Next<G> => {
  const { playthrough } = model;
  if (!playthrough) return [model, []];
  const [next, outputs] = Clock.update(model.clock, msg, playthrough);
  const countsIn =
    msg.type === "resume" && playthrough.cursor > 0 && !isOver(playthrough) && !isManual(model);
  // Whatever else the clock is told ends an interlude, but for a rewind's own steps.
  const goesOn =
    msg.type === "played" && msg.msg.type === "seek" && model.interlude?.is === "rewinding";
  const isSame = next === model.clock && (goesOn || !model.interlude);
  return [
    isSame ? model : { ...model, clock: next, interlude: goesOn ? model.interlude : undefined },
    countsIn ? [...outputs, { type: "countIn" }] : outputs,
  ];
};

export const interlude = <G extends GameTypes>(model: Model<G>, msg: Interlude.Msg): Next<G> => {
  if (!model.playthrough) return [model, []];
  const [next, outputs] = Interlude.update(model.interlude, msg, model.playthrough);
  return [{ ...model, interlude: next }, outputs];
};

export const saving = <G extends GameTypes>(model: Model<G>, msg: Saving.Msg<G>): Next<G> => {
  const {
    settings,
    options,
    previous: { playthrough: previous },
  } = model;
  const playthrough = pendingSource(model) ? undefined : model.playthrough;
  const context = { playthrough, previous, settings, options, isUnderWay: isUnderWay(model) };
  const [next, outputs] = Saving.update(model.saving, msg, context);
  return [next === model.saving ? model : { ...model, saving: next }, outputs];
};

/** Tells the host of a change, and of the end of a game that was played to it. */
export const changed = <G extends GameTypes>(model: Model<G>, msg: Playing.Changed<G>): Next<G> => {
  const { playthrough, settings } = model;
  if (!playthrough) return [model, []];
  const { cause, move } = msg;
  const { cursor, timeline, state } = playthrough;
  const [eventCount, live] = [timeline.length, isLive(playthrough)];
  const change = move
    ? { cause, cursor, eventCount, live, event: move.event }
    : { cause, cursor, eventCount, live };
  const events = [emit<G>({ name: "game-change", detail: change })];
  for (const detail of move?.moments ?? []) events.push(emit({ name: "game-moment", detail }));
  if (move?.endsGame) {
    const recording = recordingOf(playthrough, settings.player);
    const detail = { snapshot: timeline.game.snapshot(state), recording };
    events.push(emit({ name: "game-over", detail }));
  }
  return [model, events];
};
