import type {
  Game,
  GameTypes,
  Moment,
  Rated,
  Solution,
  SnapshotSummary,
  WinRanking,
} from "./game.js";
import type { Result } from "./problem.js";
import type { Dice } from "./random.js";
import type { Schema } from "./schema.js";
import type { OldRecording } from "./version.js";
import type { Work } from "./work.js";

/** The types that {@link defineGame} infers, as one type. {@link TypesOf} reads them from a game. */
export interface Types<Name, Setup, Event, State, Snapshot, Options, PlayerView> {
  readonly name: Name;
  readonly setup: Setup;
  readonly event: Event;
  readonly state: State;
  readonly snapshot: Snapshot;
  readonly options: Options;
  readonly playerView: PlayerView;
}

/** It is `never` for a game that hides nothing. */
export type PlayerViewOf<G extends GameTypes> = Extract<G["playerView"], object>;

/**
 * The type of a definition that is written apart from its call of {@link defineGame}. `G` is an interface with the fields `name`, `options`, `setup`, `state`, `event` and `snapshot`.
 * @example
 * const definition: DefinitionOf<Dice> = { name: "dice", setup, event, deal, init, update };
 */
export type DefinitionOf<G extends GameTypes> = Definition<
  G["name"],
  G["setup"],
  G["event"],
  G["state"],
  G["snapshot"],
  object,
  G["options"],
  PlayerViewOf<G>
>;

/**
 * A game's rules, as you give them to {@link defineGame}. The first six members are required. Every function must be pure.
 * You need not write the type parameters: the setup and the event come from the schemas, and the state from `init`.
 */
// The functions are declared as methods on purpose. TypeScript checks a function that was declared elsewhere
// before it has inferred the state from `init`, and only a method's parameters may be narrower at that point.
export interface Definition<
  Name extends string,
  Setup extends object,
  Event extends GameTypes["event"],
  State,
  Snapshot extends GameTypes["snapshot"],
  Defaults,
  Options extends object,
  PlayerView,
