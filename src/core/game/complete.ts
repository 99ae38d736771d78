// Turns an author's definition into a `Game`: it checks each member, and fills in those left out.
// Plain JavaScript has no compiler to catch a mistake, so a bad definition throws here, by name.

import { flatMap, right, tap } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import {
  accepting,
  aFunction,
  anObject,
  decode,
  flag,
  list,
  object,
  oneOf,
  text,
  wholeNumber,
} from "./codec.js";
import { repeatable } from "./decoders.js";
import type { DefinitionOf } from "./definition.js";
import { canonicalJson, sameFields } from "./equality.js";
import { isMathExact, withExactMath, wrapWithExactMath } from "./exact-math.js";
import { wrapFunctionsOf, type Wrapper } from "./functions.js";
import {
  isEndState,
  MAX_PLAYERS,
  TICK,
  WIN_RANKINGS,
  type Clock,
  type Game,
  type GameTypes,
} from "./game.js";
import { attributesFor, optionsDecoder } from "./options.js";
import { assertValid, catching, refuse, type Result } from "./problem.js";
import { dice, diceWithLongSeed } from "./random.js";
import { aSchema, AsyncSchemaError, validator, type Decoder } from "./schema.js";
import { version } from "./version.js";

type AnyDefinition = DefinitionOf<GameTypes>;
type AnyGame = Game<GameTypes>;

/** Adds checks of our own to the schema of a setup or an event. */
type DecoderWrapper = <A>(validate: Decoder<A>) => Decoder<A>;

const definitionCodec = object(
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
    migrate: aFunction,
    sameInEveryEdition: flag,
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
    moves: aFunction,
    positionKey: aFunction,
    guess: aFunction,
    evaluate: aFunction,
    players: aFunction,
    turn: aFunction,
    winner: aFunction,
    playerView: aFunction,
    score: aFunction,
    rankWinsBy: oneOf(WIN_RANKINGS),
    solve: aFunction,
    stars: aFunction,
    atPar: aFunction,
  },
);

/** Each of these members means nothing without one of those that are listed for it. */
const MEMBER_DEPENDENCIES = {
  migrate: ["version"],
  solve: ["score", "moves"],
  stars: ["score", "moves"],
  atPar: ["score", "moves"],
  clockEvents: ["tickMs"],
  positionKey: ["moves"],
  guess: ["moves"],
  evaluate: ["moves"],
  players: ["turn"],
  turn: ["winner"],
  winner: ["turn"],
} as const;

const assertValidDefinition = (definition: AnyDefinition): void => {
  assertValid(decode(definitionCodec, "", definition));
  // An author may keep members of their own, but this one misspelt would show every secret.
  const misspelt = Object.keys(definition).find(
    (name) => name !== "playerView" && /^players?_?views?$/i.test(name),
  );
  if (misspelt) throw new TypeError(`${misspelt} means nothing to the kit. Call it playerView.`);
  for (const [member, needed] of Object.entries(MEMBER_DEPENDENCIES)) {
    if (Reflect.get(definition, member) && !needed.some((name) => definition[name])) {
      throw new TypeError(`${member} needs ${needed.join(" or ")} too, but the game has none.`);
    }
  }
  if (definition.solve && definition.playerView) {
    throw new TypeError(
      "solve cannot go with playerView, since its hints would give secrets away. Give moves and guess.",
    );
  }
};

/** What any schema's events must be, if a file is to give them back. */
const loggableEventCodec = object(
  { type: text },
  { times: accepting("left out, since files use it for repeats", t.undefined.is) },
);

const eventDecoder = (
  { event, tickMs }: AnyDefinition,
  decoding: DecoderWrapper,
): AnyGame["decodeEvent"] => {
  const decodeEvent = decoding(validator(event, "event"));
  return (value, place) =>
    tickMs && sameFields(value, TICK)
      ? right(TICK)
      : tap(decodeEvent(value, place), (decoded) => decode(loggableEventCodec, place, decoded));
};

const tickMsCodec = accepting(
  "a number, 1 or more",
  (value): value is number => typeof value === "number" && value >= 1,
);

const scoreCodec = accepting("a number", (value): value is number => Number.isFinite(value));

const arrayCodec = accepting("a list", Array.isArray);

const playerCountCodec = wholeNumber(2, MAX_PLAYERS);

const statusFieldCodec = object({ status: text });

const stateAsSnapshot = (state: unknown): GameTypes["snapshot"] =>
  statusFieldCodec.is(state) ? state : assertValid(decode(statusFieldCodec, "state", state));

const clockOf = (
  { tickMs, clockEvents }: AnyDefinition,
  decodeEvent: AnyGame["decodeEvent"],
): Clock<GameTypes> | undefined => {
  const own = (name: "start" | "pause"): GameTypes["event"] | undefined =>
    clockEvents && assertValid(decodeEvent(clockEvents[name], `clockEvents.${name}`));
  return tickMs && { tickMs, tick: TICK, start: own("start"), pause: own("pause") };
};

