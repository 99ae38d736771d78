// `defineGame` as an author has it. Our own games call the function inside, since the compiler
// checks their definitions, and a player's page need not fetch the checks or the tools.

import { flatMap, right, tap } from "fp-ts/Either";
import * as t from "io-ts";
import { accepting, anObject, decode, list, object, text } from "../game/codec.js";
import { defineGame as defineRules, GAME, TICK } from "../game/definition.js";
import type { Definition, DefinitionOf, Types } from "../game/definition.js";
import { sameJson } from "../game/equality.js";
import type { GameTypes } from "../game/game.js";
import { assertValid } from "../game/problem.js";
import { dice } from "../game/random.js";
import { decoder, type Schema } from "../game/schema.js";
import type { Recording } from "../log/recording.js";
import { withTools, type DefinedGame } from "../log/tools.js";
import { attributesFor } from "./options.js";
import { AsyncSchemaError, withAnyLibrary } from "./standard-schema.js";
import { version, versionCheck } from "./version.js";

export const aFunction = accepting("a function", (value) => typeof value === "function");

const schema = accepting(
  "an io-ts codec or a Standard Schema",
  (value): value is Schema<unknown> =>
    "~standard" in Object(value) || aFunction.is(Reflect.get(Object(value), "decode")),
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
    moments: aFunction,
  },
);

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

/** A defined game's types: `options`, `setup`, `state`, `event`, `snapshot` and `recording`. */
export type TypesOf<Defined> =
  Defined extends DefinedGame<infer G> ? G & { readonly recording: Recording<G> } : never;

/** Makes a game of its rules. A bad definition throws a `TypeError` that names the member. */
export function defineGame<
  const Name extends string,
  Setup extends object,
  Event extends GameTypes["event"],
  State,
  Snapshot extends GameTypes["snapshot"] = State & GameTypes["snapshot"],
  Defaults extends object = object,
  Options extends object = Defaults,
>(
  definition: Definition<Name, Setup, Event, State, Snapshot, Defaults, Options>,
): DefinedGame<Types<Name, Setup, Event, State, Snapshot, Options>>;
export function defineGame(definition: DefinitionOf<GameTypes>): DefinedGame<GameTypes> {
  assertValid(decode(members, "", definition));
  const { deal, tickMs, snapshot = itself, options = anObject } = definition;
  const attributes = attributesFor(definition.defaults);
  const withDefaults = t.type(attributes, anObject.name);
  const decodeEvent = decoder(definition.event, "event", withAnyLibrary);
  const rules = defineRules<GameTypes>(
    {
      ...definition,
      options,
      snapshot,
      init: (setup) => {
        const state = definition.init(setup);
        assertValid(decode(hasStatus, "snapshot", snapshot(state)));
        if (tickMs) assertValid(decode(aPeriod, "The result of tickMs", tickMs(setup)));
        return state;
      },
      tuning: {
        attributes,
        checkVersion: versionCheck(definition.name, definition.version),
        decodeOptions: (value) =>
          flatMap(decode(withDefaults, "", value), (filled) =>
            decoder(options, "options", withAnyLibrary)(filled, ""),
          ),
        decodeEvent: (value, place) =>
          tickMs && sameJson(value, TICK)
            ? right(TICK)
            : tap(decodeEvent(value, place), (event) => decode(loggable, place, event)),
      },
    },
    withAnyLibrary,
  );

  const { decodeOptions, decodeSetup } = rules[GAME];
  const chosen = assertValid(decodeOptions({}));
  assertSynchronous([
    () => decodeEvent(TICK),
    () => decodeSetup({}),
    () => "~standard" in definition.setup && decodeSetup(deal(dice(""), chosen)),
  ]);
  return withTools(rules);
}
