// The model of every game's element. `Board` and `Clock` name the states that it can be in.

import type { AttributeCodecs, Attributes } from "../game/attributes.js";
import type { Game, GameTypes, Moment, Solution } from "../game/game.js";
import { assertValid, type Problem } from "../game/problem.js";
import { seeded, type Random } from "../game/random.js";
import type { Drifted, Playthrough } from "../log/playthrough.js";
import type { Breakdown } from "../log/rerun.js";
import type { Timeline } from "../log/timeline.js";
import type { ReviewedMove, SolverRun } from "../search/solving.js";
import type { Keeping } from "./keeping.js";
import type { Cmd, Request } from "./messages.js";
import type { Notice } from "./notice.js";
import type { Queue } from "./queue.js";
import { defaultSettings, type Settings } from "./settings.js";
import type { Source } from "./sources.js";
import type { Step } from "./step.js";

/** What the game and its element have declared. It changes only if the element is defined again. */
export interface Declared<G extends GameTypes> {
  readonly game: Game<G>;
  /** Whether there is a solver, in the game or for the element to load. */
  readonly hasSolver: boolean;
  /** Whether the view shows a review of a finished game. */
  readonly hasReview: boolean;
  /** The attributes that are not options. */
  readonly settings: AttributeCodecs;
}

export type Board<G extends GameTypes> = { readonly is: "empty" } | Loading<G> | Ready<G>;

/** A game is on its way. The player can only ask for another, and the host's requests wait. */
export interface Loading<G extends GameTypes> {
  readonly is: "loading";
  /** The first is being waited for. The others are tried if it has no game. */
  readonly sources: readonly [Source<G>, ...Source<G>[]];
  /** The share of its file that has been replayed, once that has taken a while. */
  readonly progress?: number;
  /** The game that was on the board. It stays in sight, and play goes back to it if none comes. */
  readonly playthrough?: Playthrough<G>;
  readonly waiting?: Queue<Request<G>>;
}

export interface Ready<G extends GameTypes> {
  readonly is: "ready";
  readonly playthrough: Playthrough<G>;
  readonly clock: Clock;
  /** The move that led to the position on show, if it has just been played. */
  readonly move?: Move<G>;
  /** What the solver would play from the position on show, if it has been asked. */
  readonly route?: Route<G>;
  /** Whether the player has asked for a hint in this position. */
  readonly wantsHint?: boolean;
  /** The host's requests, while its ticks wait for the autopilot to find a route. */
  readonly waiting?: Queue<Request<G>>;
}

/** In a game of turns the clock is only ever stopped or suspended. */
export type Clock =
  | { readonly is: "stopped" }
  | { readonly is: "running" }
  | { readonly is: "countingIn"; readonly left: number }
  /** It goes back `left` more ticks, or further for as long as its key is held. */
  | { readonly is: "rewinding"; readonly left: number; readonly isHeld: boolean }
  /** A debugger has stopped play, and the player's moves are ignored until play is resumed. */
  | { readonly is: "suspended" };

/** What has just been played live. Sound and motion follow from it. */
export interface Move<G extends GameTypes> {
  readonly event: G["event"];
  readonly before: G["state"];
  readonly moments: readonly Moment[];
  readonly endsGame: boolean;
}

/** A solution, of whose events the first `played` have been played. */
export interface Route<G extends GameTypes> {
  readonly solution: Solution<G["event"]>;
  readonly played: number;
}

/** What the solver has found out about the board. */
export interface Findings<G extends GameTypes> {
  readonly run?: SolverRun<G>;
  readonly review?: {
    readonly timeline: Timeline<G>;
    readonly moves: readonly ReviewedMove<G["event"]>[];
  };
  /** Once the solver has failed, it is tried again only when the player asks for it. */
  readonly hasFailed?: boolean;
  /** Whether earlier rules found the run. It stays on show until today's have found theirs. */
  readonly isStale?: boolean;
}