const diceFor = ({ playerView }: AnyDefinition): typeof dice =>
  playerView ? diceWithLongSeed : dice;

/** A schema shows that it is asynchronous only in use. Any other fault waits to be met in play. */
const assertSynchronousSchemas = (definition: AnyDefinition, options: object): void => {
  const { event, setup, deal } = definition;
  const uses = [
    () => validator(event, "event")(TICK, "event"),
    () => validator(setup, "setup")({}, "setup"),
    () =>
      "~standard" in setup &&
      validator(setup, "setup")(deal(diceFor(definition)(""), options), "setup"),
  ];
  for (const use of uses) {
    try {
      use();
    } catch (error) {
      if (error instanceof AsyncSchemaError) throw error;
    }
  }
};

/** The game just as its author wrote it, with none of the kit's own rules. */
export const withDefaultMembers = (
  definition: AnyDefinition,
  decoding: DecoderWrapper,
): AnyGame => {
  const { deal, init, tickMs, score, moves, turn, snapshot = stateAsSnapshot } = definition;
  const { players = () => (turn ? 2 : 1) } = definition;
  const attributes = attributesFor(definition.defaults);
  const readSetup = decoding(validator(definition.setup, "setup"));
  const decodeSetup = (value: unknown): Result<object> => readSetup(value, "setup");
  const decodeEvent = eventDecoder(definition, decoding);
  return {
    ...definition,
    definition,
    withMath: (work) => work(),
    attributes,
    decodeOptions: optionsDecoder(attributes, definition.options),
    deal: (seed, options) => catching(() => decodeSetup(deal(diceFor(definition)(seed), options))),
    fittingFor: (options) => {
      const fit = definition.atPar?.(options);
      return fit && { fit };
    },
    decodeSetup,
    decodeEvent,
    setupKey: definition.setupKey ?? canonicalJson,
    init: (setup) => {
      const state = init(setup);
      assertValid(decode(statusFieldCodec, "snapshot", snapshot(state)));
      if (tickMs) assertValid(decode(tickMsCodec, "The result of tickMs", tickMs(setup)));
      if (score) assertValid(decode(scoreCodec, "The result of score", score(state)));
      if (moves) assertValid(decode(arrayCodec, "The result of moves", moves(state)));
      if (turn) {
        const count = assertValid(
          decode(playerCountCodec, "The result of players", players(setup)),
        );
        assertValid(decode(wholeNumber(0, count - 1), "The result of turn", turn(state)));
      }
      return state;
    },
    players,
    rankWinsBy: definition.rankWinsBy ?? "score",
    snapshot,
    summary: definition.summary ?? snapshot,
    endings: definition.endings ?? ["won", "lost", "drawn"],
    clock: clockOf(definition, decodeEvent),
    isMove: definition.isMove ?? (({ type }) => type !== TICK.type),
  };
};

/** The same game, in which no event changes a state that has ended. */
const ignoringEventsAfterEnd = (game: AnyGame): AnyGame => ({
  ...game,
  update: (state, event) => (isEndState(game, state) ? state : game.update(state, event)),
});

/**
 * Where a host has frozen both `globalThis` and `Math`, we can neither give a game our functions nor
 * see whether it calls the engine's. So unless its author has promised that it does not, it is
 * refused as its setup is read or begun.
 */
const requiringExactMath = (game: AnyGame): AnyGame => {
  const check = (): Result<unknown> =>
    isMathExact() || game.definition.sameInEveryEdition
      ? right(game)
      : refuse(
          "fault",
          `${game.name} cannot be played here, because globalThis and Math are both frozen and so the kit cannot give it the same Math as on other engines.`,
        );
  return {
    ...game,
    decodeSetup: (value) => flatMap(check(), () => game.decodeSetup(value)),
    init: (setup) => (assertValid(check()), game.init(setup)),
  };
};

/** Wraps every function of a game, and of its parts. */
export const wrapRules = (game: AnyGame, wrap: Wrapper): AnyGame =>
  wrapFunctionsOf<AnyGame>(
    {
      ...game,
      clock: game.clock && wrapFunctionsOf(game.clock, wrap),
      fittingFor: (options) => {
        const fitting = game.fittingFor(options);
        return fitting && wrapFunctionsOf(fitting, wrap);
      },
    },
    wrap,
  );

/** `derive` adds the members that follow from others. It sees the rules before they are wrapped, and so at full speed. */
export const completeDefinition = (
  definition: AnyDefinition,
  derive: (game: AnyGame) => AnyGame,
): AnyGame =>
  // Even to check a definition runs its schemas and its deal, which may fill a cache.
  withExactMath(() => {
    assertValidDefinition(definition);
    const game = pipe(
      withDefaultMembers(definition, repeatable),
      derive,
      ignoringEventsAfterEnd,
      requiringExactMath,
    );
    assertSynchronousSchemas(definition, assertValid(game.decodeOptions({})));
    return wrapRules(game, wrapWithExactMath);
  });
