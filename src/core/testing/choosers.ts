// Where a random game's events come from: the author's samples or function, or the game's `moves`.

import { accepting, decode } from "../game/codec.js";
import type { Game, GameTypes } from "../game/game.js";
import type { Problem } from "../game/problem.js";
import type { Dice } from "../game/random.js";
import { runToCompletion } from "../game/work.js";
import { byContent } from "../log/events.js";
import { fingerprint } from "./fingerprint.js";
import { callForTest, orStop, Stop } from "./stop.js";

/** Gives an event that has been decoded as a player's would be. */
export type Chooser<G extends GameTypes> = (
  state: G["state"],
  random: Dice,
) => G["event"] | undefined;

const fromSamples = <G extends GameTypes>(game: Game<G>, samples: unknown): Chooser<G> => {
  const samplesCodec = accepting(
    "a list of sample events, or a function that gives one",
    (value): value is readonly unknown[] => Array.isArray(value) && value.length > 0,
  );
  const events = orStop(decode(samplesCodec, "events", samples)).map((each, at) =>
    orStop(game.decodeEvent(each, `events[${at}]`)),
  );
  return (_, random) => events[random.below(events.length)];
};

const decoding = <G extends GameTypes>(
  game: Game<G>,
  name: string,
): ((value: unknown) => G["event"]) => {
  const once = byContent<G["event"]>();
  return (value) => once(value, () => orStop(game.decodeEvent(value, name)));
};

const fromFunction = <G extends GameTypes>(game: Game<G>, ask: Chooser<G>): Chooser<G> => {
  const decoded = decoding(game, "events()");
  return (state, random) => decoded(callForTest("events()", () => ask(state, random)));
};

const fromMoves = <G extends GameTypes>(game: Game<G>): Chooser<G> => {
  const decoded = decoding(game, "moves()");
  return (state, random) => {
    const moves = game.moves?.(state) ?? [];
    const move = moves[random.below(moves.length)] ?? game.clock?.tick;
    return move && decoded(move);
  };
};

export const chooserFor = <G extends GameTypes>(
  game: Game<G>,
  events: readonly G["event"][] | Chooser<G> | undefined,
): Chooser<G> => {
  if (typeof events === "function") return fromFunction(game, events);
  return events === undefined && game.moves ? fromMoves(game) : fromSamples(game, events);
};

/** Stops the check if the author's `events` function mutates the state, which would otherwise look like a fault in the game. */
export const refusingMutation =
  <G extends GameTypes>(choose: Chooser<G>): Chooser<G> =>
  (state, random) => {
    const before = fingerprint(state);
    const event = choose(state, random);
    if (fingerprint(state) === before) return event;
    throw new Stop({ code: "fault", message: "events() mutates the state that it is given." });
  };

/** A game of chance or for several needs a search for every move, so only one that may find a whole route is long. */
const BRIEF_SEARCH_STEPS = 500;

/** Plays one game by the routes that the game's search finds, and at random wherever it has none. */
export const chooserFromSearch = <G extends GameTypes>(
  game: Game<G>,
  search: NonNullable<Game<G>["search"]>,
  onFault: (fault: Problem) => void,
): Chooser<G> => {
  const [atRandom, decoded] = [fromMoves(game), decoding(game, "moves()")];
  let route: G["event"][] | undefined;
  return (state, random) => {
    if (!route?.length) {
      const isBrief = route ?? game.turn;
      const options = { steps: isBrief && BRIEF_SEARCH_STEPS, seed: random.below(1e9) };
      try {
        route = runToCompletion(search(state, options)).events.toReversed();
      } catch (error) {
        const message = `The rules threw during a search of moves() (${String(error)}). More steps may find a recording of that.`;
        onFault({ code: "fault", message });
        route = [];
      }
    }
    const move = route?.pop();
    return move ? decoded(move) : atRandom(state, random);
  };
};
