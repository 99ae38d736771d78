// A game's element, as its author writes it, and the context that each of its functions is given.

import type { CSSResultGroup } from "lit";
import type { Observable, ObservableInput } from "rxjs";
import type { ChooseMove, Steps } from "../../core/element/declaration.js";
import type { Race } from "../../core/element/race.js";
import type { PlayerViewOf } from "../../core/game/definition.js";
import type { GameTypes, Moment, Solution, Solve } from "../../core/game/game.js";
import type { Seats } from "../../core/log/seats.js";
import type { ReviewedMove } from "../../core/search/review.js";
import type { Gesture, Swipe } from "../../effects/input/pointer.js";

/** Pitches in hertz, or the address of an audio file. */
export type Sound = readonly number[] | URL | string;

/** The types that belong to a view, bundled as a game's are in `GameTypes`. */
export interface ViewTypes {
  readonly messages: object;
  readonly settings: object;
  readonly local: unknown;
  readonly localMsg: unknown;
}

/** The position, in a game that hides nothing. */
export interface OpenPosition<G extends GameTypes> {
  readonly snapshot: G["snapshot"];
  readonly state: G["state"];
  readonly setup: G["setup"];
  /** The seed that dealt the board, if that is known. */
  readonly seed?: string;
  /** What led to this position, if it has just been played live. */
  readonly move?: {
    readonly event: G["event"];
    readonly before: G["state"];
    readonly moments: readonly Moment[];
  };
  /** How the player stands, if there is a ghost on this board. */
  readonly race?: Race<G["state"]>;
}

/** The position, in a game with `playerView`. It has no `state`, `setup` or `seed`, since those hold every secret. */
export interface SeatsPosition<G extends GameTypes> {
  /** The seat that is looking. */
  readonly seat: number;
  /** What `playerView` gives for that seat. */
  readonly snapshot: PlayerViewOf<G>;
  /** What led to this position, if it has just been played live. */
  readonly move?: {
    /** The seat that moved. */
    readonly seat: number;
    /** There is none if another seat moved, since a move may be made face down. */
    readonly event?: G["event"];
    readonly before: PlayerViewOf<G>;
    /** Only those that have `isPublic: true`. */
    readonly moments: readonly Moment[];
  };
  /** How the player stands, if there is a ghost on this board. */
  readonly race?: Omit<Race<PlayerViewOf<G>>, "lead">;
}

/** Chooses by whether a game has `playerView`. Code that serves every game gets both. */
type ByPlayerView<G extends GameTypes, Open, Hidden> = [PlayerViewOf<G>] extends [never]
  ? Open
  : Hidden | (undefined extends G["playerView"] ? Open : never);

/** What a game's view is a function of. */
export type ViewContext<G extends GameTypes, V extends ViewTypes> = SharedContext<G, V> &
  ByPlayerView<G, OpenPosition<G>, SeatsPosition<G>>;

/** The part of the context that every game's view has. */
export interface SharedContext<G extends GameTypes, V extends ViewTypes> {
  /** Who plays each seat: "human", or the computer's level. */
  readonly seats: Seats;
  /** How many events of the log are on show. */
  readonly cursor: number;
  /** The moves made so far, less any of the computer's, or in a game with a clock the milliseconds played. */
  readonly cost: number;
  readonly messages: V["messages"];

  /** False while the game is read-only, another is loading, or it is the computer's move. */
  readonly canPlay: boolean;
  /** Plays an event on the player's behalf. */
  readonly play: (event: G["event"]) => void;
  /** Shows the game after its first `index` events. */
  readonly seek: (index: number) => void;

  /** The view's own state, and the way to send it a message. */
  readonly local: V["local"];
  readonly send: (msg: V["localMsg"]) => void;
  /** The view's own settings with the element's `clock`, and the way to change one. */
  readonly settings: V["settings"] & { readonly clock: "auto" | "manual" };
  readonly set: (changes: Partial<V["settings"]>) => void;

  /** The solver's route from this position, if the player has asked for it. */
  readonly hint?: Solution<G["event"]>;
  /** The solver's route from the setup, once it is known. */
  readonly par?: Solution<G["event"]>;
  /** Each move of a finished game, once the solver has been through them. */
  readonly review?: readonly ReviewedMove<G["event"]>[];
  /** Whether the player is waiting for a hint, the autopilot, a race or the computer opponent. */
  readonly isThinking: boolean;
  /** Whether the view is being given one of the `steps` of a move, and not the real position. */
  readonly isStep: boolean;
}

