// Racing a ghost. Two runs are lined up by their ticks or moves, so pauses take no time.

import { isSameSetup, type GameTypes } from "../game/game.js";
import { betterFirst, hasWon, outcomeAt } from "../log/outcome.js";
import { anotherTry, isOver, type Playthrough } from "../log/playthrough.js";
import { afterSteps, type Timeline } from "../log/timeline.js";
import { playthroughOf, type Model } from "./model.js";

/** A new try at a playthrough's board, against a run on that board. */
export const raceAgainst = <G extends GameTypes>(
  playthrough: Playthrough<G>,
  rival: Timeline<G>,
): Playthrough<G> => ({ ...anotherTry(playthrough), rival });

/** The run that the player chose to race, or else the host's ghost if this is its board. */
export const rivalOf = <G extends GameTypes>(model: Model<G>): Timeline<G> | undefined => {
  const playthrough = playthroughOf(model);
  if (!playthrough || playthrough.rival) return playthrough?.rival;
  const { timeline: ghost } = model.ghost;
  return ghost && isSameSetup(ghost.game, ghost.setup, playthrough.timeline.setup)
    ? ghost
    : undefined;
};

/** How the player stands against a ghost. */
export interface Race<State> {
  /** The ghost, after as many ticks or moves as the player has had. */
  readonly ghost: State;
  /** The ghost at the end of its run. */
  readonly ghostAtEnd: State;
  /** The player's score less the ghost's. Once the game is lost, that is the ghost's final score. */
  readonly lead: number;
  /** Whether the ghost has won by now, and the player has not done as well. */
  readonly hasGhostWon: boolean;
  /** Once the game is over, how it compares with the ghost's whole run. */
  readonly verdict?: "won" | "tied" | "lost";
}

const VERDICTS = { [-1]: "won", 0: "tied", 1: "lost" } as const;

export const raceOf = <G extends GameTypes>(model: Model<G>): Race<G["state"]> | undefined => {
  const [playthrough, rival] = [playthroughOf(model), rivalOf(model)];
  if (!playthrough || !rival) return undefined;
  const beside = afterSteps(rival, playthrough.tally.steps);
  const ours = outcomeAt(playthrough.timeline, playthrough);
  const theirs = outcomeAt(rival, isOver(playthrough) && !hasWon(ours) ? rival.end : beside);
  return {
    ghost: beside.state,
    ghostAtEnd: rival.end.state,
    lead: ours.score - theirs.score,
    hasGhostWon: hasWon(theirs) && betterFirst.compare(ours, theirs) > 0,
    verdict: isOver(playthrough)
      ? VERDICTS[betterFirst.compare(ours, outcomeAt(rival, rival.end))]
      : undefined,
  };
};
