import type { Problem } from "../../core/game/problem.js";

/** The text that both games show or speak. */
export interface SharedMessages {
  /** The game's name, spoken when the focus enters it. */
  readonly name: string;
  readonly byPlayer: (name: string, player: string) => string;
  readonly newGame: string;
  readonly restart: string;
  readonly undo: string;
  readonly redo: string;
  readonly save: string;
  readonly load: string;
  readonly open: string;
  readonly download: string;
  readonly dealt: string;
  readonly restarted: string;
  readonly undone: string;
  readonly redone: string;
  readonly nothingToUndo: string;
  readonly nothingToRedo: string;
  readonly saved: string;
  readonly savedBeside: string;
  readonly loaded: string;
  readonly nothingSaved: string;
  readonly resumed: string;
  readonly opened: string;
  readonly loading: string;
  readonly reviewing: (cursor: number, eventCount: number) => string;
  /** Problems are in English; a translation goes by `problem.code`. */
  readonly problem: (problem: Problem) => string;
}

export const sharedMessages: Omit<SharedMessages, "name"> = {
  byPlayer: (name, player) => `${name} by ${player}`,
  newGame: "New",
  restart: "Restart",
  undo: "Undo",
  redo: "Redo",
  save: "Save",
  load: "Load",
  open: "Open",
  download: "Download",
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
  loading: "Loading…",
  reviewing: (cursor, eventCount) => `In the past: event ${cursor} of ${eventCount}.`,
  problem: ({ message }) => message,
};

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

/** An override of the wrong kind is passed over, except that a fixed text may stand for a function. */
export const overridden = <Messages extends object>(
  defaults: Messages,
  overrides: Partial<Messages> | undefined,
): Messages => {
  const given = new Map<string, unknown>(Object.entries(overrides ?? {}));
  const entries = Object.entries(defaults).map(([name, fallback]): [string, unknown] => {
    const override = given.get(name);
    if (typeof override === typeof fallback) return [name, override];
    return [name, typeof override === "string" ? (): string => override : fallback];
  });
  return { ...defaults, ...Object.fromEntries(entries) };
};
