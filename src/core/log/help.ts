/**
 * The kinds of help that a player can have. "solver" is Show me or the autopilot, and "other" is
 * all that is known of a recording that says only that it was `assisted`.
 */
export const HELP = ["hint", "solver", "undo", "rewind", "edit", "other"] as const;

export type Help = (typeof HELP)[number];

/** Each kind once, and always in the same order. Adding nothing new gives the very same list. */
export const joined = (had: readonly Help[], more: readonly Help[]): readonly Help[] =>
  more.every((kind) => had.includes(kind))
    ? had
    : HELP.filter((kind) => had.includes(kind) || more.includes(kind));

/**
 * The help that another try on the same board starts with. An undo belongs to the try that it was
 * used in, but a player cannot forget a hint, or the route that the solver took.
 */
export const stayingWithBoard = (help: readonly Help[]): readonly Help[] =>
  help.filter((kind) => kind === "hint" || kind === "solver");

/** All that a recording tells of its help. */
export const helpNotedIn = (notes: {
  readonly assisted?: boolean;
  readonly rewinds?: number;
}): readonly Help[] => (notes.rewinds ? ["rewind"] : notes.assisted ? ["other"] : []);