> {
  /**
   * Names the game in its recordings, saves and rooms.
   * @example
   * name: "dice"
   */
  readonly name: Name;
  /**
   * The schema of a setup, which is the object that describes one dealt board. It is an io-ts codec or any Standard Schema.
   * @example
   * setup: object({ goal: wholeNumber(1, 1000), seed: text })
   */
  readonly setup: Schema<Setup>;
  /**
   * The schema of an event, which is an object with a `type`. No event may have a field called `times`.
   * @example
   * event: variants({ roll: { sides: wholeNumber(2, 6) }, pass: {} })
   */
  readonly event: Schema<Event>;
  /**
   * Makes a setup from the options. Take all chance from `random`, so that one seed always deals one board.
   * @example
   * deal: (random, { least }) => ({ goal: least + random.below(10), seed: random.seed })
   */
  deal(random: Dice, options: NoInfer<Options>): NoInfer<Setup>;
  /**
   * Gives the first state. Its return type is the type of the state, so annotate it if the first state has an empty list or a `null`.
   * @example
   * init: ({ goal }) => ({ status: "playing", goal, total: 0 })
   */
  init(setup: NoInfer<Setup>): State;
  /**
   * Gives the next state, without changing the old one. If the event is not allowed or changes nothing, return the
   * very same state, and the event is not logged. It is never called after the game has ended.
   * @example
   * update: (state, { amount }) => (amount > 3 ? state : { ...state, total: state.total + amount })
   */
  update(state: NoInfer<State>, event: NoInfer<Event>): NoInfer<State>;

  /**
   * Gives the plain JSON, with a `status`, that views, host pages, tests and the debugger see of
   * a state. Recordings hold hashes of it. The debugger marks where a field named `score`
   * changes.
   * @defaultValue The state itself.
   * @example
   * snapshot: ({ status, total }) => ({ status, total })
   */
  snapshot?(state: NoInfer<State>): Snapshot;
  /**
   * Gives the `status`, and any other fields of the snapshot that are quick to work out. The kit reads it after every event,
   * in a replay too, so give one if your snapshot is costly.
   * @defaultValue The snapshot.
   * @example
   * summary: ({ status }) => ({ status })
   */
  summary?(state: NoInfer<State>): SnapshotSummary<NoInfer<Snapshot>>;
  /**
   * The statuses that end the game. To let play go on after a win, leave "won" out.
   * @defaultValue `["won", "lost", "drawn"]`
   * @example
   * endings: ["lost", "resigned"]
   */
  readonly endings?: readonly string[];

  /**
   * The game's options, with their default values. `deal` is given them all. Each becomes a
   * property and an attribute of the element (`maxRows` is `max-rows`), and is read as the type
   * of its default:
   *
   * - A boolean is on when the attribute is bare or "true", and off when it is "false".
   * - A list or an object is JSON.
   * - An option whose default is `undefined` may be left out. It is read as JSON, or else as
   *   text.
   *
   * A name that every element has, such as `seed` or `title`, is refused.
   * @defaultValue No options.
   * @example
   * defaults: { least: 10, wrap: false }
   */
  readonly defaults?: Defaults;
  /**
   * A schema that checks the options once the defaults have been filled in. `deal` gets what it gives back.
   * @defaultValue Each option need only have the type of its default.
   * @example
   * options: object({ least: wholeNumber(1, 900), wrap: flag })
   */
  readonly options?: Schema<Options>;

  /**
   * Gives the game a clock. The element then plays `{ type: "tick" }` this many milliseconds apart, while the status is "playing". The least is 1.
   * @defaultValue No clock.
   * @example
   * tickMs: (setup) => 1000 / setup.speed
   */
  tickMs?(setup: NoInfer<Setup>): number;
  /**
   * The events to play when the clock starts and when it pauses, for a game whose own state shows that. It needs `tickMs`.
   * @defaultValue Starts and pauses are not logged.
   * @example
   * clockEvents: { start: { type: "start" }, pause: { type: "pause" } }
   */
  readonly clockEvents?: { readonly start: NoInfer<Event>; readonly pause: NoInfer<Event> };

  /**
   * Says whether an event is a move. Undo goes back to just before the last move.
   * @defaultValue Every event but a tick is a move.
   * @example
   * isMove: ({ type }) => type === "turn"
   */
  isMove?(event: NoInfer<Event>): boolean;
  /**
   * Puts an event into the player's words, for hints and for the debugger's list.
   * @defaultValue The event's type and fields.
   * @example
   * describe: ({ column }) => `Drop in column ${column + 1}`
   */
  describe?(event: NoInfer<Event>): string;
  /**
   * Lists what an event made happen. In live play the element fires `game-moment` for each entry, and plays the sound for the last.
   * @defaultValue No moments.
   * @example
   * moments: (before, event, after) => (after.lives < before.lives ? [{ type: "hurt" }] : [])
   */
  moments?(before: NoInfer<State>, event: NoInfer<Event>, after: NoInfer<State>): readonly Moment[];

  /**
   * Gives a number, of which more is better. A game with a score can be raced against a ghost or live, and has personal bests.
   * @defaultValue No score.
   * @example
   * score: (state) => state.points
   */
  score?(state: NoInfer<State>): number;
  /**
   * Decides which of two wins is the better. With "score" it is the one with more score. With "cost" it is the one with fewer moves or less time.
   * @defaultValue `"score"`
   * @example
   * rankWinsBy: "cost"
   */
  readonly rankWinsBy?: WinRanking;

  /**
   * Lists the events that are worth trying in a state. The kit searches them to give hints, par and stars or, with `turn`, a computer opponent.
   * @defaultValue No search.
   * @example
   * moves: ({ hand }) => hand.map((card) => ({ type: "play", card }))
   */
  moves?(state: NoInfer<State>): readonly NoInfer<Event>[];
  /**
   * Gives the same text for two states that are the same position, so that a search visits it once. It needs `moves`.
   * @defaultValue The snapshot's JSON.
   * @example
   * positionKey: ({ player, boxes }) => `${player} ${boxes}`
   */
  positionKey?(state: NoInfer<State>): string;
  /**
   * Gives the state with its secrets dealt afresh, in a way that fits all that the player to move knows. A search plays on such guesses, so
   * that it cannot peek. It needs `moves`. A game with `playerView` gets no search without it.
   * @defaultValue The search replaces only the random generators in the state.
   * @example
   * guess: (state, random) => ({ ...state, secret: random.below(100) })
   */
  guess?(state: NoInfer<State>, random: Dice): NoInfer<State>;
  /**
   * Says how good a position is for a seat, on any scale on which more is better. The computer's search uses it. It needs `moves`.
   * @defaultValue The search plays games out to their end.
   * @example
   * evaluate: (state, seat) => state.pieces[seat] - state.pieces[1 - seat]
   */
  evaluate?(state: NoInfer<State>, seat: number): number;

  /**
   * Gives the number of seats, from 2 to 8. It needs `turn`.
   * @defaultValue 2 in a game with `turn`, and otherwise 1.
   * @example
   * players: (setup) => setup.players
   */
  players?(setup: NoInfer<Setup>): number;
  /**
   * Gives the seat whose move it is, counted from 0. With this and `winner`, the game is for several players.
   * @defaultValue The game is for one player.
   * @example
   * turn: (state) => state.turn
   */
  turn?(state: NoInfer<State>): number;
  /**
   * Gives the seat that has won, or `undefined` if none has. A game with `turn` must have it.
   * @example
   * winner: (state) => (state.status === "won" ? state.turn : undefined)
   */
  winner?(state: NoInfer<State>): number | undefined;
  /**
   * Gives all that one seat may see, as plain JSON. The element's view gets this as its `snapshot`, and gets no `state`, `setup` or `seed`.
   * @defaultValue Nothing is hidden.
   * @example
   * playerView: ({ status, hands }, seat) => ({ status, hand: hands[seat] })
   */
  playerView?(state: NoInfer<State>, seat: number): PlayerView;

  /**
   * A solver of your own, in place of the kit's search. It is a generator that yields about every millisecond, and returns its best route
   * from this state. It needs `score` or `moves`, and cannot go with `playerView`.
   * @defaultValue The kit's search, if the game has `moves`.
   * @example
   * *solve({ goal, total }) {
   *   yield;
   *   return { events: [{ type: "add", amount: Math.min(3, goal - total) }], isProven: false };
   * }
   */
  solve?(state: NoInfer<State>): Work<Solution<NoInfer<Event>>>;
  /**
   * Gives 0 to 3 stars for a finished game, or `undefined` to show none. It needs `score` or `moves`.
   * @defaultValue A win earns three stars within 110% of par, two within 150%, and otherwise one. With no par, because the solver found no win, there are no stars.
   * @example
   * stars: ({ hasWon, cost, par }) => (hasWon ? (cost <= par ? 3 : 1) : 0)
   */
  stars?(finished: Rated<NoInfer<Setup>>): number | undefined;
  /**
   * Fits a board to its par, such as by giving it two turns more than the solver needs. For options that ask for that, return a function from the dealt setup
   * and its par to the final setup. Otherwise return `undefined`. It needs `score` or `moves`.
   * @defaultValue Boards are played as they are dealt.
   * @example
   * atPar: ({ isTight }) => (isTight ? (setup, par) => ({ ...setup, turns: par + 2 }) : undefined)
   */
  atPar?(
    options: NoInfer<Options>,
  ): ((setup: NoInfer<Setup>, par: number) => NoInfer<Setup>) | undefined;

  /**
   * The version of the rules, which recordings, rooms and an arcade's results hold. Change it when the rules change. A recording of another version
   * is then refused as `wrong-version`, unless `migrate` takes it, and personal bests begin afresh. A recording without one counts as version 1.
   * @defaultValue The game takes recordings of any version.
   * @example
   * version: 2
   */
  readonly version?: number | string;
  /**
   * Rewrites a recording of another version for today's rules, or gives `undefined` to refuse it. It needs `version`.
   * @defaultValue Such recordings are refused.
   * @example
   * migrate: ({ setup, events }, from) => (from === 1 ? { setup: { ...setup, lives: 3 }, events } : undefined)
   */
  migrate?(
    recording: OldRecording,
    fromVersion: number | string,
  ): Pick<OldRecording, "setup" | "events"> | undefined;
  /**
   * Reads a setup from a file that is not a recording, such as a level in a format of your own. The text is trimmed, except that the
   * first of several lines keeps its indent.
   * @defaultValue Only recordings can be opened.
   * @example
   * parseSetup: (file) => decode(object({ goal: wholeNumber(1, 99) }), "level", { goal: Number(file) })
   */
  parseSetup?(text: string): Result<NoInfer<Setup>>;
  /**
   * Gives the same text for two setups exactly when they are the same board. Give one if a board can be written in several ways.
   * @defaultValue The setup's JSON, with its fields sorted.
   * @example
   * setupKey: ({ walls }) => String(walls.toSorted())
   */
  setupKey?(setup: NoInfer<Setup>): string;
  /**
   * A module that exports a `replay` function for this game. The tests that the debugger's Copy as test writes import it from there.
   * @defaultValue You point the test's import at your game yourself.
   * @example
   * module: "my-game/rules"
   */
  readonly module?: string;
  /**
   * Promises that the game calls none of the functions of `Math` that differ between engines, and that its `update` ignores events after an ending.
   * Its recordings then have no `edition`, and all replay under the latest. It also runs where both `globalThis` and `Math` are frozen.
   * @defaultValue `false`
   * @example
   * sameInEveryEdition: true
   */
  readonly sameInEveryEdition?: boolean;
}

