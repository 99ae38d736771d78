// Hands the game on the board to the history. What to autosave is worked out from the model after
// every message, so no other part of the update has to remember to say that something has changed.

import type { GameTypes } from "../game/game.js";
import type { Problem } from "../game/problem.js";
import type { Asker, EarlierGame, Written } from "../history/requests.js";
import { isPlayed, type Playthrough } from "../log/playthrough.js";
import type { Timeline } from "../log/timeline.js";
import type { Cmd } from "./messages.js";
import { clockOf, moveOf, playthroughOf, type Model, type Next } from "./model.js";
import { notified, report } from "./notice.js";
import { andThen, type Step } from "./step.js";

export interface Keeping<G extends GameTypes> {
  /** The history's name for the recording or the ghost that the host has given. */
  readonly given?: string;
  /** The log that was last saved or loaded, until the player plays on on its board. */
  readonly saved?: Timeline<G>;
  /** The game as it was when it last needed no autosave: when it was written, or when it arrived. */
  readonly settled?: Playthrough<G>;
  /** The game as the history has it, whether in storage or in memory. */
  readonly kept?: Playthrough<G>;
  /** Whether the game has an autosave, which should then follow even its cursor. */
  readonly isStored?: boolean;
  /** Whether there was no game to resume here, so that even an unplayed deal may be stored. */
  readonly isPlaceFree?: boolean;
  /** Why the last write failed. Storage that fails once fails on every move; the host is told once. */
  readonly problem?: Problem;
  /** Whether there is a game to bring back. The notice offers it until the player moves. */
  readonly earlier?: "offered" | "inMenu";
  /** The list of Earlier games, while that is open. */
  readonly list?: readonly EarlierGame<G["setup"]>[];
  /** The other games on the board of the game with this id, once a debugger has asked for them. */
  readonly tries?: { readonly id: string; readonly games?: readonly Playthrough<G>[] };
}

/** Five seconds at ten ticks a second: the most that a crash of the browser can lose. */
const AUTOSAVE_EVERY = 50;

export const withKeeping = <G extends GameTypes, M extends Model<G>>(
  model: M & Model<G>,
  changes: Partial<Keeping<G>>,
): M => ({ ...model, keeping: { ...model.keeping, ...changes } });

/** The element as its attributes now have it. */
export const askerOf = <G extends GameTypes>({
  settings,
  options,
  attributes,
  keeping: { given },
}: Model<G>): Asker<G> => {
  const { storageKey, src, autosave, seed } = settings;
  const setup: unknown = Reflect.get(Object(attributes?.recording), "setup");
  return { storageKey, autosave: autosave === true, seed, options, given, named: src ?? setup };
};

/** An autosave belongs to the seed and the options that its game arrived under, even while the next game is on its way. */
export const write = <G extends GameTypes>(
  model: Model<G>,
  type: Written["as"],
  playthrough: Playthrough<G>,
): Cmd<G> => ({
  type,
  playthrough,
  asker: { ...askerOf(model), ...(type === "autosave" && playthrough.origin) },
});

const hasSamePlay = <G extends GameTypes>(a: Playthrough<G>, b: Playthrough<G>): boolean =>
  a.timeline === b.timeline && a.branches === b.branches && a.help === b.help;

/** Under rules that cannot play a game, to look through it must not write over the stored one. */
const hasSought = <G extends GameTypes>(
  { revision }: Model<G>,
  now: Playthrough<G>,
  was: Playthrough<G>,
): boolean =>
  now.cursor !== was.cursor && !(revision?.problem && revision.playthrough.id === now.id);

const isDue = <G extends GameTypes>(
  model: Model<G>,
  now: Playthrough<G>,
  isLeaving: boolean,
): boolean => {
  const { settled, problem, isStored } = model.keeping;
  if (!settled) return true;
  const isSame = hasSamePlay(now, settled);
  // Leaving is the last chance for a write that failed, and there may be room by now.
  if (isLeaving) {
    const isElsewhere = isStored && hasSought(model, now, settled) && !model.settings.readonly;
    return !isSame || isElsewhere || (isStored === true && problem?.code === "storage");
  }
  if (isSame || clockOf(model).is !== "running") return !isSame;
  return !problem && Math.abs(now.timeline.length - settled.timeline.length) >= AUTOSAVE_EVERY;
};

