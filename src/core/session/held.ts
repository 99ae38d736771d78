// What the log says is held down, and the events that bring that into line with the player's hands.

import { sameThroughout } from "../game/equality.js";
import type { GameTypes } from "../game/game.js";
import { isLive, isOver, statusOf, type Playthrough } from "../log/playthrough.js";
import { pageAt } from "../log/timeline.js";
import { isManual } from "./clock.js";
import { isInPlay, takesInput, type InPlay, type Model } from "./model.js";

/** A key or a pointer: the events of its press and its release, and how the player has it now. */
export interface Hold<Event> {
  readonly down: Event;
  readonly up: Event;
  readonly isDown: boolean;
  /** The fields by which its events are known in the log. Any others say where a pointer was. */
  readonly marks: readonly string[];
}

const fieldOf = (event: object, name: string): unknown => Reflect.get(event, name);

const agree = (a: object, b: object, marks: readonly string[]): boolean =>
  marks.every((name) => sameThroughout(fieldOf(a, name), fieldOf(b, name)));

export const keyHold = <Event extends object>(
  down: Event,
  up: Event,
  isDown: boolean,
): Hold<Event> => ({ down, up, isDown, marks: Object.keys({ type: 0, ...down, ...up }) });

/** The two events are for one position. If they are the same, the game holds nothing by pointer. */
export const pointerHold = <Event extends object>(
  down: Event,
  up: Event,
  isDown: boolean,
): readonly Hold<Event>[] => {
  const marks = keyHold(down, up, isDown).marks.filter((name) => !agree(down, up, [name]));
  return marks.length > 0 ? [{ down, up, isDown, marks: ["type", ...marks] }] : [];
};

/** A text that is the same for a hold wherever its pointer is. */
export const nameOf = <Event extends object>({ down, up, marks }: Hold<Event>): string =>
  JSON.stringify(marks.map((mark) => [mark, fieldOf(down, mark), fieldOf(up, mark)]));

/** Whether an event is the hold's press or its release. */
export const isMention = <Event extends object>(
  { down, up, marks }: Hold<Event>,
  event: Event,
): boolean => agree(event, down, marks) || agree(event, up, marks);

/** Where a page's events last mention each hold, so that a long log is read only once. */
const mentions = new WeakMap<object, Map<string, number>>();

const lastMention = <G extends GameTypes>(
  { timeline, cursor }: Playthrough<G>,
  hold: Hold<G["event"]>,
): G["event"] | undefined => {
  const name = nameOf(hold);
  for (let end = cursor; end > 0;) {
    const { from, events: all } = pageAt(timeline, end - 1);
    const events = end - from < all.length ? all.slice(0, end - from) : all;
    const known = mentions.get(events) ?? new Map<string, number>();
    const index = known.get(name) ?? events.findLastIndex((event) => isMention(hold, event));
    mentions.set(events, known.set(name, index));
    if (index >= 0) return events[index];
    end = from;
  }
  return undefined;
};

/** The events that the log at the cursor lacks. Releases come first, since keys may share one. */
export const owedEvents = <G extends GameTypes>(
  playthrough: Playthrough<G>,
  holds: readonly Hold<G["event"]>[],
): readonly G["event"][] =>
  holds
    .toSorted((a, b) => Number(a.isDown) - Number(b.isDown))
    .flatMap((hold) => {
      const { down, up, isDown, marks } = hold;
      const last = lastMention(playthrough, hold);
      if (!last || !agree(last, down, marks)) return isDown ? [down] : [];
      // A pointer is let go where the log last had it.
      const place = Object.entries(last).filter(([name]) => name in up && !marks.includes(name));
      return isDown ? [] : [{ ...up, ...Object.fromEntries(place) }];
    });

const isPlayersOwn = <G extends GameTypes>(model: Model<G>): model is InPlay<G> =>
  isInPlay(model) &&
  takesInput(model) &&
  model.pilot === "off" &&
  isLive(model.board.playthrough) &&
  !isOver(model.board.playthrough);

/**
 * Whether an event that the player did not just ask for can be logged. A game that has been opened,
 * undone or rewound stays exactly as it is until its clock runs, and a count is not cut short.
 */
export const takesOwed = <G extends GameTypes>(model: Model<G>): boolean => {
  if (!isPlayersOwn(model)) return false;
  const { clock, move } = model.board;
  return clock.is === "running" || (clock.is === "stopped" && move !== undefined);
};

/** Whether a host's tick would play on from here. It forks the log and ends any redo by itself. */
export const takesTick = <G extends GameTypes>(model: Model<G>): boolean =>
  isInPlay(model) && model.pilot === "off" && statusOf(model.board.playthrough) === "playing";

/** Whether a pointer's movement or a key's repeat plays. Neither may end a pause, or cost a redo. */
export const isGoing = <G extends GameTypes>(model: Model<G>): boolean => {
  if (!isPlayersOwn(model)) return false;
  const { clock, playthrough } = model.board;
  const needsNoStart = !model.declared.game.clock || isManual(model);
  const hasRedo = (playthrough.undone ?? playthrough.restarted) !== undefined;
  return clock.is === "running" || (clock.is === "stopped" && needsNoStart && !hasRedo);
};
