// The events that the editor offers, so that nobody has to know how a game spells them.

import { isRight } from "fp-ts/Either";
import { getOrElse, tryCatch } from "fp-ts/Option";
import { isObject } from "../game/equality.js";
import { catching } from "../game/problem.js";
import { eventAt, eventsOf } from "../log/timeline.js";
import { linesOf } from "../log/tree.js";
import { wordsFor } from "../log/words.js";
import { countBelow, nthIndex } from "./indexes.js";
import type { GameEvent } from "../game/game.js";
import type { InspectionState } from "./model.js";

export interface SuggestedEvent {
  /** As it would be typed. */
  readonly text: string;
  readonly words: string;
}

const MAX_SUGGESTED_EVENTS = 100;
/** How far to look in each log, so that the editor opens at once however long that is. */
const EVENTS_TO_SCAN = 1000;

/** The nearest to the cursor first, since a long log has more than can be offered. */
function* candidateEvents(inspection: InspectionState): Generator<unknown> {
  const { tree, logIndex, keys = {} } = inspection;
  const { timeline, cursor, line } = tree;
  const run = countBelow(logIndex.runs, cursor);
  for (let away = 0; away < EVENTS_TO_SCAN; away++) {
    for (const place of [run - 1 - away, run + away]) {
      const index = nthIndex(logIndex.runs, place);
      if (index !== undefined) yield eventAt(timeline, index);
    }
  }
  yield* Object.values(keys);
  yield* getOrElse((): readonly unknown[] => [])(
    tryCatch(() => timeline.game.moves?.(tree.state) ?? []),
  );
  yield timeline.game.clock?.tick;
  yield* line.skipped.map(({ event }) => event);
  for (const { log } of linesOf(tree)) {
    yield* eventsOf(log, Math.max(0, log.length - EVENTS_TO_SCAN));
  }
}

const naturalOrderCollator = new Intl.Collator("en-GB", { numeric: true });

/** The events of this board's logs and of the game's keys and `moves`, if today's schema takes them. */
export const suggestedEventsFor = (inspection: InspectionState): readonly SuggestedEvent[] => {
  const { timeline } = inspection.tree;
  const events = new Map<string, GameEvent>();
  for (const seen of new Set(candidateEvents(inspection))) {
    if (events.size >= MAX_SUGGESTED_EVENTS) break;
    if (!isObject(seen) || events.has(JSON.stringify(seen))) continue;
    const event = catching(() => timeline.game.decodeEvent(seen, "event"));
    if (isRight(event)) events.set(JSON.stringify(event.right), event.right);
  }
  return [...events]
    .map(([text, event]) => ({ text, words: wordsFor(timeline.game, event) }))
    .sort((a, b) => naturalOrderCollator.compare(a.words, b.words));
};
