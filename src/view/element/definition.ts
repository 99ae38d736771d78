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

/**
 * The fields of the context that give the position, in a game without `playerView`.
 * @example
 * view: ({ snapshot, setup }) => html`${snapshot.total} of ${setup.goal}`
 */
export interface OpenPosition<G extends GameTypes> {
  /** The snapshot of the position on show. */
  readonly snapshot: G["snapshot"];
  /** The state of the position on show. */
  readonly state: G["state"];
  /** The board that was dealt. */
  readonly setup: G["setup"];
  /** The seed that dealt the board, if that is known. */
  readonly seed?: string;
  /**
   * If this position has just been played live: the `event`, the state `before` it, and its
   * `moments`.
   */
  readonly move?: {
    readonly event: G["event"];
    readonly before: G["state"];
    readonly moments: readonly Moment[];
  };
  /** How the player stands, if there is a ghost on this board. */
  readonly race?: Race<G["state"]>;
}

/**
 * The fields of the context that give the position, in a game with `playerView`. There is no
 * `state`, `setup` or `seed`, since those hold every secret.
 * @example
 * view: ({ seat, snapshot }) => html`Player ${seat + 1} holds ${snapshot.hand.length} cards`
 */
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

/**
 * What a view and the other functions of an element are given. It has the fields of {@link
 * SharedContext}, and those of {@link OpenPosition} or, in a game with `playerView`, of {@link
 * SeatsPosition}. Name this type when you write a part of a view in another file.
 * @example
 * type Context = ViewContext<
 *   TypesOf<typeof dice>,
 *   { messages: MessagesWith<typeof messages>; settings: SettingValues<typeof settings>; local: number; localMsg: number }
 * >;
 */
export type ViewContext<G extends GameTypes, V extends ViewTypes> = SharedContext<G, V> &
  ByPlayerView<G, OpenPosition<G>, SeatsPosition<G>>;

/**
 * The fields of the context that every game has.
 * @example
 * panel: ({ canPlay, play }) =>
 *   html`<button ?disabled=${!canPlay} @click=${() => play({ type: "pass" })}>Pass</button>`
 */
export interface SharedContext<G extends GameTypes, V extends ViewTypes> {
  /** Who plays each seat: "human", or the computer's level. */
  readonly seats: Seats;
  /** How many events of the log are on show. */
  readonly cursor: number;
  /** The moves made so far, less any of the computer's, or in a game with a clock the milliseconds played. */
  readonly cost: number;
  /** All of the element's text, with the host page's overrides. */
  readonly messages: V["messages"];

  /** False while the game is read-only, another is loading, or it is the computer's move. */
  readonly canPlay: boolean;
  /** Plays an event for the player. It does nothing while `canPlay` is false. */
  readonly play: (event: G["event"]) => void;
  /** Shows the game after its first `index` events. It does nothing while `canPlay` is false. */
  readonly seek: (index: number) => void;

