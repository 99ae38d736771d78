// How a live race stands, from the logs that have been confirmed and the results that the server has given.

import type { Race } from "../element/race.js";
import type { Tree } from "../log/tree.js";
import type { Copy } from "./copy.js";
import type { Roster } from "./protocol.js";

/** The other people's runs, as ghosts. The one with the highest score is first. */
export const rivalsAsGhosts = (
  copy: Copy,
  { seats }: Roster,
  tree: Tree,
): Race<unknown> | undefined => {
  const rivals = copy.logs
    .filter((_, seat) => seats[seat]?.type === "person" && seat !== copy.followed)
    .map(({ end }) => end)
    .sort((a, b) => b.tally.score - a.tally.score);
  const [leader] = rivals;
  return (
    leader && {
      ghost: leader.state,
      ghosts: rivals.map(({ state }) => state),
      ghostAtEnd: leader.state,
      lead: tree.tally.score - leader.tally.score,
      // To finish first is not to win: a rival may yet do it in fewer moves or ticks.
      hasGhostWon: false,
    }
  );
};

/** The seats that share first place, once everyone has finished or left. */
export const raceWinners = ({ seats }: Roster): readonly number[] | undefined => {
  const isDecided = seats.every((each) => each.type !== "person" || each.result || each.hasLeft);
  const winners = seats.flatMap((each, seat) =>
    each.type === "person" && each.result?.place === 1 ? [seat] : [],
  );
  return isDecided && winners.length > 0 ? winners : undefined;
};
