import { flatMap, isLeft, right, tap } from "fp-ts/Either";
import * as t from "io-ts";
import { optionAttribute, type AttributeCodecs } from "./attributes.js";
import { accepting, decode, list, object, text } from "./codec.js";
import { canonicalJson, sameJson } from "./equality.js";
import type { Game, GameTypes } from "./game.js";
import { catching, type Result } from "./problem.js";
import { dice, type Dice } from "./random.js";
import { AsyncSchemaError, decoder, isSchema, type Schema } from "./schema.js";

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
  /** @internal Takes the place of defaults, for speed or for a released format's sake. */
  readonly tuning?: NoInfer<Partial<Game<Types<Name, Setup, Event, State, Snapshot, Options>>>>;
}

export const aFunction = accepting("a function", (value) => typeof value === "function");
export const anObject = accepting("an object", t.UnknownRecord.is);

const schema = accepting("an io-ts codec or a Standard Schema", isSchema);

export const version = accepting(
  "a number or text",
  (value): value is number | string => typeof value === "string" || Number.isFinite(value),
);

const members = object(
  { name: text, setup: schema, event: schema, deal: aFunction, init: aFunction, update: aFunction },
  {
    version,
    defaults: anObject,
    options: schema,
    snapshot: aFunction,
    tickMs: aFunction,
    endings: list(text, 0, 100),
    isMove: aFunction,
    describe: aFunction,
  },
);

/** A mistake in a definition is a programmer's, so it is thrown. */
export const assertValid = <A>(result: Result<A>): A => {
  if (isLeft(result)) throw new TypeError(result.left.message);
  return result.right;
};

const TICK = { type: "tick" };

/** What any schema's events must be, if a file is to give them back. */
const loggable = object(
  { type: text },
  { times: accepting("left out, since files use it for repeats", t.undefined.is) },
);

const aPeriod = accepting(
  "a number, 1 or more",
  (value): value is number => typeof value === "number" && value >= 1,
);

const hasStatus = object({ status: text });

const itself = (state: unknown): GameTypes["snapshot"] =>
  hasStatus.is(state) ? state : assertValid(decode(hasStatus, "state", state));

/** A schema shows that it is asynchronous only in use. Any other fault waits to be met in play. */
const assertSynchronous = (uses: readonly (() => unknown)[]): void => {
  for (const use of uses) {
    try {
      use();
    } catch (error) {
      if (error instanceof AsyncSchemaError) throw error;
    }
  }
};

export function gameOf<G extends GameTypes>(definition: DefinitionOf<G>): Game<G>;
export function gameOf(definition: DefinitionOf<GameTypes>): Game<GameTypes> {
  assertValid(decode(members, "", definition));
  const { deal, init, tickMs, snapshot = itself, defaults = {}, options = anObject } = definition;
  const attributes: AttributeCodecs = Object.fromEntries(
    Object.entries<unknown>({ ...defaults }).map(([name, value]) => [name, optionAttribute(value)]),
  );
  const [withDefaults, checkOptions] = [
    t.type(attributes, "an object"),
    decoder(options, "options"),
  ];
  const [decodeSetup, decodeEvent] = [
    decoder(definition.setup, "setup"),
    decoder(definition.event, "event"),
  ];

  const game: Game<GameTypes> = {
    name: definition.name,
    version: definition.version,
    attributes,
    decodeOptions: (value) =>
      flatMap(decode(withDefaults, "", value), (filled) => checkOptions(filled, "")),
    deal: (seed, chosen) => catching(() => decodeSetup(deal(dice(seed), chosen))),
    decodeSetup,
    decodeEvent: (value, place) =>
      tickMs && sameJson(value, TICK)
        ? right(TICK)
        : tap(decodeEvent(value, place), (event) => decode(loggable, place, event)),
    setupKey: canonicalJson,
    init: (setup) => {
      const state = init(setup);
      assertValid(decode(hasStatus, "snapshot", snapshot(state)));
      if (tickMs) assertValid(decode(aPeriod, "The result of tickMs", tickMs(setup)));
      return state;
    },
    update: definition.update,
    snapshot,
    summary: snapshot,
    stillAlike: (a, b) => sameJson(snapshot(a), snapshot(b)),
    endings: definition.endings ?? ["won", "lost", "drawn"],
    clock: tickMs && { tickMs, tick: TICK },
    isMove: definition.isMove ?? (({ type }) => type !== "tick"),
    describe: definition.describe,
    ...definition.tuning,
  };

  const chosen = assertValid(game.decodeOptions({}));
  assertSynchronous([
    () => decodeEvent(TICK),
    () => decodeSetup({}),
    () => "~standard" in definition.setup && decodeSetup(deal(dice(""), chosen)),
  ]);
  return game;
}
