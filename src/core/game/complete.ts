// Turns an author's definition into a `Game`: it checks each member, and fills in those left out.
// Plain JavaScript has no compiler to catch a mistake, so a bad definition throws here, by name.

import { right, tap } from "fp-ts/Either";
import * as t from "io-ts";
import { accepting, aFunction, anObject, decode, list, object, text } from "./codec.js";
import type { DefinitionOf } from "./definition.js";
import { canonicalJson, sameFields } from "./equality.js";
import type { Clock, Game, GameTypes } from "./game.js";
import { attributesFor, optionsDecoder } from "./options.js";
import { assertValid, catching } from "./problem.js";
import { dice } from "./random.js";
import { aSchema, AsyncSchemaError, decoder } from "./schema.js";
import { version } from "./version.js";

type AnyDefinition = DefinitionOf<GameTypes>;

const members = object(
  {
    name: text,
    setup: aSchema,
    event: aSchema,
    deal: aFunction,
    init: aFunction,
    update: aFunction,
  },
  {
    version,
    module: text,
    defaults: anObject,
    options: aSchema,
    parseSetup: aFunction,
    setupKey: aFunction,
    snapshot: aFunction,
    summary: aFunction,
    endings: list(text, 0, 100),
    tickMs: aFunction,
    clockEvents: object({ start: anObject, pause: anObject }),
    isMove: aFunction,
    describe: aFunction,
    moments: aFunction,
    score: aFunction,
    solve: aFunction,
    stars: aFunction,
    atPar: aFunction,
  },
);

/** Each of these members means nothing without the other. */
const NEEDS = { solve: "score", stars: "score", atPar: "score", clockEvents: "tickMs" } as const;

const assertMembers = (definition: AnyDefinition): void => {
  assertValid(decode(members, "", definition));
  for (const [member, needed] of Object.entries(NEEDS)) {
    if (Reflect.get(definition, member) && !definition[needed]) {
      throw new TypeError(`${member} needs ${needed} too, but ${needed} is missing.`);
    }
  }
};

/** What any schema's events must be, if a file is to give them back. */
const loggable = object(
  { type: text },
  { times: accepting("left out, since files use it for repeats", t.undefined.is) },
);

const TICK = { type: "tick" } as const;

const eventDecoder = ({ event, tickMs }: AnyDefinition): Game<GameTypes>["decodeEvent"] => {
  const decodeEvent = decoder(event, "event");
  return (value, place) =>
    tickMs && sameFields(value, TICK)
      ? right(TICK)
      : tap(decodeEvent(value, place), (decoded) => decode(loggable, place, decoded));
};

const aPeriod = accepting(
  "a number, 1 or more",
  (value): value is number => typeof value === "number" && value >= 1,
);

const aScore = accepting("a number", (value): value is number => Number.isFinite(value));

const hasStatus = object({ status: text });

const itself = (state: unknown): GameTypes["snapshot"] =>
  hasStatus.is(state) ? state : assertValid(decode(hasStatus, "state", state));

const clockOf = (definition: AnyDefinition): Clock<GameTypes> | undefined => {
  const { tickMs, clockEvents } = definition;
  const own = (name: "start" | "pause"): GameTypes["event"] | undefined =>
    clockEvents && assertValid(eventDecoder(definition)(clockEvents[name], `clockEvents.${name}`));
  return tickMs && { tickMs, tick: TICK, start: own("start"), pause: own("pause") };
};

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

export const completed = (definition: AnyDefinition): Game<GameTypes> => {
  assertMembers(definition);
  const { deal, init, tickMs, score, snapshot = itself } = definition;
  const attributes = attributesFor(definition.defaults);
  const decodeSetup = decoder(definition.setup, "setup");
  const decodeOptions = optionsDecoder(attributes, definition.options);

  const chosen = assertValid(decodeOptions({}));
  assertSynchronous([
    () => decoder(definition.event, "event")(TICK),
    () => decodeSetup({}),
    () => "~standard" in definition.setup && decodeSetup(deal(dice(""), chosen)),
  ]);

  return {
    ...definition,
    attributes,
    decodeOptions,
    deal: (seed, options) => catching(() => decodeSetup(deal(dice(seed), options))),
    fittingFor: (options) => {
      const fit = definition.atPar?.(options);
      return fit && { fit };
    },
    decodeSetup,
    decodeEvent: eventDecoder(definition),
    setupKey: definition.setupKey ?? canonicalJson,
    init: (setup) => {
      const state = init(setup);
      assertValid(decode(hasStatus, "snapshot", snapshot(state)));
      if (tickMs) assertValid(decode(aPeriod, "The result of tickMs", tickMs(setup)));
      if (score) assertValid(decode(aScore, "The result of score", score(state)));
      return state;
    },
    snapshot,
    summary: definition.summary ?? snapshot,
    endings: definition.endings ?? ["won", "lost", "drawn"],
    clock: clockOf(definition),
    isMove: definition.isMove ?? (({ type }) => type !== TICK.type),
  };
};
