// What a search knows about the positions that it has met. Many lines of play lead to one position,
// and with this table they share what was learned there.

import { sameFields } from "../game/equality.js";
import type { GameTypes } from "../game/game.js";
import {
  CHARACTERS_PER_STEP,
  hasRoom,
  positionKeyOf,
  turnIn,
  type SearchContext,
} from "./search.js";

/** An entry, and its place in the Map. */
const ENTRY_BYTES = 150;

/** A state may hold a cycle, so one that is nested deeper than this counts as different. */
const MAX_NESTING = 32;

const isSameState = (a: unknown, b: unknown, nesting = 0): boolean =>
  nesting < MAX_NESTING && sameFields(a, b, (x, y) => isSameState(x, y, nesting + 1));

export interface Entry<G extends GameTypes, A> {
  readonly state: G["state"];
  known: A | undefined;
}

/** Gives a position's entry, and adds an empty one if it is new. Positions in different groups are kept apart. */
export type PositionTable<G extends GameTypes, A> = (
  state: G["state"],
  group?: number,
) => Entry<G, A>;

export const positionTable = <G extends GameTypes, A>(
  search: SearchContext<G>,
): PositionTable<G, A> => {
  const { game } = search;
  const entries = new Map<string, Entry<G, A>>();
  return (state, group = 0) => {
    const key = `${group} ${turnIn(search, state)} ${positionKeyOf(game, state)}`;
    search.steps += Math.floor(key.length / CHARACTERS_PER_STEP);
    const found = entries.get(key);
    // A snapshot may leave out something that matters, so only the game's own key is trusted alone.
    if (found && (game.positionKey || isSameState(found.state, state))) return found;
    const entry = { state, known: undefined };
    if (hasRoom(search)) {
      entries.set(key, entry);
      search.keptBytes += ENTRY_BYTES + key.length + search.sizeOf(state);
    }
    return entry;
  };
};
