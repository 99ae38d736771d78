import type { GameTypes, Moment } from "../game/game.js";
import { grouped, type Problem } from "../game/problem.js";
import { atEnd, isLive, isOver, seek, type Playthrough } from "../log/playthrough.js";
import { MAX_EVENTS } from "../log/recording.js";
import * as T from "../log/timeline.js";
import { notify, type NoticeKey, type Notify } from "./notice.js";
import type { Step } from "./step.js";

// The log, the cursor and undo. The model is the playthrough that is on the board.

export type Msg<G extends GameTypes> =
  | { readonly type: "play"; readonly event: G["event"]; readonly times?: number }
  | { readonly type: "seek"; readonly index: number }
  /** Puts an edited timeline, or another branch, in this one's place. */
  | { readonly type: "adopt"; readonly timeline: T.Timeline<G>; readonly cursor: number }
  | { readonly type: "undo" | "redo" | "restart" | "assist" }
  | { readonly type: "fork"; readonly isRewind?: boolean };

export type Cause =
  "play" | "undo" | "redo" | "restart" | "seek" | "deal" | "open" | "load" | "resume" | "edit";

/** What has just been played live. Sound and motion follow from it. */
export interface Move<G extends GameTypes> {
  readonly event: G["event"];
  readonly before: G["state"];
  readonly moments: readonly Moment[];
  readonly endsGame: boolean;
}

/** The log or the cursor has changed. */
export interface Changed<G extends GameTypes> {
  readonly type: "changed";
  readonly cause: Cause;
  readonly move?: Move<G>;
}

export type Output<G extends GameTypes> =
  Changed<G> | Notify | { readonly type: "logFull"; readonly problem: Problem };

type Next<G extends GameTypes> = Step<Playthrough<G>, Output<G>>;

const LOG_FULL = {
  type: "logFull",
  problem: {
    code: "too-large",
    message: `Play has stopped at the limit of ${grouped(MAX_EVENTS)} events; the recording is whole.`,
  },
} as const;

/** Ends the log at the cursor. */
const fork = <G extends GameTypes>(model: Playthrough<G>): Playthrough<G> =>
  isLive(model)
    ? model
    : { ...atEnd(model, T.truncate(model.timeline, model.cursor)), assisted: true };

/** An event that changes nothing is not logged, and so in the past it does not fork. */
const play = <G extends GameTypes>(
  model: Playthrough<G>,
  event: G["event"],
  times = 1,
): Next<G> => {
  const [live, room] = [fork(model), MAX_EVENTS - model.cursor];
  const moments: Moment[] = [];
  const timeline = T.play(live.timeline, event, Math.min(times, room), (before, after) =>
    moments.push(...(live.timeline.game.moments?.(before, event, after) ?? [])),
  );
  const { game, length, end } = timeline;
  const isCutShort = times > room && length === MAX_EVENTS && game.update(end, event) !== end;
  const full = isCutShort ? [LOG_FULL] : [];
  if (timeline === live.timeline) return [model, full];
  // Whoever plays on in an opened game becomes its player.
  const played = atEnd(live.player ? { ...live, player: undefined } : live, timeline);
  const move = { event, before: model.state, moments, endsGame: isOver(played) && !isOver(model) };
  return [played, [{ type: "changed", cause: "play", move }, ...full]];
};

/** Moves the log's end along the longest timeline known, and keeps what lies beyond for redo. */
const moveEnd = <G extends GameTypes>(model: Playthrough<G>, length: number): Playthrough<G> => {
  const whole = model.undone ?? model.timeline;
  return atEnd(model, T.truncate(whole, length), length < whole.length ? whole : undefined);
};

/** A file may log moves that change nothing; undo and redo pass over them. */
const firstMove = <G extends GameTypes>(
  { timeline }: Playthrough<G>,
  transitions: Iterable<T.Transition<G>>,
): number | undefined => {
  for (const { index, event, before, after } of transitions) {
    if (timeline.game.isMove(event) && before !== after) return index;
  }
  return undefined;
};

export const update = <G extends GameTypes>(model: Playthrough<G>, msg: Msg<G>): Next<G> => {
  const { timeline, cursor, undone } = model;
  const become = (next: Playthrough<G>, cause: Cause, key?: NoticeKey): Next<G> => {
    const isSame = next.timeline === timeline && next.cursor === cursor;
    const changed: Output<G>[] = isSame ? [] : [{ type: "changed", cause }];
    return [next, key ? [...changed, notify(key)] : changed];
  };
  switch (msg.type) {
    case "play":
      return play(model, msg.event, msg.times);
    case "seek":
      return become(seek(model, msg.index), "seek");
    case "adopt":
      return become({ ...seek(atEnd(model, msg.timeline), msg.cursor), assisted: true }, "edit");
    case "fork":
      return msg.isRewind
        ? become({ ...fork(model), rewinds: (model.rewinds ?? 0) + 1 }, "undo")
        : become(fork(model), "edit");
    case "assist":
      return [model.assisted ? model : { ...model, assisted: true }, []];
    case "restart":
      return become({ ...moveEnd(model, 0), rewinds: undefined }, "restart", "restarted");
    case "undo": {
      if (cursor === 0) return [model, [notify("nothingToUndo")]];
      const lastMove = firstMove(model, T.backwards(timeline, cursor)) ?? 0;
      return become({ ...moveEnd(model, lastMove), assisted: true }, "undo", "undone");
    }
    case "redo": {
      if (!undone && isLive(model)) return [model, [notify("nothingToRedo")]];
      if (!undone)
        return become(
          seek(model, firstMove(model, T.forwards(timeline, cursor + 1)) ?? Infinity),
          "seek",
        );
      const nextMove = firstMove(model, T.forwards(undone, timeline.length + 1));
      return become(
        { ...moveEnd(model, nextMove ?? undone.length), assisted: true },
        "redo",
        "redone",
      );
    }
  }
};
