import type { Timeline } from "../log/timeline.js";
import type { ColourMe } from "./game.js";
import { floodColour, type State } from "./rules.js";

// What the solver has said of the board, and what the player has asked of it.

export interface Solution {
  /** The colours to pick, in order. They always fill the board. */
  moves: number[];
  /** Whether it is proven that no solution is shorter. */
  optimal: boolean;
  /** No solution is shorter than this. */
  lowerBound: number;
}

/** A pick never loses ground, so it either shortens the shortest win or costs exactly one turn. */
export type Verdict =
  | { readonly is: "best" }
  | { readonly is: "costly"; readonly better: number }
  | { readonly is: "unproven" };

export interface ReviewedMove {
  /** The move's index in the log: seeking there gives the position in which it was made. */
  readonly index: number;
  readonly colour: number;
  readonly verdict: Verdict;
}

export interface Review {
  readonly timeline: Timeline<ColourMe>;
  readonly moves: readonly ReviewedMove[];
}

export interface Model {
  /** For positions of this board, by their cells. */
  readonly solutions: ReadonlyMap<string, Solution>;
  /** Asked for at the position on show, and dropped when that changes. */
  readonly help?: "hint" | "show";
  readonly review?: Review;
  /** Set when the solver has failed, so that it is tried again only on request. */
  readonly hasFailed?: boolean;
}

export type Msg =
  | { readonly type: "ask"; readonly help: Model["help"] }
  | { readonly type: "moved"; readonly before: State; readonly after: State }
  | { readonly type: "solved"; readonly cells: string; readonly solution: Solution }
  | { readonly type: "reviewed"; readonly review: Review }
  | { readonly type: "solverFailed" };

export const init: Model = { solutions: new Map() };

export const update = (model: Model, msg: Msg): Model => {
  switch (msg.type) {
    case "ask":
      return { ...model, help: msg.help, hasFailed: model.hasFailed && !msg.help };
    case "solved":
      return { ...model, solutions: new Map(model.solutions).set(msg.cells, msg.solution) };
    case "reviewed":
      return { ...model, review: msg.review };
    case "solverFailed":
      return { ...model, help: undefined, hasFailed: true };
    case "moved": {
      // The rest of a solution solves the position after its first move, so hints stay on one line.
      const known = model.solutions.get(msg.before.position.cells);
      if (known?.moves[0] !== floodColour(msg.after)) return model;
      const solution = { ...known, moves: known.moves.slice(1), lowerBound: known.lowerBound - 1 };
      return update(model, { type: "solved", cells: msg.after.position.cells, solution });
    }
  }
};

export type Prospect = "winnable" | "unwinnable" | "unknown";

export const prospectOf = ({ moves, lowerBound }: Solution, turns: number): Prospect =>
  moves.length <= turns ? "winnable" : lowerBound > turns ? "unwinnable" : "unknown";