  /** The view's own state. */
  readonly local: V["local"];
  /** Sends a message to `local.update`. */
  readonly send: (msg: V["localMsg"]) => void;
  /** The values of the view's own settings, and the element's `clock` attribute. */
  readonly settings: V["settings"] & { readonly clock: "auto" | "manual" };
  /** Changes some of the view's own settings. */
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

/**
 * What `draw` is given: the {@link ViewContext}, and what it takes to draw between two ticks.
 * @example
 * const ballX = ({ previous, state, fraction }) => previous.x + (state.x - previous.x) * fraction;
 */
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

/**
 * What a board's size and its held keys may depend on.
 * @example
 * aspectRatio: ({ setup, options }) => (setup ?? options).cols / (setup ?? options).rows
 */
export interface BoardShapeInput<G extends GameTypes> {
  /**
   * The board that was dealt. It is absent until there is a game, and always in a game with
   * `playerView`.
   */
  readonly setup?: G["setup"];
  /** The element's options, with their defaults filled in. */
  readonly options: G["options"];
}

/** The members of an element's `canvas`. */
export interface CanvasDefinition<G extends GameTypes, V extends ViewTypes> {
  /**
   * The width, in the units that `draw` and `pointer` use. The kit scales the canvas to fit the
   * board.
   * @example
   * width: 320
   */
  readonly width: number | ((board: BoardShapeInput<G>) => number);
  /**
   * The height, in the same units.
   * @example
   * height: ({ options }) => options.rows * 16
   */
  readonly height: number | ((board: BoardShapeInput<G>) => number);
  /**
   * Whether the kit clears the canvas before each frame. With `false`, you need draw everything
   * only when the frame's `isBlank` is true.
   * @defaultValue `true`
   * @example
   * clears: false
   */
  readonly clears?: boolean;
  /**
   * Draws one frame.
   * @example
   * draw: (pen, { state }) => pen.fillRect(state.x, state.y, 8, 8)
   */
  readonly draw: (
    pen: CanvasRenderingContext2D,
    frame: Frame<G, V> & { readonly isBlank: boolean },
  ) => void;
}

/** What `mount` may return, so that the kit can drive another renderer. */
export interface MountedRenderer<G extends GameTypes, V extends ViewTypes> {
  /**
   * Called whenever the context changes.
   * @example
   * update: (context) => root.render(createElement(Board, context))
   */
  readonly update?: (context: ViewContext<G, V>) => void;
  /**
   * Called whenever the context changes, and on each frame between ticks.
   * @example
   * draw: ({ state }) => ball.position.set(state.x, state.y)
   */
  readonly draw?: (frame: Frame<G, V>) => void;
  /**
   * Called when the element leaves the page.
   * @example
   * unmount: () => root.unmount()
   */
  readonly unmount?: () => void;
}

/**
 * A mouse, a pen or a finger on the board.
 * @example
 * pointer: ({ gesture, x }) => (gesture === "tap" ? { type: "drop", column: Math.floor(x * 7) } : undefined)
 */
export interface Pointer {
  /**
   * The distance from the left, in the canvas's units or, with no canvas, from 0 to 1 across the
   * board.
   */
  readonly x: number;
  /** The distance from the top, measured in the same way. */
  readonly y: number;
  /** Whether the button or the finger is down. */
  readonly isDown: boolean;
  /**
   * What happened: "move", "press", "longPress", "tap", "release", "cancel" or "rightClick". A
   * press ends with exactly one of "tap", "release" and "cancel".
   */
  readonly gesture: Gesture;
  /** The element of the view that the pointer is on. */
  readonly target: Element;
}

/**
 * An entry of your own in the menu, with its `label`. It either calls `run` or downloads what
 * `file` gives. With `run`, `key` is a shortcut and `pressed` makes the entry a toggle. A
 * download is offered only if the element's `controls` include `files`.
 * @example
 * const save: MenuAction = { label: "Level", file: () => ({ name: "level.txt", text: "#@$.#" }) };
 */
export type MenuAction = { readonly label: string } & (
  | { readonly run: () => void; readonly key?: string; readonly pressed?: boolean }
  | { readonly file: () => { readonly name: string; readonly text: string } }
);

/** The members of an element's `local`. */
export interface LocalStateDefinition<State, Msg, Context> {
  /**
   * The first value.
   * @example
   * init: { selected: 0 }
   */
  readonly init: State;
  /**
   * Gives the next value, after a message from `send`, `keys` or `subscriptions`. In TypeScript,
   * annotate its parameters.
   * @example
   * update: ({ selected }: Local, step: number) => ({ selected: selected + step })
   */
  readonly update?: (local: State, msg: Msg) => State;
  /**
   * Gives the next value after the position on show has changed, such as by a move, an undo or a
   * new game.
   * @defaultValue The value stays as it is.
   * @example
   * afterChange: () => ({ selected: 0 })
   */
  readonly afterChange?: (local: State, context: Context) => State;
  /**
   * Keys that send a message to `update`. They are named as the element's `keys` are.
   * @defaultValue None.
   * @example
   * keys: { ArrowLeft: -1, ArrowRight: 1 }
   */
  readonly keys?: Readonly<Record<string, Msg>>;
}

/** A list of words, of which the first is the default; or a switch, given by its default. */
export type SettingDeclarations = Readonly<
  Record<string, readonly [string, ...string[]] | boolean>
>;

/**
 * The type of the values of a table of `settings`.
 * @example
 * type Settings = SettingValues<{ faces: ["classic", "large"]; tips: true }>;
 */
export type SettingValues<Table extends SettingDeclarations> = {
  -readonly [Name in keyof Table]: Table[Name] extends readonly (infer Word)[] ? Word : boolean;
};

/**
 * What an element draws and what its player can do, as you give them to {@link defineElement}.
 * {@link ViewDeclarations} has the other three members: `messages`, `settings` and `local`.
 *
 * If `view` throws, the board is empty until the game moves on. If another member throws, it
 * counts as having given nothing. The element then logs the error, fires `game-error` once with
 * the code `fault`, and carries on.
 */
export interface ElementDefinitionMembers<G extends GameTypes, V extends ViewTypes> {
  /**
   * Gives what is on the board, as a Lit template. With `canvas` or `mount` it is optional, and
   * is drawn over them.
   * @example
   * view: ({ snapshot }) => html`<p class="total">${snapshot.total}</p>`
   */
  readonly view?: (context: ViewContext<G, V>) => unknown;
  /**
   * Puts a canvas on the board. The kit sizes it, and calls `draw` on each frame. {@link
   * CanvasDefinition} lists its members.
   * @defaultValue No canvas.
   * @example
   * canvas: { width: 320, height: 240, draw: (pen, { state }) => pen.fillRect(state.x, state.y, 8, 8) }
   */
  readonly canvas?: CanvasDefinition<G, V>;
  /**
   * Hands a place on the board to another renderer, such as React or PixiJS, for as long as the
   * element is on a page. It may return a {@link MountedRenderer}, or a promise of one.
   * @defaultValue No other renderer.
   * @example
   * mount: (place) => ({ update: ({ snapshot }) => place.replaceChildren(snapshot.status) })
   */
  readonly mount?: (
    place: HTMLElement,
  ) => MountedRenderer<G, V> | void | Promise<MountedRenderer<G, V> | void>;
  /**
   * Gives the board's width divided by its height. The board then shrinks so that the card fits
   * the window, and keeps its space while there is no `setup` yet.
   * @defaultValue The shape of the `canvas`, if there is one. Otherwise the board does not shrink
   * to fit.
   * @example
   * aspectRatio: ({ options }) => options.cols / options.rows
   */
  readonly aspectRatio?: (board: BoardShapeInput<G>) => number;
  /**
   * The board's ARIA role. With "application", a screen reader passes keys on to the game. Choose
   * "group" if it should read what is on the board.
   * @defaultValue "application" in a game with `keys`, `held`, `typed` or `local.keys`, and otherwise "group".
   * @example
   * role: "group"
   */
  readonly role?: "application" | "group";
  /**
   * Gives the figures to show above the board, by their labels. A figure may be a template.
   * @defaultValue None.
   * @example
   * stats: ({ snapshot, cost }) => ({ Score: snapshot.score, Moves: cost })
   */
  readonly stats?: (context: ViewContext<G, V>) => Readonly<Record<string, unknown>>;
  /**
   * Gives what is under the board, such as buttons. The result takes its place when the game
   * ends.
   * @defaultValue Nothing.
   * @example
   * panel: ({ play }) => html`<button @click=${() => play({ type: "pass" })}>Pass</button>`
   */
  readonly panel?: (context: ViewContext<G, V>) => unknown;
  /**
   * Gives the result that is shown at the end, as one string or a list of lines. `verdict` is the
   * standard line, such as "You win!".
   * @defaultValue Only `verdict`.
   * @example
   * outcome: ({ snapshot }, verdict) => [verdict, `You scored ${snapshot.score}.`]
   */
  readonly outcome?: (context: ViewContext<G, V>, verdict: string) => string | readonly string[];
  /**
   * Gives the line that says who is ahead in a race. `lead` is the player's score less the
   * ghost's.
   * @defaultValue The message `lead`.
   * @example
   * lead: (lead) => (lead < 0 ? `${-lead} behind` : `${lead} ahead`)
   */
  readonly lead?: (lead: number, context: ViewContext<G, V>) => string;
  /**
   * Gives what to show in place of the lines for par and the hint, in a turn-based game with a
   * solver. In a game for several players, it replaces the line that says whose turn it is.
   * @defaultValue The standard lines.
   * @example
   * advice: ({ hint }) => hint && html`${hint.events.length} moves to go`
   */
  readonly advice?: (context: ViewContext<G, V>) => unknown;
  /**
   * Draws `context.review` after a game. Only an element with this member asks the solver for a
   * review, and `solve` is then also given finished states.
   * @defaultValue No review.
   * @example
   * review: ({ review }) => review && html`${review.length} moves were reviewed.`
   */
  readonly review?: (context: ViewContext<G, V>) => unknown;
  /**
   * Gives one text, or a fixed number of texts, for a screen reader. Each is spoken whenever it
   * changes. In a turn-based game, the first is spoken again after a move that changes none.
   * @defaultValue Only the standard announcements.
   * @example
   * announce: ({ snapshot }) => `Total ${snapshot.total}`
   */
  readonly announce?: (context: ViewContext<G, V>) => string | readonly string[];
  /**
   * The CSS for all that you draw. It shares a shadow tree with the kit's controls, so select by
   * class, and not by a bare `p` or `span`. The board, `[part="board"]`, is a grid, and `:host {
   * max-width }` limits the card. The theme's colours are `--text`, `--muted`, `--background`,
   * `--raised`, `--line`, `--accent` and `--on-accent`.
   * @defaultValue Only the kit's styles.
   * @example
   * styles: css`.total { color: var(--accent); }`
   */
  readonly styles?: CSSResultGroup | string;
  /**
   * The sounds, by the type of a moment or the status that ends the game. Each is a list of
   * pitches in hertz, or the URL of an audio file.
   * @defaultValue None.
   * @example
   * sounds: { scored: [660, 990], won: new URL("./won.mp3", import.meta.url) }
   */
  readonly sounds?: Readonly<Record<string, Sound>>;
  /**
   * Gives the states to show between `before` and `after`, for a move that takes time to show.
   * Undo shows them in reverse.
   * @defaultValue A move is shown at once.
   * @example
   * steps: (before, event, after) => [{ ...before, lifted: event.card }]
   */
  readonly steps?: Steps<G>;
  /**
   * How many milliseconds each of the `steps` is shown for.
   * @defaultValue `200`
   * @example
   * stepMs: 120
   */
  readonly stepMs?: number;