/** @internal Registered, so that an element takes a game from another copy of the package too. */
export const GAME: unique symbol = Symbol.for("rewind-arcade.game");

/** A game's rules, as `defineGame` gives them. `Options` are as a caller may write them. */
export interface Rules<G extends GameTypes, Options = G["options"]> {
  /** @internal */
  readonly [GAME]: Game<G>;
  /**
   * The `name` in the game's definition.
   * @example
   * dice.name; // "dice"
   */
  readonly name: G["name"];
  /**
   * Deals a setup. The same seed and options deal the same one on every engine. Options that are left out have their defaults.
   * @example
   * const setup = dice.deal("monday", { least: 20 }).right;
   */
  deal(seed: string, options?: Partial<Options>): Result<G["setup"]>;
  /**
   * Gives the first state of a setup.
   * @example
   * const first = dice.init(setup);
   */
  init(setup: G["setup"]): G["state"];
  /**
   * Gives the state after an event. It is the very same state if the event changes nothing, or the game has ended.
   * @example
   * const next = dice.update(first, { type: "roll", sides: 6 });
   */
  update(state: G["state"], event: G["event"]): G["state"];
  /**
   * Gives a state's snapshot, which is plain JSON with a `status`.
   * @example
   * dice.snapshot(next).status; // "playing"
   */
  snapshot(state: G["state"]): G["snapshot"];
}
