import { flatMap } from "fp-ts/Either";
import { canonicalJson, sameJson } from "./equality.js";
import type { Game, GameTypes, Moment } from "./game.js";
import { catching, type Result } from "./problem.js";
import { dice, type Dice } from "./random.js";
import { decoder, withIoTs, type Schema, type Validate } from "./schema.js";

export interface Types<Name, Setup, Event, State, Snapshot, Options> {
  readonly name: Name;
  readonly setup: Setup;
  readonly event: Event;
  readonly state: State;
  readonly snapshot: Snapshot;
  readonly options: Options;
}

export type DefinitionOf<G extends GameTypes> = Definition<
  G["name"],
  G["setup"],
  G["event"],
  G["state"],
  G["snapshot"],
  object,
  G["options"]
>;

/** A game, as its author writes it. Its types are apart here, so that each is inferred in its turn. */
export interface Definition<
  Name extends string,
  Setup extends object,
  Event extends GameTypes["event"],
  State,
  Snapshot extends GameTypes["snapshot"],
  Defaults,
  Options extends object,
> {
  /** Names the game in its recordings and saves. */
  readonly name: Name;
  /** Change it when the rules change, and older recordings are refused for that reason. */
  readonly version?: number | string;
  readonly setup: Schema<Setup>;
  readonly event: Schema<Event>;
  /** The options. Each is an attribute of the element, read as its default's type. */
  readonly defaults?: Defaults;
  /** Checks the options, once the defaults are filled in. */
  readonly options?: Schema<Options>;
  readonly deal: (random: Dice, options: NoInfer<Options>) => NoInfer<Setup>;
  readonly init: (setup: NoInfer<Setup>) => State;
  /** Returns the very same state where the event changes nothing. */
  readonly update: (state: NoInfer<State>, event: NoInfer<Event>) => NoInfer<State>;
  /** Plain JSON with a `status`. By default, the state itself. */
  readonly snapshot?: (state: NoInfer<State>) => Snapshot;
  /** Gives the game a clock, which sends `{ type: "tick" }` while the status is "playing". */
  readonly tickMs?: (setup: NoInfer<Setup>) => number;
  /** The statuses that end a game. By default "won", "lost" and "drawn". */
  readonly endings?: readonly string[];
  /** Whether undo stops before this event. By default, before any but a tick. */
  readonly isMove?: (event: NoInfer<Event>) => boolean;
  /** An event in the player's words, for the debugger's list. */
  readonly describe?: (event: NoInfer<Event>) => string;
  /** What an event made happen. Live play fires `game-moment` for each, and can sound it. */
  readonly moments?: (
    before: NoInfer<State>,
    event: NoInfer<Event>,
    after: NoInfer<State>,
  ) => readonly Moment[];
  /** @internal Takes the place of defaults, for speed or for a released format's sake. */
  readonly tuning?: NoInfer<Partial<Game<Types<Name, Setup, Event, State, Snapshot, Options>>>>;
}

/** @internal Registered, so that an element takes a game from another copy of the package too. */
export const GAME: unique symbol = Symbol.for("rewind-arcade.game");

export interface Rules<G extends GameTypes> {
  /** @internal */
  readonly [GAME]: Game<G>;
  readonly name: G["name"];
  /** The same seed and options deal the same setup, on every engine. */
  deal(seed: string, options?: Partial<G["options"]>): Result<G["setup"]>;
  init(setup: G["setup"]): G["state"];
  /** Returns the very same state where the event changes nothing. */
  update(state: G["state"], event: G["event"]): G["state"];
  snapshot(state: G["state"]): G["snapshot"];
}

export const TICK = { type: "tick" } as const;

type Complete<G extends GameTypes> = DefinitionOf<G> &
  Required<Pick<DefinitionOf<G>, "options" | "snapshot">>;

/** Fills in a definition's defaults. */
export function defineGame<G extends GameTypes>(
  definition: Complete<G>,
  validate?: Validate,
): Rules<G>;
export function defineGame(definition: Complete<GameTypes>, validate = withIoTs): Rules<GameTypes> {
  const { name, deal, init, update, snapshot, tickMs } = definition;
  const decodeSetup = decoder(definition.setup, "setup", validate);
  const game: Game<GameTypes> = {
    ...definition,
    endings: definition.endings ?? ["won", "lost", "drawn"],
    isMove: definition.isMove ?? (({ type }) => type !== TICK.type),
    attributes: {},
    decodeOptions: (value) => decoder(definition.options, "options", validate)(value, ""),
    decodeSetup,
    decodeEvent: decoder(definition.event, "event", validate),
    setupKey: canonicalJson,
    summary: snapshot,
    stillAlike: (a, b) => sameJson(snapshot(a), snapshot(b)),
    clock: tickMs && { tickMs, tick: TICK },
    deal: (seed, options) => catching(() => decodeSetup(deal(dice(seed), options))),
    ...definition.tuning,
  };
  return {
    [GAME]: game,
    name,
    deal: (seed, options = {}) =>
      flatMap(game.decodeOptions(options), (chosen) => game.deal(seed, chosen)),
    init,
    update,
    snapshot,
  };
}
