// A game learns what is held down only from its log: one event for a press, and another for the
// release. This compares the log with what the player is really holding, and gives the events that
// are missing. So a rewind, a load or a lost focus needs no rule of its own.

import { sameThroughout } from "../game/equality.js";
import type { GameEvent } from "../game/game.js";
import { pageAt } from "../log/timeline.js";
import type { Tree } from "../log/tree.js";

/** A key or a pointer: the events of its press and its release, and how the player has it now. */
export interface HeldInput {
  readonly down: GameEvent;
  readonly up: GameEvent;
  readonly isDown: boolean;
  /** The fields by which its events are known in the log. Any others say where a pointer was. */
  readonly keyFields: readonly string[];
}

const fieldOf = (event: object, name: string): unknown => Reflect.get(event, name);

const haveSameKeyFields = (a: object, b: object, keyFields: readonly string[]): boolean =>
  keyFields.every((name) => sameThroughout(fieldOf(a, name), fieldOf(b, name)));

export const keyHold = (down: GameEvent, up: GameEvent, isDown: boolean): HeldInput => ({
  down,
  up,
  isDown,
  keyFields: Object.keys({ ...down, ...up }).sort(),
});

/** The events that a game gives for a pointer at one place, down and up. If they are the same, it ignores holding. */
export const pointerHolds = (
  down: GameEvent,
  up: GameEvent,
  isDown: boolean,
): readonly HeldInput[] => {
  const keyFields = keyHold(down, up, isDown).keyFields.filter(
    (name) => !haveSameKeyFields(down, up, [name]),
  );
  return keyFields.length > 0 ? [{ down, up, isDown, keyFields: ["type", ...keyFields] }] : [];
};

/** A text that is the same for a hold wherever its pointer is. */
export const holdId = ({ down, up, keyFields }: HeldInput): string =>
  JSON.stringify(keyFields.map((name) => [name, fieldOf(down, name), fieldOf(up, name)]));

/** Whether an event is the hold's press or its release. */
export const isPressOrRelease = ({ down, up, keyFields }: HeldInput, event: GameEvent): boolean =>
  haveSameKeyFields(event, down, keyFields) || haveSameKeyFields(event, up, keyFields);

/** For each page of a log, the index of each hold's last press or release. So a long log is read only once. */
const lastHoldEventCache = new WeakMap<object, Map<string, number>>();

const lastPressOrRelease = ({ timeline, cursor }: Tree, hold: HeldInput): GameEvent | undefined => {
  const name = holdId(hold);
  for (let end = cursor; end > 0;) {
    const { from, events: all } = pageAt(timeline, end - 1);
    const events = end - from < all.length ? all.slice(0, end - from) : all;
    const known = lastHoldEventCache.get(events) ?? new Map<string, number>();
    const index = known.get(name) ?? events.findLastIndex((event) => isPressOrRelease(hold, event));
    lastHoldEventCache.set(events, known.set(name, index));
    if (index >= 0) return events[index];
    end = from;
  }
  return undefined;
};

/** The events that the log at the cursor lacks. Releases come first, since keys may share one. */
export const unloggedHoldEvents = (tree: Tree, holds: readonly HeldInput[]): readonly GameEvent[] =>
  holds
    .toSorted((a, b) => Number(a.isDown) - Number(b.isDown))
    .flatMap((hold) => {
      const { down, up, isDown, keyFields } = hold;
      const last = lastPressOrRelease(tree, hold);
      if (!last || !haveSameKeyFields(last, down, keyFields)) return isDown ? [down] : [];
      // A pointer is let go where the log last had it.
      const place = Object.entries(last).filter(
        ([name]) => name in up && !keyFields.includes(name),
      );
      return isDown ? [] : [{ ...up, ...Object.fromEntries(place) }];
    });
