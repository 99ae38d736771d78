import { flatMap, orElse, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { byContent, countEvents, decodeRun, fromRuns, type Run } from "../log/events.js";
import { pathOf } from "../game/codec.js";
import { isObject, sameJson } from "../game/equality.js";
import { assertValid, catching, grouped, quoted, refuse, type Result } from "../game/problem.js";
import { parseJson } from "../log/json.js";
import { MAX_EVENTS, TOO_MANY_EVENTS } from "../log/recording.js";
import { eventAt, eventsOf, stateAt, type Timeline } from "../log/timeline.js";
import type { Work } from "../game/work.js";
import type { LineCause, SkippedEvent } from "../log/line.js";
import type { GameEvent } from "../game/game.js";
import type { Tree } from "../log/tree.js";
import { fieldOf, spliceLog } from "./log.js";

/** The log on the board, and the events that have been skipped in it. */
interface Branch {
  readonly timeline: Timeline;
  readonly skipped: readonly SkippedEvent[];
}

/**
 * The current line up to its head. Skipped events beyond the head are left out, and can be restored
 * only after a redo.
 */
export const editableBranchOf = ({ timeline, line }: Tree): Branch => ({
  timeline,
  skipped: line.skipped.filter(({ index }) => index <= timeline.length),
});

/** One splice of a branch's log. */
export interface LogEdit {
  readonly cause: LineCause;
  readonly index: number;
  readonly removed: number;
  readonly inserted: readonly Run<GameEvent>[];
  /** The branch's skipped events, at their places afterwards. */
  readonly skipped: readonly SkippedEvent[];
  /**
   * Whether the present rules fail at an event of this log, so that it and all later events are
   * logged but not played.
   */
  readonly isOfBrokenLog?: boolean;
}

const shiftSkipped = (skipped: readonly SkippedEvent[], by: number): readonly SkippedEvent[] =>
  skipped.map(({ index, event }) => ({ index: index + by, event }));

const spliceEdit = (
  { skipped }: Branch,
  change: Omit<LogEdit, "skipped">,
  newlySkipped: readonly SkippedEvent[] = [],
): LogEdit => {
  const before = skipped.filter(({ index }) => index <= change.index);
  const after = shiftSkipped(skipped.slice(before.length), netEventsAddedBy(change));
  return { ...change, skipped: [...before, ...newlySkipped, ...after] };
};

const netEventsAddedBy = ({ inserted, removed }: Omit<LogEdit, "skipped">): number =>
  countEvents(inserted) - removed;

/** A skipped event, unlike a deleted one, is kept to be put back. */
export const removalEdit = (
  branch: Branch,
  cause: "skip" | "delete",
  index: number,
): LogEdit | undefined => {
  const event = eventAt(branch.timeline, index);
  const kept = event && cause === "skip" ? [{ index, event }] : [];
  return event && spliceEdit(branch, { cause, index, removed: 1, inserted: [] }, kept);
};

export const restoreEdit = ({ skipped }: Branch, place: number): LogEdit | undefined => {
  const restored = skipped[place];
  if (!restored) return undefined;
  const rest = [...skipped.slice(0, place), ...shiftSkipped(skipped.slice(place + 1), 1)];
  const { index, event } = restored;
  return { cause: "restore", index, removed: 0, inserted: [event], skipped: rest };
};

/** An event as it is being typed, to replace the one at `index` or to go in before it. */
export interface EventDraft {
  readonly cause: "edit" | "insert";
  readonly index: number;
  readonly text: string;
}

/** The inserted events are played in one go, so they must be few enough not to block the page. */
const MAX_EDIT_REPEATS = 10_000;

/** To insert a skipped event where it was is to restore it. */
const editFromDraft = (
  branch: Branch,
  { cause, index }: EventDraft,
  run: Run<GameEvent>,
): LogEdit => {
  if (cause === "edit") return spliceEdit(branch, { cause, index, removed: 1, inserted: [run] });
  const place = branch.skipped.findIndex(
    (each) => each.index === index && sameJson(each.event, run),
  );
  return (
    restoreEdit(branch, place) ?? spliceEdit(branch, { cause, index, removed: 0, inserted: [run] })
  );
};

/** The keys that lead to the first field which was typed and which the game's codec has dropped. */
const droppedFieldPath = (typed: unknown, decoded: unknown): readonly string[] | undefined => {
  if (!isObject(typed) || !isObject(decoded)) return undefined;
  for (const name of Object.keys(typed)) {
    if (!Object.hasOwn(decoded, name)) return [name];
    const within = droppedFieldPath(fieldOf(typed, name), fieldOf(decoded, name));
    if (within) return [name, ...within];
  }
  return undefined;
};

/** Unknown fields are ignored in a file, but refused here, where they are most likely typing mistakes. */
const decodeEventStrictly = ({ game }: Timeline, json: unknown): Result<Run<GameEvent>> =>
  flatMap(decodeRun(game, json, "event"), (run) => {
    const keys = droppedFieldPath(json, run);
    if (!keys) return right(run);
    const field = quoted(pathOf("", keys));
    return refuse("invalid", `This event has no field ${field}; to repeat an event, use "times".`);
  });

export const parseEventText = (timeline: Timeline, text: string): Result<Run<GameEvent>> =>
  pipe(
    parseJson(text),
    orElse((): Result<unknown> =>
      refuse("unreadable", 'The event must be JSON, as in {"type": "…"}.'),
    ),
    flatMap((json) => catching(() => decodeEventStrictly(timeline, json))),
  );

export const parseDraft = (branch: Branch, draft: EventDraft): Result<LogEdit> =>
  pipe(
    parseEventText(branch.timeline, draft.text),
    flatMap((run) =>
      countEvents([run]) > MAX_EDIT_REPEATS
        ? refuse(
            "too-large",
            `An edit can repeat an event up to ${grouped(MAX_EDIT_REPEATS)} times.`,
          )
        : right(editFromDraft(branch, draft, run)),
    ),
  );

export const checkEventLimit = (timeline: Timeline, edit: LogEdit): Result<LogEdit> =>
  timeline.length + netEventsAddedBy(edit) > MAX_EVENTS ? TOO_MANY_EVENTS : right(edit);

/** The cursor, in the log as it was, just after what the edit changes. */
export const editEndInOldLog = ({ index, removed }: LogEdit): number => index + removed;

/** Converts a cursor in the old log to the same place in the edited one. */
export const cursorAfterEdit = (edit: LogEdit, cursor: number): number =>
  cursor < editEndInOldLog(edit) ? cursor : cursor + netEventsAddedBy(edit);

/** Whether, in the edited log, the event that the edit put in leaves the state as it was. */
export const insertsNoOpEvent = (edited: Timeline, { index, inserted }: LogEdit): boolean => {
  const [event, before] = [eventAt(edited, index), stateAt(edited, index)];
  return inserted.length > 0 && event !== undefined && edited.game.update(before, event) === before;
};

/**
 * Copies the events of a log that the rules fail on. Such a timeline skips its unplayed events by
 * identity (see `log/rerun.ts`), so only a copy is really played. This throws if the schema refuses one.
 */
function* playableEventCopies(timeline: Timeline, from: number): Generator<GameEvent> {
  const once = byContent<GameEvent>();
  for (const event of eventsOf(timeline, from)) {
    yield once(event, () => assertValid(timeline.game.decodeEvent({ ...event }, "event")));
  }
}

export const applyEditToLog = (timeline: Timeline, edit: LogEdit): Work<Timeline> => {
  const { index, removed, inserted, isOfBrokenLog } = edit;
  const future = isOfBrokenLog ? playableEventCopies(timeline, index + removed) : undefined;
  return spliceLog(timeline, index, removed, fromRuns<GameEvent>(inserted), future);
};
