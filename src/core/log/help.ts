/**
 * The kinds of help that a player can have. "solver" is Show me or the autopilot, and "other" is
 * all that is known of a recording that says only that it was `assisted`.
 */
export const HELP_KINDS = ["hint", "solver", "undo", "rewind", "edit", "other"] as const;

export type Help = (typeof HELP_KINDS)[number];

/**
 * Who played an event. "computer" plays a seat of its own, "solver" plays for the player, and
 * "remote" is whoever keeps the log of a game that is played online.
 */
export type Actor = "player" | "host" | "clock" | "computer" | "solver" | "remote";

/** Each kind once, and always in the same order. Adding nothing new gives the very same list. */
export const mergeHelp = (had: readonly Help[], more: readonly Help[]): readonly Help[] =>
  more.every((kind) => had.includes(kind))
    ? had
    : HELP_KINDS.filter((kind) => had.includes(kind) || more.includes(kind));

/**
 * The help that an event counts as. A host may make the computer's move for it, but the recording
 * must not then pass for a fair game against the computer.
 */
export const helpForActor = (actor: Actor, isComputersMove: boolean): readonly Help[] => {
  if (actor === "solver") return ["solver"];
  return actor === "host" && isComputersMove ? ["edit"] : [];
};

/** All that a recording tells of its help. */
export const helpNotedInRecording = (notes: {
  readonly assisted?: boolean;
  readonly rewinds?: number;
}): readonly Help[] => (notes.rewinds ? ["rewind"] : notes.assisted ? ["other"] : []);
