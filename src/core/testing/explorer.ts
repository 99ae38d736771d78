// The explorer. Random play must begin each game again, and so never gets far. A state is an immutable
// value, so the explorer keeps every one that shows something new, and plays a few random events on from
// those that it has tried least. Each such run of events is a "try", and what it finds is kept in turn.

import { isTick, type GameTypes } from "../game/game.js";
import type { Dice } from "../game/random.js";
import { runToCompletion } from "../game/work.js";
import { sampledSize } from "../search/memory.js";
import { partsOf } from "../search/parts.js";
import { eventsAlong, type Trail } from "../search/trail.js";
import { newArchive, type Entry } from "./archive.js";
import { reward } from "./bandit.js";
import type { Chooser } from "./choosers.js";
import { stylesFor, type Style } from "./styles.js";
import type { Board } from "./trial.js";

interface Visit<G extends GameTypes> extends Entry {
  readonly state: G["state"];
  readonly status: string;
  readonly trail?: Trail<G["event"]>;
}

/** A try that gains faster than the average goes on, to at most this many times its length. */
const MOST_EXTENSION = 4;

/** The average is mostly that of the last 100 tries, since new things grow scarce as the search goes on. */
const AVERAGE_DECAY = 0.99;

/** Most ticks change little, so only one in so many is offered to the archive, unless it scores. */
const TICKS_PER_OFFER = 8;

/** A state that gains this much has rare features, and so is worth the time that all the laws take. */
const RARE_GAIN = 1 / 20;

/** A large snapshot costs a step for each so many features, since it is slower to read. */
const FEATURES_PER_STEP = 500;

/** The most that a game's length times its state's size may come to. It bounds the time of replaying the game under all the laws. */
const MAX_BYTES_TO_REPLAY = 30_000_000;

/** What it costs to begin a try, in steps. */
const STEPS_PER_TRY = 2;

export interface Explorer<G extends GameTypes> {
  /** Picks a state from the archive and plays a few events from it. It stops once the game has `maxDepth` events in all. */
  tryOnce(maxDepth?: number): void;
  /** How many events it has played: in all, when it last kept a state, and when it last bettered its score. */
  readonly steps: { all: number; atNovelty: number; atBestScore: number };
  /** The events that lead to the state in hand. After a throw, the last is the one that caused it. */
  route(): readonly G["event"][];
  routeToBestScore(): readonly G["event"][];
}

/** `see` is shown each state with its status, and can ask for `route()`. */
export const newExplorer = <G extends GameTypes>(
  { game, setup, quick, strict }: Board<G>,
  choose: Chooser<G>,
  random: Dice,
  see: (state: G["state"], status: string) => void,
): Explorer<G> => {
  const archive = newArchive<Visit<G>>(random);
  const nextStyle = stylesFor(game, choose, random);
  const average = { gained: 1, spent: 1 };
  /** How many steps an average try needs to gain so much. */
  const inSteps = (gain: number): number => gain && (gain * average.spent) / average.gained;
  const steps = { all: 0, atNovelty: 0, atBestScore: 0 };

  const start = strict.init(setup);
  const sizeOf = sampledSize(runToCompletion(partsOf(start)));
  const visitTo = (state: G["state"], depth: number, trail?: Trail<G["event"]>): Visit<G> => {
    const { status } = game.summary(state);
    return { state, status, depth, trail, score: game.score?.(state) ?? 0, bytes: sizeOf(state) };
  };
  let best = visitTo(start, 0);
  let trail: Trail<G["event"]> | undefined;
  const endings = new Map<string, number>();

  /** An ending is not kept, since nothing follows it. Of each kind, the 1st, 2nd, 4th and so on count as rare. */
  const isRareEnding = (status: string): boolean => {
    const count = endings.get(status) ?? 0;
    endings.set(status, count + 1);
    return (count & (count + 1)) === 0;
  };

  const offer = (from: Visit<G>, event: G["event"], to: Visit<G>): number => {
    const [gain, features] = archive.offer(to, game.snapshot(to.state));
    steps.all += Math.floor(features / FEATURES_PER_STEP);
    if (gain > 0) steps.atNovelty = steps.all;
    if (gain >= RARE_GAIN || !Number.isFinite(to.score)) strict.update(from.state, event);
    return gain;
  };

  /** Plays one try, and returns the sum of what the archive gained from it. */
  const playOn = (origin: Visit<G>, style: Style<G>, maxDepth: number): number => {
    let [from, gained, hasChanged] = [origin, 0, false];
    trail = origin.trail;
    const earned = (): number =>
      Math.min(style.length + inSteps(gained), style.length * MOST_EXTENSION);
    for (let count = 1; count <= earned() && from.depth < maxDepth; count++) {
      const event = style.next(from.state, from.status, hasChanged);
      steps.all++;
      // With no move to make, a game has broken a law, which the strict referee will name.
      if (!event) throw new Error("There is no move.");
      trail = { event, before: trail };
      const state = quick.update(from.state, event);
      const to = visitTo(state, from.depth + 1, trail);
      see(state, to.status);
      if (to.score > best.score) [best, steps.atBestScore] = [to, steps.all];
      if (game.endings.includes(to.status)) {
        if (isRareEnding(to.status)) strict.update(from.state, event);
        break;
      }
      hasChanged = state !== from.state;
      if (!hasChanged) continue;
      if (to.depth * to.bytes > MAX_BYTES_TO_REPLAY) break;
      const isDue =
        !isTick(game, event) || to.score !== from.score || random.below(TICKS_PER_OFFER) === 0;
      if (isDue) gained += offer(from, event, to);
      from = to;
    }
    return gained;
  };

  if (!game.endings.includes(best.status)) archive.offer(best, game.snapshot(start));
  return {
    steps,
    route: () => eventsAlong(trail),
    routeToBestScore: () => eventsAlong(best.trail),
    tryOnce: (maxDepth = Infinity) => {
      const [origin, field] = archive.choose() ?? [];
      if (!origin || !field || origin.depth >= maxDepth) return void steps.all++;
      const [style, before] = [nextStyle(), steps.all];
      const gained = Math.min(playOn(origin, style, maxDepth), 1);
      const spent = steps.all - before + STEPS_PER_TRY;
      average.gained = average.gained * AVERAGE_DECAY + gained;
      average.spent = average.spent * AVERAGE_DECAY + spent;
      for (const arm of [field, ...style.arms]) reward(arm, inSteps(gained), spent);
    },
  };
};
