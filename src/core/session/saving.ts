// Saves and autosaves. What to autosave is worked out from the model after every message, so no
// other part of the update has to remember to say that something has changed.

import { isLeft, map, right } from "fp-ts/Either";
import * as O from "fp-ts/Option";
import type { GameTypes } from "../game/game.js";
import type { Problem, Result } from "../game/problem.js";
import { isLive, type Playthrough } from "../log/playthrough.js";
import { isUnderWay } from "./clock.js";
import type { Cmd } from "./messages.js";
import { playthroughOf, type Model, type Next } from "./model.js";
import { notified, report } from "./notice.js";
import type { Answer, Source } from "./sources.js";
import type { Step } from "./step.js";
import { formatStored, hasOrigin, type Stored } from "./stored.js";

export type Slot = "save" | "autosave";

export type Written = "in-place" | "beside-unreadable";

export interface Saving<G extends GameTypes> {
  /** The game as it was when it last needed no autosave: when it was written, or when it arrived. */
  readonly settled?: Playthrough<G>;
  /** Whether the autosave's slot was found empty, so that even an unplayed game may take it. */
  readonly isSlotFree?: boolean;
  /** The game that the autosave's own had replaced. */
  readonly storedPrevious?: Playthrough<G>;
  /** Why the last write failed. Storage that fails once fails on every move; the host is told once. */
  readonly problem?: Problem;
}

/** Five seconds at ten ticks a second: the most that a crash of the browser can lose. */
const AUTOSAVE_EVERY = 50;
/** A write costs as much as the log is long, so a long log is written less often. */
const AUTOSAVE_SHARE = 100;

const write = <G extends GameTypes>(
  { settings, previous }: Model<G>,
  playthrough: Playthrough<G>,
  slot: Slot,
  type: "writeSlot" | "copyToTab" = "writeSlot",
): Cmd<G> => {
  const beside = slot === "autosave" ? previous.playthrough : undefined;
  const text = formatStored(playthrough, settings.player, beside);
  return { type, slot, storageKey: settings.storageKey, text };
};

export const save = <G extends GameTypes>(model: Model<G>, playthrough: Playthrough<G>): Cmd<G> =>
  write(model, playthrough, "save");

/** A game that the player did not choose must not replace an autosave until it has been played. */
export const savingAfterArrival = <G extends GameTypes>(
  model: Model<G>,
  playthrough: Playthrough<G>,
  source: Source<G>,
  isChosen: boolean,
): Step<Saving<G>, Cmd<G>> => {
  const { problem, isSlotFree } = model.saving;
  return [
    { problem, settled: isChosen || isSlotFree ? undefined : playthrough },
    // Even a game that is only resumed is copied, since another tab may replace it in the slot.
    source.type === "autosave" ? [write(model, playthrough, "autosave", "copyToTab")] : [],
  ];
};

const isDue = <G extends GameTypes>(
  model: Model<G>,
  now: Playthrough<G>,
  isLeaving: boolean,
): boolean => {
  const { settled, problem } = model.saving;
  if (!settled) return true;
  const isSame = now.timeline === settled.timeline && now.help.length === settled.help.length;
  // Leaving is the last chance for a write that failed, and there may be room by now.
  if (isLeaving) return !isSame || now.cursor !== settled.cursor || problem?.code === "storage";
  if (isSame || !isUnderWay(model)) return !isSame;
  const added = now.timeline.length - settled.timeline.length;
  return added < 0 || added >= Math.max(AUTOSAVE_EVERY, now.timeline.length / AUTOSAVE_SHARE);
};

export const autosave = <G extends GameTypes>(model: Model<G>, isLeaving: boolean): Next<G> => {
  const playthrough = playthroughOf(model);
  if (!model.settings.autosave || !playthrough) return [model, []];
  // A recording that is only being watched is not the player's game.
  const isWatched = model.settings.readonly && !isLive(playthrough);
  if (isWatched || !isDue(model, playthrough, isLeaving)) return [model, []];
  const saving = { ...model.saving, settled: playthrough, isSlotFree: false };
  return [{ ...model, saving }, [write(model, playthrough, "autosave")]];
};

const withProblem = <G extends GameTypes>(
  model: Model<G>,
  slot: Slot,
  problem: Problem,
): Next<G> =>
  slot === "autosave" && model.saving.problem?.message === problem.message
    ? [model, []]
    : report({ ...model, saving: { ...model.saving, problem } }, problem);

/** What a slot has for the board. An autosave resumes only under the seed and options that it began with. */
export const read = <G extends GameTypes>(
  model: Model<G>,
  slot: Slot,
  stored: Result<O.Option<Stored<G>>>,
): readonly [Next<G>, Answer<G>] => {
  const gameIn = O.map(({ playthrough }: Stored<G>) => playthrough);
  if (slot === "save") return [[model, []], map(gameIn)(stored)];
  if (isLeft(stored)) return [withProblem(model, slot, stored.left), right(O.none)];
  const fits = (each: Stored<G>): boolean => hasOrigin(each, model.settings.seed, model.options);
  const found = O.filter(fits)(stored.right);
  const storedPrevious = O.toUndefined(found)?.previous;
  const saving = { ...model.saving, storedPrevious, isSlotFree: O.isNone(stored.right) };
  return [[{ ...model, saving }, []], right(gameIn(found))];
};

export const written = <G extends GameTypes>(
  model: Model<G>,
  slot: Slot,
  result: Result<Written>,
): Next<G> => {
  if (isLeft(result)) return withProblem(model, slot, result.left);
  const next = { ...model, saving: { ...model.saving, problem: undefined } };
  if (slot === "autosave") return [next, []];
  return [notified(next, result.right === "in-place" ? "saved" : "savedBeside"), []];
};