/** What a key or a swipe plays. A function may give `undefined`, which leaves the key to the page. */
export type KeyOrSwipeInput<G extends GameTypes, V extends ViewTypes> =
  G["event"] | ((context: ViewContext<G, V>) => G["event"] | undefined);

/** The context, with what it takes to draw a moment between two ticks. */
export type Frame<G extends GameTypes, V extends ViewTypes = ViewTypes> = ViewContext<G, V> & {
  /** The state before the last tick, or the seat's view of it. Where play did not come by a tick, it is the present one. */
  readonly previous: ByPlayerView<G, G["state"], PlayerViewOf<G>>;
  /** How far to draw from `previous` towards `state`, from 0 to 1. At rest it is 1. */
  readonly fraction: number;
};

/** For each key, the event of its press and that of its release. */
export type HeldKeys<G extends GameTypes> = Readonly<
  Record<string, (isDown: boolean) => G["event"]>
>;

/** What a board's shape and its held keys may depend on. There is no setup until there is a game, nor in a game with `playerView`. */
export interface BoardShapeInput<G extends GameTypes> {
  readonly setup?: G["setup"];
  readonly options: G["options"];
}

export interface CanvasDefinition<G extends GameTypes, V extends ViewTypes> {
  /** In the units that `draw` and `pointer` use. The canvas is scaled to fit the board. */
  readonly width: number | ((board: BoardShapeInput<G>) => number);
  readonly height: number | ((board: BoardShapeInput<G>) => number);
  /** With `false`, what was drawn stays, and only a frame that `isBlank` needs drawing in full. */
  readonly clears?: boolean;
  readonly draw: (
    pen: CanvasRenderingContext2D,
    frame: Frame<G, V> & { readonly isBlank: boolean },
  ) => void;
}

/** Another library's hold on the board. */
export interface MountedRenderer<G extends GameTypes, V extends ViewTypes> {
  /** Called when the context changes. */
  readonly update?: (context: ViewContext<G, V>) => void;
  /** Called then too, and on each frame between ticks. */
  readonly draw?: (frame: Frame<G, V>) => void;
  readonly unmount?: () => void;
}

/** A mouse, a pen or a finger on the board. */
export interface Pointer {
  /** In the canvas's units or, with no canvas, from 0 to 1 across the board. */
  readonly x: number;
  readonly y: number;
  readonly isDown: boolean;
  readonly gesture: Gesture;
  readonly target: Element;
}

/** An entry of the view's own in the menu. It runs a function, or downloads a file. */
export type MenuAction = { readonly label: string } & (
  | { readonly run: () => void; readonly key?: string; readonly pressed?: boolean }
  | { readonly file: () => { readonly name: string; readonly text: string } }
);

/** State that is not part of the game, such as a selection. It is never logged, saved or undone. */
export interface LocalStateDefinition<State, Msg, Context> {
  readonly init: State;
  readonly update?: (local: State, msg: Msg) => State;
  /** Called whenever the position on show has changed, for whatever reason. */
  readonly afterChange?: (local: State, context: Context) => State;
  /** Keys that send a message here. They are named as the game's own `keys` are. */
  readonly keys?: Readonly<Record<string, Msg>>;
}

/** A list of words, of which the first is the default; or a switch, given by its default. */
export type SettingDeclarations = Readonly<
  Record<string, readonly [string, ...string[]] | boolean>
>;

export type SettingValues<Table extends SettingDeclarations> = {
  -readonly [Name in keyof Table]: Table[Name] extends readonly (infer Word)[] ? Word : boolean;
};

type FromViewContext<G extends GameTypes, V extends ViewTypes, A> = (
  context: ViewContext<G, V>,
) => A;

