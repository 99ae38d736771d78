import { counted } from "../../kit.js";

const COLOUR_NAMES = {
  accessible: "sky blue,green,yellow,blue,orange,pink,amber,charcoal,white,purple".split(","),
  classic: "red,purple,blue,cyan,lime,orange,green,charcoal,white,pink".split(","),
};

export const messages = {
  /** The game's name, spoken when the focus enters it. */
  name: "ColourMe",
  /** The spoken name of a colour, which hints show too. */
  colour: (index: number, palette: "accessible" | "classic"): string =>
    COLOUR_NAMES[palette][index] ?? "",
  /** Names a board in the list of earlier games. */
  boardName: ({ rows, cols, colours }: { rows: number; cols: number; colours: number }): string =>
    `${cols} × ${rows}, ${counted(colours, "colour")}`,
  /** Such as “12 turns”. */
  earlierLength: (eventCount: number): string => counted(eventCount, "turn"),
  /** Such as “142 cells”. */
  earlierScore: (cells: number): string => counted(cells, "cell"),
  colours: "Colours",
  board: "Board",
  /** One row for a screen reader. `row` counts from 1; `cells` come from `colour` and `inFlood`. */
  row: (row: number, cells: readonly string[]): string => `Row ${row}: ${cells.join(", ")}`,
  inFlood: (colour: string): string => `flooded ${colour}`,
  turnsRemaining: "Turns remaining",
  connected: "Cells connected",
  moved: (colour: string, connected: number, cells: number, turns: number): string =>
    `Flood is ${colour}: ${connected} of ${cells} cells, ${counted(turns, "turn")} remaining.`,
  won: "You win!",
  lost: "You lose",
  wonDetail: (turnsUsed: number): string => `Flooded in ${counted(turnsUsed, "turn")}.`,
  /** In place of `wonDetail`, for a position whose earlier turns are not known. */
  wonToSpare: (turnsLeft: number): string => `Flooded with ${counted(turnsLeft, "turn")} to spare.`,
  lostDetail: (cellsLeft: number): string =>
    `Out of turns with ${counted(cellsLeft, "cell")} to go.`,
  /** Downloads the position as a classic save. */
  downloadPosition: "Position for the Java game",
  /** Downloads the board, as it was dealt, as a classic save. */
  downloadBoard: "Board for the Java game",
  hint: "Hint",
  showMe: "Show me",
  thinking: "Thinking…",
  par: (turns: number): string => `Par ${turns}`,
  bestKnown: (turns: number): string => `Best known ${turns}`,
  /** “The fewest turns that can win” under `par`, or “The fewest turns found to win” under `bestKnown`. */
  parMeans: (isProven: boolean): string =>
    `The fewest turns ${isProven ? "that can win" : "found to win"}`,
  tooFewTurns: (turns: number): string => `This board cannot be won in ${counted(turns, "turn")}.`,
  tryColour: (colour: string): string => `Try ${colour}.`,
  winnable: (turns: number): string => `You can still win, in ${counted(turns, "turn")}.`,
  unwinnable: "The game cannot be won from here.",
  noWinFound: "No win was found from here.",
  /** Heads the review, as in “Review: 2 moves cost a turn; 1 too hard to judge.”, and says what the bars are. */
  review: (costlyMoves: number, unprovenMoves: number): string =>
    `Review: ${costlyMoves > 0 ? counted(costlyMoves, "move") : "no move"} cost a turn` +
    `${unprovenMoves > 0 ? `; ${unprovenMoves} too hard to judge` : ""}. The bars are turns lost against par; choose one to see that move.`,
  /** Such as “It took 3 cells (dotted); the better move takes 9 (solid).” A best move has no `betterCells`. */
  gains: (cells: number, betterCells?: number): string =>
    `It took ${counted(cells, "cell")} (dotted)${betterCells === undefined ? "" : `; the better move takes ${betterCells} (solid)`}.`,
  /** Such as “You lead by 4 cells”. `cells` is below 0 when the player is behind. */
  lead: (cells: number): string =>
    cells === 0
      ? "Level with the ghost"
      : `${cells > 0 ? "You lead" : "The ghost leads"} by ${counted(Math.abs(cells), "cell")}`,
  reviewing: (cursor: number, eventCount: number): string =>
    `Before move ${cursor + 1} of ${eventCount}.`,
  bestMove: (move: number, colour: string): string => `Move ${move}, ${colour}: best`,
  costlyMove: (move: number, colour: string, better: string): string =>
    `Move ${move}, ${colour}: cost a turn; ${better} was better`,
  unprovenMove: (move: number, colour: string): string =>
    `Move ${move}, ${colour}: too hard to judge`,
};
