/**
 * How the player stands against a ghost, which is the run that they are racing.
 * @example
 * stats: ({ race }) => ({ Lead: race?.lead ?? 0 })
 */
export interface Race<State> {
  /** The ghost's state, after as many ticks or moves as the player has had. */
  readonly ghost: State;
  /**
   * The state of every rival, with `ghost` first. Only a live race has more than one, and there
   * each is the latest that has arrived.
   */
  readonly ghosts: readonly State[];
  /** The ghost at the end of its run. */
  readonly ghostAtEnd: State;
  /** The player's score less the ghost's. Once the game is lost, that is the ghost's final score. */
  readonly lead: number;
  /** Whether the ghost has won by now, and the player has not done as well. */
  readonly hasGhostWon: boolean;
  /** Once the game is over, how it compares with the ghost's whole run. */
  readonly verdict?: "won" | "tied" | "lost";
}