/** The last change of the rules, for a debugger to explain and for the next change to start from. */
export interface Revision<G extends GameTypes> {
  /** The last rules before these that could play the game. */
  readonly was: Game<G>;
  /** The game as the change left it. If the new rules cannot begin it, it is kept only here. */
  readonly playthrough: Playthrough<G>;
  /** Where the cursor was, and goes back to once the rules can play that far. */
  readonly cursor: number;
  /** Whether the position on show stayed as it was. */
  readonly isSame?: boolean;
  readonly breakdowns: readonly (Breakdown & { readonly timeline: Timeline<G> })[];
  /** What is wrong with the new rules, if anything is. */
  readonly problem?: Problem;
}

export interface Model<G extends GameTypes> {
  readonly declared: Declared<G>;
  /** A later definition. It takes over once the game has been played again under it. */
  readonly incoming?: Declared<G>;
  readonly revision?: Revision<G>;
  /** As the host last gave them. There are none until the element is first configured. */
  readonly attributes?: Attributes;
  readonly settings: Settings;
  readonly options: G["options"];
  /** Gives each deal its seed. */
  readonly random: Random;
  /** A game's id is a name that only this element has, and then a count. */
  readonly ids: { readonly name: string; readonly count: number };

  readonly board: Board<G>;
  /** Whether the solver is playing for the player (Show me, or the autopilot), and who asked it to. */
  readonly pilot: "off" | "player" | "host";
  readonly findings: Findings<G>;
  /** The host's ghost, and the URL of one that is being fetched to take its place. */
  readonly ghost: { readonly timeline?: Timeline<G>; readonly fetching?: string };
  /** The last recording refused for its checks, which a debugger may open all the same. */
  readonly drifted?: Drifted<G>;

  readonly keeping: Keeping<G>;
  readonly notice?: Notice;
}

/** The model while there is a game to play. Most of the update works on this. */
export interface InPlay<G extends GameTypes> extends Model<G> {
  readonly board: Ready<G>;
}

export type Next<G extends GameTypes> = Step<Model<G>, Cmd<G>>;
export type NextInPlay<G extends GameTypes> = Step<InPlay<G>, Cmd<G>>;

export const STOPPED: Clock = { is: "stopped" };
export const RUNNING: Clock = { is: "running" };

export const initialModel = <G extends GameTypes>(
  declared: Declared<G>,
  seed: string,
  name: string,
): Model<G> => ({
  declared,
  settings: defaultSettings(declared.settings),
  options: assertValid(declared.game.decodeOptions({})),
  random: seeded(seed),
  ids: { name, count: 0 },
  board: { is: "empty" },
  pilot: "off",
  findings: {},
  ghost: {},
  keeping: {},
});

export const isInPlay = <G extends GameTypes>(model: Model<G>): model is InPlay<G> =>
  model.board.is === "ready";

export const withBoard = <G extends GameTypes>(
  model: InPlay<G>,
  changes: Partial<Ready<G>>,
): InPlay<G> => ({ ...model, board: { ...model.board, ...changes } });

/** The game that is in sight, even if another is on its way. */
export const playthroughOf = <G extends GameTypes>({
  board,
}: Model<G>): Playthrough<G> | undefined => (board.is === "empty" ? undefined : board.playthrough);

/** The rules that the game in sight is played under. An old game keeps the edition that it began with. */
export const rulesOf = <G extends GameTypes>(model: Model<G>): Game<G> =>
  playthroughOf(model)?.timeline.game ?? model.declared.game;

export const clockOf = <G extends GameTypes>({ board }: Model<G>): Clock =>
  board.is === "ready" ? board.clock : STOPPED;

export const moveOf = <G extends GameTypes>({ board }: Model<G>): Move<G> | undefined =>
  board.is === "ready" ? board.move : undefined;

/** The source that is being waited for. */
export const pendingSource = <G extends GameTypes>({ board }: Model<G>): Source<G> | undefined =>
  board.is === "loading" ? board.sources[0] : undefined;

/** The player has no say in a read-only game, nor in one that has yet to arrive. */
export const takesInput = <G extends GameTypes>(model: Model<G>): boolean =>
  !model.settings.readonly && isInPlay(model);