  /**
   * What each key plays. Name a key by its `KeyboardEvent.key`, in either letter case, or by a
   * letter's place on the keyboard, as in `KeyW`. Each value is an event, a function from the
   * context to an event or `undefined`, or `null` to leave the key to the page. A focused field
   * or button in the view keeps its own keys.
   * @defaultValue Only the kit's shortcuts: N, R, U, Y, S, L, B and H.
   * @example
   * keys: { ArrowLeft: { type: "left" }, " ": ({ local }) => ({ type: "play", card: local }), u: null }
   */
  readonly keys?: Readonly<Record<string, KeyOrSwipeInput<G, V> | null>>;
  /**
   * The keys that repeat while they are held: after 220 ms, and then every 50 ms. If several are
   * down, the newest repeats.
   * @defaultValue None.
   * @example
   * repeatKeys: ["ArrowLeft", "ArrowRight"]
   */
  readonly repeatKeys?: readonly string[];
  /**
   * Says whether the `keys` play as they go down or as they come up.
   * @defaultValue `"keydown"`
   * @example
   * keysOn: () => "keyup"
   */
  readonly keysOn?: (context: ViewContext<G, V>) => "keydown" | "keyup";
  /**
   * Keys that play one event as they go down and another as they come up. They are named as
   * `keys` are. The table may be a function of `{ setup, options }`.
   * @defaultValue None.
   * @example
   * held: { ArrowUp: (isDown) => ({ type: "thrust", isDown }) }
   */
  readonly held?: HeldKeys<G> | ((board: BoardShapeInput<G>) => HeldKeys<G>);
  /**
   * Takes each typed character that `keys` does not, in lower case, and gives an event or
   * nothing. The game then has no one-letter shortcuts, and no key counts by its place on the
   * keyboard.
   * @defaultValue Typing plays nothing.
   * @example
   * typed: (letter) => (/[a-z]/.test(letter) ? { type: "guess", letter } : undefined)
   */
  readonly typed?: (letter: string, context: ViewContext<G, V>) => G["event"] | undefined | void;
  /**
   * Gives the event, if any, that a mouse, a pen or a finger on the board plays.
   * @defaultValue The pointer plays nothing.
   * @example
   * pointer: ({ gesture, x }) => (gesture === "move" ? { type: "aim", x: Math.round(x) } : undefined)
   */
  readonly pointer?: (
    pointer: Pointer,
    context: ViewContext<G, V>,
  ) => G["event"] | undefined | void;
  /**
   * What a swipe `up`, `down`, `left` or `right` on the board plays. Each is an event or a
   * function, as in `keys`.
   * @defaultValue None.
   * @example
   * swipes: { left: { type: "left" }, right: { type: "right" } }
   */
  readonly swipes?: Readonly<Partial<Record<Swipe, KeyOrSwipeInput<G, V>>>>;
  /**
   * Whether a finger that changes course swipes again without lifting. Otherwise one stroke is
   * one swipe.
   * @defaultValue `false`
   * @example
   * chainsSwipes: true
   */
  readonly chainsSwipes?: boolean;
  /**
   * Gives more entries for the menu.
   * @defaultValue None.
   * @example
   * actions: ({ settings, set }) => [
   *   { label: "Tips", pressed: settings.tips, run: () => set({ tips: !settings.tips }) },
   * ]
   */
  readonly actions?: (context: ViewContext<G, V>) => readonly MenuAction[];