export const autosave = <G extends GameTypes, M extends Model<G>>(
  model: M & Model<G>,
  isLeaving: boolean,
): Step<M, Cmd<G>> => {
  const now = playthroughOf(model);
  if (!model.settings.autosave || !now || !isDue(model, now, isLeaving)) return [model, []];
  const changes = { settled: now, kept: now, isStored: true, isPlaceFree: false };
  return [withKeeping(model, changes), [write(model, "autosave", now)]];
};

/** To load a save after playing on from it is an undo. The save is marked now, so that a reload cannot hide that. */
export const markOutplayedSave = <G extends GameTypes>(model: Model<G>): Next<G> => {
  const { saved } = model.keeping;
  return saved && moveOf(model) && playthroughOf(model)?.timeline !== saved
    ? [withKeeping(model, { saved: undefined }), [{ type: "markSave" }]]
    : [model, []];
};

/** Brings the history up to date with the board, before that is left or the history is read. */
export const keep = <G extends GameTypes, M extends Model<G>>(
  start: M & Model<G>,
): Step<M, Cmd<G>> =>
  andThen(autosave(start, true), (model) => {
    const [now, { kept }] = [playthroughOf(model), model.keeping];
    const isKept = now && kept && hasSamePlay(now, kept) && !hasSought(model, now, kept);
    // A game with no moves is kept if it had a hint, which counts for the others on its board.
    return !now || isKept || (!isPlayed(now) && now.learnt.length === 0)
      ? [model, []]
      : [withKeeping(model, { kept: now }), [write(model, "keep", now)]];
  });

/**
 * How a game came: from its own autosave, by the player's choice, or unasked. One that came unasked
 * does not take the place of the game to resume until it has been played.
 */
export type Coming = "resumed" | "chosen" | "unasked";

/** Hands the game on the board to the history. Returns the model after that, and `next` with an id of its own. */
export const makeWayFor = <G extends GameTypes, M extends Model<G>>(
  start: M & Model<G>,
  next: Playthrough<G>,
  coming: Coming,
): readonly [Step<M, Cmd<G>>, Playthrough<G>] => {
  const [model, commands] = keep(start);
  const ids = { ...model.ids, count: model.ids.count + 1 };
  const playthrough = { ...next, id: next.id || `${ids.name}_${ids.count}` };
  const { problem, earlier, isPlaceFree, saved, given } = model.keeping;
  const left = playthroughOf(model);
  const isToBeStored =
    !model.settings.readonly &&
    (coming === "chosen" || (coming === "unasked" && isPlaceFree && next.origin.is === "dealt"));
  const keeping: Keeping<G> = {
    settled: isToBeStored ? undefined : playthrough,
    kept: next.id ? playthrough : undefined,
    isStored: coming === "resumed",
    given,
    saved: saved?.setup === next.timeline.setup ? saved : undefined,
    problem,
    earlier: (left && isPlayed(left)) || earlier ? "offered" : undefined,
  };
  return [[{ ...model, ids, keeping }, commands], playthrough];
};

/** Once the player has moved, the way back to the last game goes from the notice into the menu. */
export const withoutOffer = <G extends GameTypes, M extends Model<G>>(model: M & Model<G>): M =>
  model.keeping.earlier === "offered" ? withKeeping(model, { earlier: "inMenu" }) : model;

export const reportOnce = <G extends GameTypes>(model: Model<G>, problem: Problem): Next<G> =>
  model.keeping.problem?.message === problem.message
    ? [model, []]
    : report(withKeeping(model, { problem }), problem);

const renamed = <G extends GameTypes>(model: Model<G>, { id, newId }: Written): Model<G> => {
  const { board } = model;
  if (!newId || board.is === "empty" || !board.playthrough) return model;
  const { playthrough: shown } = board;
  const restarted =
    shown.restarted?.id === id ? { ...shown.restarted, id: newId } : shown.restarted;
  const playthrough = { ...shown, id: shown.id === id ? newId : shown.id, restarted };
  return { ...model, board: { ...board, playthrough } };
};

export const written = <G extends GameTypes>(model: Model<G>, reply: Written): Next<G> => {
  const { as, problem, isBesideUnreadable } = reply;
  if (problem)
    return as === "save"
      ? report(withKeeping(model, { problem }), problem)
      : reportOnce(model, problem);
  const mended =
    model.keeping.problem && as !== "keep" ? withKeeping(model, { problem: undefined }) : model;
  if (as === "save") return [notified(mended, isBesideUnreadable ? "savedBeside" : "saved"), []];
  return [renamed(mended, reply), []];
};
