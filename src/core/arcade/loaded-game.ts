// A game whose code has been loaded, and the checks on its presets that need its rules.

import { exists, flatMap, isLeft, isRight, map, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import type { ElementDeclaration } from "../element/declaration.js";
import { decodeOptionAttributes, seatsFromSettings } from "../element/settings.js";
import { sameJson } from "../game/equality.js";
import type { Game, GameTypes, Solve } from "../game/game.js";
import { hexHash } from "../game/hash.js";
import { quoted, refuse, type Result } from "../game/problem.js";
import { ifRightThenWork, type Work } from "../game/work.js";
import { emptyRecording, type Recording } from "../log/recording.js";
import { allSeats, peopleIn, seatsNamedIn, type Seats } from "../log/seats.js";
import { dealInSlices } from "../search/dealing.js";
import type { GameListing, Preset } from "./presets.js";

export type AnyGame = Game<GameTypes>;
export type AnyRecording = Recording<GameTypes>;

/** What a game and its element have declared, as far as the page makes use of it. */
export interface LoadedGame extends ElementDeclaration {
  /** The `name` among its element's messages, if there is one. */
  readonly title?: string;
  readonly messages?: object;
  readonly hasSounds: boolean;
  /** The settings of its view, each with the values that it can have, the default first. */
  readonly ownSettings: Readonly<Record<string, readonly (string | boolean)[]>>;
  /** Whether its board shrinks to fit the room that it is given. */
  readonly isFitted: boolean;
}

/** A board, and the seed that its recording claims to have been dealt from. */
export type SeededBoard = Pick<AnyRecording, "setup" | "seed">;

/**
 * Identifies a board by its setup. A seed is not enough, since a hand-made level has none and two
 * presets may share one.
 */
export const boardKey = (game: AnyGame, setup: object): string =>
  `${game.name} ${hexHash(game.setupKey(setup))}`;

/** The `setup` of a preset that is a hand-made level, and otherwise `undefined`. */
export const handMadeSetupOf = (game: AnyGame, { values }: Pick<Preset, "values">): unknown =>
  "setup" in game.attributes ? undefined : values.setup;

const decodePresetOptions = (game: AnyGame, { values }: Preset): Result<object> =>
  decodeOptionAttributes(game, {
    ...values,
    ...Object.fromEntries(
      Object.entries(game.attributes).map(([name, { read }]) => [name, read(values[name])]),
    ),
  });

const seatsOfPreset = (game: AnyGame, { values }: Preset, setup: object): Seats =>
  allSeats({ game, setup }, seatsFromSettings(values));

/** Whether a preset is a game for one person, with or without computers. No other has a best, or can be completed. */
export const isPersonalPreset = (game: AnyGame, preset: Preset): boolean => {
  if (!game.turn) return true;
  const level = handMadeSetupOf(game, preset);
  return pipe(
    level
      ? game.decodeSetup(level)
      : flatMap(decodePresetOptions(game, preset), (options) => game.deal("", options)),
    exists((setup) => peopleIn(seatsOfPreset(game, preset, setup)).length === 1),
  );
};

export const presetHasSeatsOf = (game: AnyGame, preset: Preset, recording: AnyRecording): boolean =>
  sameJson(
    seatsOfPreset(game, preset, recording.setup),
    allSeats({ game, setup: recording.setup }, seatsNamedIn(recording)),
  );

/**
 * Refuses presets that set an unknown option or have an invalid level. Otherwise the element would
 * silently ignore a misspelt option, and a bad level would fail only when a player opened it.
 */
export const checkPresets = (loaded: LoadedGame, listing: GameListing): Result<LoadedGame> => {
  const { game, settings } = loaded;
  const known = { ...game.attributes, ...settings, setup: undefined };
  const choices = [listing.boards, ...Object.values(listing.dials)].flatMap(Object.entries<object>);
  for (const [word, values] of choices) {
    const unknown = Object.keys(values).find((name) => !(name in known));
    if (unknown === undefined) continue;
    return refuse(
      "unknown-option",
      `The preset ${quoted(word)} sets ${quoted(unknown)}, which is not among the defaults of ${game.name}. To give a whole board, write { setup: … }.`,
    );
  }
  for (const [word, values] of Object.entries(listing.boards)) {
    const level = handMadeSetupOf(game, { values });
    const setup = level === undefined ? undefined : game.decodeSetup(level);
    if (setup && isLeft(setup)) {
      return refuse(setup.left.code, `In the preset ${quoted(word)}, ${setup.left.message}`);
    }
  }
  return right(loaded);
};

/**
 * Whether the preset deals exactly this board from the board's seed. A limit that depends on par is
 * not checked, because that would need the solver: both setups are compared as if par were 1.
 *
 * Records rest on this, so `setupKey` is not enough. It passes over things that rules can read, such
 * as the order of keys, and a file or a link could change those to get an easier game.
 */
export const presetDealsBoard = (
  game: AnyGame,
  preset: Preset,
  { setup, seed }: SeededBoard,
): boolean => {
  const level = handMadeSetupOf(game, preset);
  if (level) return exists((own: object) => sameJson(own, setup))(game.decodeSetup(level));
  const options = decodePresetOptions(game, preset);
  if (seed === undefined || !isRight(options)) return false;
  const fitting = game.fittingFor(options.right);
  // The schema decides the order of a setup's keys, and a fit may have added one out of turn.
  const fitted = (each: object): unknown =>
    fitting ? game.decodeSetup(fitting.fit(each, 1)) : each;
  return pipe(
    game.deal(seed, options.right),
    exists((dealt) => sameJson(fitted(dealt), fitted(setup))),
  );
};

export const isFittedToPar = (game: AnyGame, preset: Preset): boolean =>
  exists((options: object) => game.fittingFor(options) !== undefined)(
    decodePresetOptions(game, preset),
  );

/** A preset's board for a seed, with nothing played on it. */
export function* dealPresetBoard(
  game: AnyGame,
  solve: Solve<GameTypes> | undefined,
  preset: Preset,
  seed?: string,
): Work<Result<AnyRecording>> {
  const level = handMadeSetupOf(game, preset);
  const dealt = level
    ? map((setup: object) => ({ setup }))(game.decodeSetup(level))
    : yield* ifRightThenWork(decodePresetOptions(game, preset), (options) =>
        dealInSlices(game, solve, seed ?? "", options),
      );
  return pipe(
    dealt,
    map(({ setup }) => ({ ...emptyRecording(game, setup), seed })),
  );
}
