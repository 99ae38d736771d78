import { counted, sharedMessages } from "../element/messages.js";

const COLOUR_NAMES = {
  accessible: "sky blue,green,yellow,blue,orange,pink,amber,charcoal,white,purple".split(","),
  classic: "red,purple,blue,cyan,lime,orange,green,charcoal,white,pink".split(","),
};

export const messages = {
  ...sharedMessages,
  /** The game's name, spoken when the focus enters it. */
  name: "ColourMe",
  /** The spoken name of a colour, which hints show too. */
  colour: (index: number, palette: "accessible" | "classic"): string =>
    COLOUR_NAMES[palette][index] ?? "",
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
  downloadPosition: "Download position",
  /** Downloads the board, as it was dealt, as a classic save. */
  downloadBoard: "Download board",
  hint: "Hint",
  showMe: "Show me",
  thinking: "Thinking…",
  par: (turns: number): string => `Par ${turns}`,
  bestKnown: (turns: number): string => `Best known ${turns}`,
  tooFewTurns: (turns: number): string => `This board cannot be won in ${counted(turns, "turn")}.`,
  tryColour: (colour: string): string => `Try ${colour}.`,
  winnable: (turns: number): string => `You can still win, in ${counted(turns, "turn")}.`,
  unwinnable: "The game cannot be won from here.",
  noWinFound: "No win was found from here.",
  /** Heads the review: how many moves cost a turn, and how many were too hard to judge. */
  review: (costlyMoves: number, unprovenMoves: number): string =>
    `Review: ${costlyMoves > 0 ? counted(costlyMoves, "move") : "no move"} cost a turn` +
    `${unprovenMoves > 0 ? `; ${unprovenMoves} too hard to judge` : ""}. Choose a move to try it again; after ✗ is a better colour.`,
  bestMove: (move: number, colour: string): string => `Move ${move}, ${colour}: best`,
  costlyMove: (move: number, colour: string, better: string): string =>
    `Move ${move}, ${colour}: cost a turn; ${better} was better`,
  unprovenMove: (move: number, colour: string): string =>
    `Move ${move}, ${colour}: too hard to judge`,
};

export type ColourMeMessages = Readonly<typeof messages>;
