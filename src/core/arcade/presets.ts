import type { ColourMeOptions, Recording, SnakePitOptions } from "../index.js";

// Addresses, autosaves and records name these presets, so what an id deals must never change.

export type GameName = Recording["game"];

export const GAMES = ["colour-me", "snake-pit"] as const;

interface Named {
  /** One word for each dial that applies, joined by hyphens. */
  readonly id: string;
  readonly words: readonly string[];
}

export interface ColourMePreset extends Named {
  readonly game: "colour-me";
  readonly options: ColourMeOptions;
  /** Takes the place of a fixed number of turns. */
  readonly par?: "par" | `par+${number}`;
}

export interface SnakePitPreset extends Named {
  readonly game: "snake-pit";
  readonly options: SnakePitOptions;
}

export type Preset = ColourMePreset | SnakePitPreset;

const BOARDS = {
  small: { rows: 8, cols: 8, colours: 5 },
  medium: { rows: 12, cols: 12 },
  large: { rows: 18, cols: 18 },
};

const TURNS = { relaxed: "par+5", fair: "par+2", perfect: "par" } as const;

const FIELDS: Readonly<Record<string, SnakePitOptions>> = {
  classic: {},
  medium: { rows: 30, cols: 30, apples: 15, length: 6 },
  small: { rows: 18, cols: 18, apples: 10, length: 4 },
  pillars: { level: "pillars" },
  cross: { level: "cross" },
  rooms: { level: "rooms" },
  lanes: { level: "lanes" },
  rings: { level: "rings" },
  spiral: { level: "spiral" },
  islands: { level: "islands" },
  maze: { level: "maze" },
};

const MODES = { apples: {}, wrap: { wrap: true }, endless: { endless: true, apples: undefined } };

const SPEEDS = {
  gentle: { tickMs: 170 },
  normal: {},
  brisk: { tickMs: 70 },
  fierce: { tickMs: 45 },
};

const named = (...words: readonly string[]): Named => ({ id: words.join("-"), words });

const CLASSIC_COLOUR_ME: Preset = { game: "colour-me", ...named("classic"), options: {} };

const PRESETS: readonly Preset[] = [
  CLASSIC_COLOUR_ME,
  ...Object.entries(BOARDS).flatMap(([board, options]) =>
    Object.entries(TURNS).map(([turns, par]): Preset => ({
      game: "colour-me",
      ...named(board, turns),
      options,
      par,
    })),
  ),
  ...Object.entries(FIELDS).flatMap(([field, ofField]) =>
    Object.entries(MODES).flatMap(([mode, ofMode]) =>
      Object.entries(SPEEDS).map(([speed, ofSpeed]): Preset => ({
        game: "snake-pit",
        ...named(field, mode, speed),
        options: { ...ofField, ...ofMode, ...ofSpeed },
      })),
    ),
  ),
];

export const presetsOf = (game: GameName): readonly Preset[] =>
  PRESETS.filter((preset) => preset.game === game);

export const findPreset = (game: GameName, id: string): Preset | undefined =>
  presetsOf(game).find((preset) => preset.id === id);

const snakePitPreset = (id: string): Preset => findPreset("snake-pit", id) ?? CLASSIC_COLOUR_ME;

export const firstPreset = (game: GameName, isPhone: boolean): Preset =>
  game === "colour-me"
    ? CLASSIC_COLOUR_ME
    : snakePitPreset(isPhone ? "small-apples-gentle" : "classic-apples-normal");

/** Neither depends on the solver or on the screen, so a date's board is the same for everyone. */
export const dailyPreset = (game: GameName): Preset =>
  game === "colour-me" ? CLASSIC_COLOUR_ME : snakePitPreset("medium-apples-normal");

export interface Dial {
  readonly name: string;
  readonly words: readonly string[];
}

/** A game's first dial chooses the board, and its order is that of the course. */
export const DIALS: Readonly<Record<GameName, readonly [Dial, ...Dial[]]>> = {
  "colour-me": [
    { name: "board", words: ["small", "medium", "classic", "large"] },
    { name: "turns", words: Object.keys(TURNS) },
  ],
  "snake-pit": [
    { name: "field", words: [...new Set(["small", "medium", ...Object.keys(FIELDS)])] },
    { name: "mode", words: Object.keys(MODES) },
    { name: "speed", words: Object.keys(SPEEDS) },
  ],
};

/** The preset with one dial turned. A dial that did not apply before starts at its first word. */
export const turned = (preset: Preset, dial: Dial, word: string): Preset => {
  const words = DIALS[preset.game].map((each, index) =>
    each === dial ? word : (preset.words[index] ?? each.words[0]),
  );
  const fits = (other: Preset): boolean =>
    other.words.every((each, index) => each === words[index]);
  return presetsOf(preset.game).find(fits) ?? preset;
};
