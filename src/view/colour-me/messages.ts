import { counted, sharedMessages, type SharedMessages } from "../element/messages.js";

export interface ColourMeMessages extends SharedMessages {
  /** The spoken name of a colour, which hints show too. */
  readonly colour: (index: number, palette: "accessible" | "classic") => string;
  readonly colours: string;
  readonly board: string;
  /** One row for a screen reader. `row` counts from 1; `cells` come from `colour` and `inFlood`. */
  readonly row: (row: number, cells: readonly string[]) => string;
  readonly inFlood: (colour: string) => string;
  readonly turnsRemaining: string;
  readonly connected: string;
  readonly moved: (colour: string, connected: number, cells: number, turns: number) => string;
  readonly won: string;
  readonly lost: string;
  readonly wonDetail: (turnsUsed: number) => string;
  readonly lostDetail: (cellsLeft: number) => string;
  /** Downloads the position as a classic save. */
  readonly downloadPosition: string;
  /** Downloads the board, as it was dealt, as a classic save. */
  readonly downloadBoard: string;
  readonly hint: string;
  readonly showMe: string;
  readonly thinking: string;
  readonly par: (turns: number) => string;
  readonly bestKnown: (turns: number) => string;
  readonly tooFewTurns: (turns: number) => string;
  readonly tryColour: (colour: string) => string;
  readonly winnable: (turns: number) => string;
  readonly unwinnable: string;
  readonly noWinFound: string;
  /** Heads the review: how many moves cost a turn, and how many were too hard to judge. */
  readonly review: (costlyMoves: number, unprovenMoves: number) => string;
  readonly bestMove: (move: number, colour: string) => string;
  readonly costlyMove: (move: number, colour: string, better: string) => string;
  readonly unprovenMove: (move: number, colour: string) => string;
}

const COLOUR_NAMES = {
  accessible: "sky blue,green,yellow,blue,orange,pink,amber,charcoal,white,purple".split(","),
  classic: "red,purple,blue,cyan,lime,orange,green,charcoal,white,pink".split(","),
};

export const messages: ColourMeMessages = {
  ...sharedMessages,
  name: "ColourMe",
  colour: (index, palette) => COLOUR_NAMES[palette][index] ?? "",
  colours: "Colours",
  board: "Board",
  row: (row, cells) => `Row ${row}: ${cells.join(", ")}`,
  inFlood: (colour) => `flooded ${colour}`,
  turnsRemaining: "Turns remaining",
  connected: "Cells connected",
  moved: (colour, connected, cells, turns) =>
    `Flood is ${colour}: ${connected} of ${cells} cells, ${counted(turns, "turn")} remaining.`,
  won: "You win!",
  lost: "You lose",
  wonDetail: (turnsUsed) => `Flooded in ${counted(turnsUsed, "turn")}.`,
  lostDetail: (cellsLeft) => `Out of turns with ${counted(cellsLeft, "cell")} to go.`,
  downloadPosition: "Download position",
  downloadBoard: "Download board",
  hint: "Hint",
  showMe: "Show me",
  thinking: "Thinking…",
  par: (turns) => `Par ${turns}`,
  bestKnown: (turns) => `Best known ${turns}`,
  tooFewTurns: (turns) => `This board cannot be won in ${counted(turns, "turn")}.`,
  tryColour: (colour) => `Try ${colour}.`,
  winnable: (turns) => `You can still win, in ${counted(turns, "turn")}.`,
  unwinnable: "The game cannot be won from here.",
  noWinFound: "No win was found from here.",
  review: (costlyMoves, unprovenMoves) =>
    `Review: ${costlyMoves > 0 ? counted(costlyMoves, "move") : "no move"} cost a turn` +
    `${unprovenMoves > 0 ? `; ${unprovenMoves} too hard to judge` : ""}. Choose a move to try it again; after ✗ is a better colour.`,
  bestMove: (move, colour) => `Move ${move}, ${colour}: best`,
  costlyMove: (move, colour, better) =>
    `Move ${move}, ${colour}: cost a turn; ${better} was better`,
  unprovenMove: (move, colour) => `Move ${move}, ${colour}: too hard to judge`,
};
