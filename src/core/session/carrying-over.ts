// A playthrough, with each of its logs exchanged for the one that new rules have played.

import type { GameTypes } from "../game/game.js";
import { allBranches } from "../history/branches.js";
import type { Branch } from "../log/branch.js";
import type { Playthrough } from "../log/playthrough.js";
import type { Rerun } from "../log/rerun.js";
import { checkpointAt, type Timeline } from "../log/timeline.js";

/** Gives a log as the new rules have played it. */
export type Anew<G extends GameTypes> = (old: Timeline<G>) => Rerun<G>;

export const logsOf = <G extends GameTypes>(
  playthrough: Playthrough<G>,
): (Timeline<G> | undefined)[] => [
  ...allBranches(playthrough).map(({ timeline }) => timeline),
  playthrough.timeline,
  playthrough.restarted?.timeline,
  playthrough.rival,
];

export const carriedOver = <G extends GameTypes>(
  old: Playthrough<G>,
  anew: Anew<G>,
  cursor = old.cursor,
): Playthrough<G> => {
  const { undone, restarted, rival, branches } = old;
  const { timeline } = anew(old.timeline);
  return {
    ...old,
    ...checkpointAt(timeline, cursor),
    timeline,
    cursor,
    undone: undone && anew(undone).timeline,
    restarted: restarted && { ...restarted, timeline: anew(restarted.timeline).timeline },
    rival: rival && anew(rival).timeline,
    branches: branches.map((each): Branch<G> => ({
      ...each,
      timeline: anew(each.timeline).timeline,
    })),
  };
};
