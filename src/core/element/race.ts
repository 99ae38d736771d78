/** How the player stands against a ghost. */
export interface Race<State> {
  /** The ghost, after as many ticks or moves as the player has had. */
  readonly ghost: State;
  /** Every rival, with `ghost` first. Only a live race has more than one, and there each is as last heard of. */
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
