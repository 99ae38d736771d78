import type { Work } from "../../game/work.js";
import { ALL_LANES, Batch } from "./batch.js";
import type { Graph } from "./graph.js";
import type { Meter } from "./meter.js";

/** The picks for a path: its own moves, and each colour cleared as soon as it is wholly reached. */
export function* spellOut(path: readonly number[], graph: Graph, meter: Meter): Work<number[]> {
  const { palette } = graph;
  const batch = new Batch(graph, meter);
  const lanesByColour = new Int32Array(palette.length);
  const uncleared = [...palette.keys()];
  const picks: number[] = [];
  batch.reset();
  for (let step = 0; uncleared.length > 0;) {
    const ready = uncleared.findIndex((colour) => batch.lacking[colour] === 0);
    const colour = ready < 0 ? path[step++]! : uncleared.splice(ready, 1)[0]!;
    lanesByColour.fill(0)[colour] = ALL_LANES;
    batch.play(lanesByColour, ALL_LANES);
    picks.push(palette[colour]!);
    if (meter.isPauseDue()) yield;
  }
  return picks;
}