/** The members that `messages`, `settings` and `local` give their types to. */
export interface ElementDefinitionMembers<G extends GameTypes, V extends ViewTypes> {
  /** What is on the board. With `canvas` or `mount` it may be left out, and otherwise lies over them. */
  readonly view?: FromViewContext<G, V, unknown>;
  readonly canvas?: CanvasDefinition<G, V>;
  /** Gives another library a place on the board, for as long as the element is on a page. */
  readonly mount?: (
    place: HTMLElement,
  ) => MountedRenderer<G, V> | void | Promise<MountedRenderer<G, V> | void>;
  /** The board's width over its height. With this, the board shrinks so that the whole card fits the window. */
  readonly aspectRatio?: (board: BoardShapeInput<G>) => number;
  /** The board's ARIA role. By default "application" if there are `keys`, which a screen reader then passes on. */
  readonly role?: "application" | "group";
  /** Figures to show above the board, by their labels. */
  readonly stats?: FromViewContext<G, V, Readonly<Record<string, unknown>>>;
  /** What is under the board until the game ends, such as its buttons. */
  readonly panel?: FromViewContext<G, V, unknown>;
  /** The lines of the message at the end. `verdict` is the one that it has by default. */
  readonly outcome?: (context: ViewContext<G, V>, verdict: string) => string | readonly string[];
  /** Who is ahead in a race, in other words than the message `lead` has. */
  readonly lead?: (lead: number, context: ViewContext<G, V>) => string;
  /** Par and the hint in a game of turns, or whose turn it is in a game for several. */
  readonly advice?: FromViewContext<G, V, unknown>;
  /** Shows `context.review`. Only an element that has this asks the solver for one. */
  readonly review?: FromViewContext<G, V, unknown>;
  /** One text or a fixed number of them. A screen reader says each whenever it changes, and the first after a move that changes none. */
  readonly announce?: FromViewContext<G, V, string | readonly string[]>;
  readonly styles?: CSSResultGroup | string;
  /** By the type of a moment, or the status that ends the game. */
  readonly sounds?: Readonly<Record<string, Sound>>;
  /** The states to show on the way to `after`. Undo shows them in reverse. */
  readonly steps?: Steps<G>;
  /** How long each of those is shown; by default 200 milliseconds. */
  readonly stepMs?: number;

  /** By `KeyboardEvent.key` in either letter case, or by a letter's place, as in `KeyW`. `null` leaves a key to the page. */
  readonly keys?: Readonly<Record<string, KeyOrSwipeInput<G, V> | null>>;
  /** The keys that play again and again while they are held down. */
  readonly repeatKeys?: readonly string[];
  /** Whether a key plays as it goes down, which is the default, or as it comes up. */
  readonly keysOn?: FromViewContext<G, V, "keydown" | "keyup">;
  /** Keys that play one event as they go down and another as they come up. They are named as `keys` are. */
  readonly held?: HeldKeys<G> | ((board: BoardShapeInput<G>) => HeldKeys<G>);
  /** Takes each typed character that is not among the keys, in lower case. No letter is then a shortcut. */
  readonly typed?: (letter: string, context: ViewContext<G, V>) => G["event"] | undefined | void;
  readonly pointer?: (
    pointer: Pointer,
    context: ViewContext<G, V>,
  ) => G["event"] | undefined | void;
  readonly swipes?: Readonly<Partial<Record<Swipe, KeyOrSwipeInput<G, V>>>>;
  /** Whether a finger that changes course swipes again without lifting. */
  readonly chainsSwipes?: boolean;
  readonly actions?: FromViewContext<G, V, readonly MenuAction[]>;

  /** Splits a file into its levels, each as a text for `parseSetup`. The player can then choose among them. */
  readonly levelsIn?: (
    file: string,
  ) => readonly { readonly title: string; readonly text: string }[];

  /** Runs while the element is on a page. `context$` emits after each render, and the result's values go to `local`. */
  readonly subscriptions?: (
    board: HTMLElement,
    context$: Observable<ViewContext<G, V>>,
  ) => ObservableInput<V["localMsg"]>;
  /** Fetches the game's `solve` when it is first needed, so that a page can start without it. */
  readonly loadSolver?: () => Promise<Solve<G>>;
  /** Chooses the computer's moves, in place of the kit's search. */
  readonly chooseMove?: ChooseMove<G>;
}

/** A whole definition, as shared code sees it. */
export interface ElementDefinition extends ElementDefinitionMembers<GameTypes, ViewTypes> {
  readonly messages?: object;
  readonly settings?: SettingDeclarations;
  readonly local?: LocalStateDefinition<unknown, unknown, ViewContext<GameTypes, ViewTypes>>;
}
