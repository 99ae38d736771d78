import { isRight } from "fp-ts/Either";
import { none, some, type Option } from "fp-ts/Option";
import { sameJson } from "../game/equality.js";
import { parseJson } from "../log/json.js";
import { stateAt, type Timeline } from "../log/timeline.js";
import { transitionsBackwards, transitionsForwards } from "../log/transitions.js";
import type { Work } from "../game/work.js";
import { fieldOf } from "./log.js";

/** A snapshot field changes or, where `value` is not blank, comes to have that value. */
export interface FieldCondition {
  readonly field: string;
  /** As it was typed: JSON, or a text without its quotes. */
  readonly value: string;
}

export type Direction = "next" | "previous";

/**
 * How many events are searched between yields. It is small, since a field that the summary lacks
 * costs a whole snapshot for each event.
 */
const EVENTS_PER_SEARCH_SLICE = 32;

const typedValueMatcher = (typed: string): ((value: unknown) => boolean) => {
  const text = typed.trim();
  const json = parseJson(text);
  return (value) => text === "" || value === text || (isRight(json) && sameJson(value, json.right));
};

const fieldReader = ({ game, end }: Timeline, field: string): ((state: unknown) => unknown) => {
  const view = field in game.summary(end.state) ? game.summary : game.snapshot;
  return (state) => fieldOf(view(state), field);
};

/** Whether the last event before the cursor meets the condition. */
export const meetsCondition = (
  timeline: Timeline,
  cursor: number,
  { field, value }: FieldCondition,
): boolean => {
  if (cursor === 0) return false;
  const read = fieldReader(timeline, field);
  const now = read(stateAt(timeline, cursor));
  return !sameJson(read(stateAt(timeline, cursor - 1)), now) && typedValueMatcher(value)(now);
};

/** The nearest cursor, on one side of this one, whose last event meets the condition. */
export function* searchLog(
  timeline: Timeline,
  cursor: number,
  direction: Direction,
  { field, value }: FieldCondition,
): Work<Option<number>> {
  const [read, matches] = [fieldReader(timeline, field), typedValueMatcher(value)];
  const walk =
    direction === "next"
      ? transitionsForwards(timeline, cursor)
      : transitionsBackwards(timeline, cursor - 1);
  // Neighbouring transitions share a state, which is read only once.
  let shared: { readonly value: unknown } | undefined;
  for (const { index, before, after } of walk) {
    const [near, far] = direction === "next" ? [before, after] : [after, before];
    const nearValue = shared ? shared.value : read(near);
    shared = { value: far === near ? nearValue : read(far) };
    const now = direction === "next" ? shared.value : nearValue;
    if (!sameJson(nearValue, shared.value) && matches(now)) return some(index + 1);
    if (index % EVENTS_PER_SEARCH_SLICE === 0) yield;
  }
  return none;
}
