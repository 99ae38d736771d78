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
import type { LineCause, Skipped } from "../log/line.js";
import type { GameEvent } from "../game/game.js";
import type { Tree } from "../log/tree.js";
import { fieldOf, spliceLog } from "./log.js";

/** The log on the board, and the events that have been skipped in it. */
interface Branch {
  readonly timeline: Timeline;
  readonly skipped: readonly Skipped[];
}

/**
 * The current line up to its head. Skipped events beyond the head are left out, and can be restored
 * only after a redo.
 */
export const editable = ({ timeline, line }: Tree): Branch => ({
  timeline,
  skipped: line.skipped.filter(({ index }) => index <= timeline.length),
});

/** One splice of a branch's log. */
export interface Edit {
  readonly cause: LineCause;
  readonly index: number;
  readonly removed: number;
  readonly inserted: readonly Run<GameEvent>[];
  /** The branch's skipped events, at their places afterwards. */
  readonly skipped: readonly Skipped[];
  /**
   * Whether the present rules fail at an event of this log, so that it and all later events are
   * logged but not played.
   */
  readonly isOfBrokenLog?: boolean;
}

const shiftSkipped = (skipped: readonly Skipped[], by: number): readonly Skipped[] =>
  skipped.map(({ index, event }) => ({ index: index + by, event }));

const editOf = (
  { skipped }: Branch,
  change: Omit<Edit, "skipped">,
  newlySkipped: readonly Skipped[] = [],
): Edit => {
  const before = skipped.filter(({ index }) => index <= change.index);
  const after = shiftSkipped(skipped.slice(before.length), eventsAddedBy(change));
  return { ...change, skipped: [...before, ...newlySkipped, ...after] };
};

const eventsAddedBy = ({ inserted, removed }: Omit<Edit, "skipped">): number =>
  countEvents(inserted) - removed;

/** A skipped event, unlike a deleted one, is kept to be put back. */
export const removalEdit = (
  branch: Branch,
  cause: "skip" | "delete",
  index: number,
): Edit | undefined => {
  const event = eventAt(branch.timeline, index);
  const kept = event && cause === "skip" ? [{ index, event }] : [];
  return event && editOf(branch, { cause, index, removed: 1, inserted: [] }, kept);
};

export const restoreEdit = ({ skipped }: Branch, place: number): Edit | undefined => {
  const restored = skipped[place];
  if (!restored) return undefined;
  const rest = [...skipped.slice(0, place), ...shiftSkipped(skipped.slice(place + 1), 1)];
  const { index, event } = restored;
  return { cause: "restore", index, removed: 0, inserted: [event], skipped: rest };
};

/** An event as it is being typed, to replace the one at `index` or to go in before it. */
export interface Draft {
  readonly cause: "edit" | "insert";
  readonly index: number;
  readonly text: string;
}

/** The inserted events are played in one go, so they must be few enough not to block the page. */
const MAX_TIMES = 10_000;

/** To insert a skipped event where it was is to restore it. */
const editWithRun = (branch: Branch, { cause, index }: Draft, run: Run<GameEvent>): Edit => {
  if (cause === "edit") return editOf(branch, { cause, index, removed: 1, inserted: [run] });
  const place = branch.skipped.findIndex(
    (each) => each.index === index && sameJson(each.event, run),
  );
  return (
    restoreEdit(branch, place) ?? editOf(branch, { cause, index, removed: 0, inserted: [run] })
  );
};

/** The keys that lead to the first field which was typed and which the game's codec has dropped. */
const droppedField = (typed: unknown, decoded: unknown): readonly string[] | undefined => {
  if (!isObject(typed) || !isObject(decoded)) return undefined;
  for (const name of Object.keys(typed)) {
    if (!Object.hasOwn(decoded, name)) return [name];
    const within = droppedField(fieldOf(typed, name), fieldOf(decoded, name));
    if (within) return [name, ...within];
  }
  return undefined;
};

/** Unknown fields are ignored in a file, but refused here, where they are most likely typing mistakes. */
const decodeTyped = ({ game }: Timeline, json: unknown): Result<Run<GameEvent>> =>
  flatMap(decodeRun(game, json, "event"), (run) => {
    const keys = droppedField(json, run);
    if (!keys) return right(run);
    const field = quoted(pathOf("", keys));
    return refuse("invalid", `This event has no field ${field}; to repeat an event, use "times".`);
  });

export const parseTyped = (timeline: Timeline, text: string): Result<Run<GameEvent>> =>
  pipe(
    parseJson(text),
    orElse((): Result<unknown> =>
      refuse("unreadable", 'The event must be JSON, as in {"type": "…"}.'),
    ),
    flatMap((json) => catching(() => decodeTyped(timeline, json))),
  );

export const parseDraft = (branch: Branch, draft: Draft): Result<Edit> =>
  pipe(
    parseTyped(branch.timeline, draft.text),
    flatMap((run) =>
      countEvents([run]) > MAX_TIMES
        ? refuse("too-large", `An edit can repeat an event up to ${grouped(MAX_TIMES)} times.`)
        : right(editWithRun(branch, draft, run)),
    ),
  );

export const withinLimit = (timeline: Timeline, edit: Edit): Result<Edit> =>
  timeline.length + eventsAddedBy(edit) > MAX_EVENTS ? TOO_MANY_EVENTS : right(edit);

/** The cursor, in the log as it was, just after what the edit changes. */
export const cursorAtEdit = ({ index, removed }: Edit): number => index + removed;

/** Converts a cursor in the old log to the same place in the edited one. */
export const cursorAfterEdit = (edit: Edit, cursor: number): number =>
  cursor < cursorAtEdit(edit) ? cursor : cursor + eventsAddedBy(edit);

/** Whether, in the edited log, the event that the edit put in leaves the state as it was. */
export const changesNothing = (edited: Timeline, { index, inserted }: Edit): boolean => {
  const [event, before] = [eventAt(edited, index), stateAt(edited, index)];
  return inserted.length > 0 && event !== undefined && edited.game.update(before, event) === before;
};

/**
 * Copies the events of a log that the rules fail on. Such a timeline skips its unplayed events by
 * identity (see `log/rerun.ts`), so only a copy is really played. This throws if the schema refuses one.
 */
function* playableCopies(timeline: Timeline, from: number): Generator<GameEvent> {
  const once = byContent<GameEvent>();
  for (const event of eventsOf(timeline, from)) {
    yield once(event, () => assertValid(timeline.game.decodeEvent({ ...event }, "event")));
  }
}

export const applyEditToLog = (timeline: Timeline, edit: Edit): Work<Timeline> => {
  const { index, removed, inserted, isOfBrokenLog } = edit;
  const future = isOfBrokenLog ? playableCopies(timeline, index + removed) : undefined;
  return spliceLog(timeline, index, removed, fromRuns<GameEvent>(inserted), future);
};
