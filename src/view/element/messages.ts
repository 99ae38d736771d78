import type { Problem } from "../../core/game/problem.js";

/** The text that every game shows or speaks. */
export const sharedMessages = {
  /** The game's name, spoken when the focus enters it. */
  name: "Game",
  byPlayer: (name: string, player: string): string => `${name} by ${player}`,
  newGame: "New",
  restart: "Restart",
  undo: "Undo",
  redo: "Redo",
  save: "Save",
  load: "Load",
  open: "Open",
  download: "Recording (.json)",
  /** Heads the files that can be downloaded. */
  downloads: "Download",
  menu: "Menu",
  sound: "Sound",
  start: "Start",
  pause: "Pause",
  resume: "Resume",
  paused: "Paused",
  playAgain: "Play again",
  rewind: "Rewind",
  rewinding: "Rewinding",
  rewinds: (count: number): string => counted(count, "rewind"),
  stars: (count: number): string => `${count} of 3 stars`,
  dealt: "New game dealt.",
  restarted: "Restarted.",
  undone: "Move undone.",
  redone: "Move redone.",
  nothingToUndo: "Nothing to undo.",
  nothingToRedo: "Nothing to redo.",
  saved: "Game saved.",
  savedBeside: "Game saved. An earlier save that cannot be read has been kept.",
  loaded: "Saved game loaded.",
  nothingSaved: "Nothing has been saved yet.",
  resumed: "Your game is as you left it.",
  opened: "Game opened.",
  replaced: "This is another game.",
  bringBack: "Bring back the last game",
  broughtBack: "The last game is back.",
  /** If a host gives this, the first press for a hint shows it, and only the second gives the hint. */
  beforeHint: "",
  toEnd: "Back to the end",
  /** Lets play go on after a debugger has paused it. */
  playOn: "Paused: play on",
  loading: "Loading…",
  reviewing: (cursor: number, eventCount: number): string =>
    `In the past: event ${cursor} of ${eventCount}.`,
  /** Problems are in English; a translation goes by `problem.code`. */
  problem: ({ message }: Problem): string => message,
};

export type SharedMessages = Readonly<typeof sharedMessages>;

/** A host's whole translation must go on compiling, so it may leave out the `Optional` entries. */
export type Translation<Messages, Optional extends keyof Messages = never> = Readonly<
  Omit<Messages, Optional | SharedOptional> & Partial<Messages>
>;

type SharedOptional =
  | "replaced"
  | "bringBack"
  | "broughtBack"
  | "beforeHint"
  | "toEnd"
  | "playOn"
  | "downloads"
  | "menu"
  | "sound"
  | "rewind"
  | "rewinding"
  | "rewinds"
  | "stars";

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

/** An override of the wrong kind is passed over, except that a fixed text may stand for a function. */
export const overridden = <Messages extends object>(
  defaults: Messages,
  overrides: Partial<Messages> | undefined,
): Messages => {
  if (!overrides) return defaults;
  const given = new Map<string, unknown>(Object.entries(overrides));
  const entries = Object.entries(defaults).map(([name, fallback]): [string, unknown] => {
    const override = given.get(name);
    if (typeof override === typeof fallback) return [name, override];
    return [name, typeof override === "string" ? (): string => override : fallback];
  });
  return { ...defaults, ...Object.fromEntries(entries) };
};