  /**
   * Splits a file that the player opens into as many as 10,000 levels. Each `text` goes to the
   * game's `parseSetup`. With two or more, the first is opened, and the player can choose among
   * them until the page is reloaded.
   * @defaultValue A file holds one level.
   * @example
   * levelsIn: (file) => file.split("\n\n").map((text, index) => ({ title: `Level ${index + 1}`, text }))
   */
  readonly levelsIn?: (
    file: string,
  ) => readonly { readonly title: string; readonly text: string }[];

  /**
   * Starts work outside Lit, such as watching the board's size. `context$` is an RxJS stream that
   * emits the context after each render. Return an observable: it runs while the element is on a
   * page, and its values go to `local.update`.
   * @defaultValue None.
   * @example
   * subscriptions: (board) => fromEvent(board, "pointerleave").pipe(map(() => "deselect"))
   */
  readonly subscriptions?: (
    board: HTMLElement,
    context$: Observable<ViewContext<G, V>>,
  ) => ObservableInput<V["localMsg"]>;
  /**
   * Fetches the game's solver when it is first needed, so that the page can start without it.
   * @defaultValue The solver in the game's rules, if there is one.
   * @example
   * loadSolver: async () => (await import("./solver.js")).solve
   */
  readonly loadSolver?: () => Promise<Solve<G>>;
  /**
   * Chooses the computer's moves with an engine of your own. It gets the state and `{ seat,
   * level, signal }`, and returns an event or a promise of one. It should stop when `signal`
   * aborts.
   * @defaultValue The kit's search of the game's `moves`.
   * @example
   * chooseMove: (state, { level, signal }) => engine.bestMove(state, level, signal)
   */
  readonly chooseMove?: ChooseMove<G>;
}

/** A whole definition, as shared code sees it. */
export interface ElementDefinition extends ElementDefinitionMembers<GameTypes, ViewTypes> {
  readonly messages?: object;
  readonly settings?: SettingDeclarations;
  readonly local?: LocalStateDefinition<unknown, unknown, ViewContext<GameTypes, ViewTypes>>;
}
