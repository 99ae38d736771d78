// Keeps what the log says is held in line with the player's hands, and gives held keys their buttons.

import { html, nothing } from "lit";
import { defer, distinctUntilChanged, filter, map, merge, tap, type Observable } from "rxjs";
import { sameJson } from "../../core/game/equality.js";
import type { GameTypes } from "../../core/game/game.js";
import { isMention, nameOf, owedEvents, takesOwed, takesTick } from "../../core/session/held.js";
import type { Hold } from "../../core/session/held.js";
import type { Msg } from "../../core/session/messages.js";
import { isInPlay, takesInput, type Model } from "../../core/session/model.js";
import type { ElementDefinition } from "./definition.js";
import { line } from "./parts.js";
import type { Props } from "./props.js";

/** Fired on the shadow root before a host's tick, which no running clock has led up to. */
export const BEFORE_TICK = "before-tick";

export interface Triggers<G extends GameTypes> {
  readonly model$: Observable<Model<G>>;
  /** Emits when the hands have changed. */
  readonly hands$: Observable<unknown>;
  readonly beforeTick$: Observable<unknown>;
}

interface Owed<G extends GameTypes> {
  readonly timeline: unknown;
  readonly event: G["event"];
}

/**
 * Plays what the log lacks, an event at a time, until it matches the hands. The two are compared when
 * the hands change, and in any position that the player did not play their way to. In between, a
 * bot may dispatch held events of its own.
 */
export const catchingUp = <G extends GameTypes>(
  { model$, hands$, beforeTick$ }: Triggers<G>,
  current: () => Model<G>,
  holds: () => readonly Hold<G["event"]>[],
): Observable<Msg<G>> =>
  defer(() => {
    // Hands that were on the game before this stream began have not been seen.
    let isInDoubt = isInPlay(current());
    /** The holds that a bot has pressed or released since the last jump, or the last move of a hand. */
    const theirs = new Set<string>();
    let [lastSeen, lastOwed]: unknown[] = [];
    const next = (mayPlay: (model: Model<G>) => boolean): Owed<G> | undefined => {
      const model = current();
      if (!isInPlay(model) || !takesInput(model)) return undefined;
      const { playthrough, move } = model.board;
      const isFresh = move !== lastSeen && move?.event !== lastOwed;
      lastSeen = move;
      const isPlayedTo = move && model.pilot === "off";
      if (!isInDoubt && isPlayedTo) return undefined;
      const all = holds();
      if (!isPlayedTo) theirs.clear();
      else if (isFresh)
        all.forEach((each) => isMention(each, move.event) && theirs.add(nameOf(each)));
      const { timeline, state } = playthrough;
      const owed = owedEvents(
        playthrough,
        all.filter((each) => !theirs.has(nameOf(each))),
      );
      isInDoubt = owed.length > 0;
      // An event that the game ignores for now stays owed.
      const event =
        mayPlay(model) && owed.find((each) => timeline.game.update(state, each) !== state);
      if (event) lastOwed = event;
      return event ? { timeline, event } : undefined;
    };
    const doubt = (): void => {
      isInDoubt = true;
      theirs.clear();
    };
    return merge(
      merge(model$, hands$.pipe(tap(doubt))).pipe(map(() => next(takesOwed))),
      beforeTick$.pipe(map(() => next(takesTick))),
    ).pipe(
      // A log that is full refuses an event, and would refuse it for ever.
      distinctUntilChanged((a, b) => a?.timeline === b?.timeline && sameJson(a?.event, b?.event)),
      filter((owed) => owed !== undefined),
      map(({ event }): Msg<G> => ({ type: "play", event })),
    );
  });

/** The names of the held keys. Those that play the same event are together, as one control. */
export const heldControls = <G extends GameTypes>({
  held = {},
}: ElementDefinition<G>): readonly (readonly string[])[] => {
  const controls = new Map<string, readonly string[]>();
  for (const [name, eventFor] of Object.entries(held)) {
    const press = JSON.stringify(eventFor(true));
    controls.set(press, [...(controls.get(press) ?? []), name]);
  }
  return [...controls.values()];
};

const ARROWS: Readonly<Record<string, string>> = { Left: "←", Up: "↑", Right: "→", Down: "↓" };

/** A button is named after its key, unless there is a message with the key's name. */
export const heldButtons = <G extends GameTypes>({ model, definition, say }: Props<G>): unknown => {
  if (!definition.held || model.settings.readonly) return nothing;
  const button = ([key = ""]: readonly string[]): unknown => {
    const given: unknown = Reflect.get(say, key);
    const own = key.replace(/^(Arrow|Key)/, "").replace(" ", "Space");
    const name = typeof given === "string" ? given : own.replace(/^.$/, own.toUpperCase());
    const face = ARROWS[own] ?? name;
    return html`<button data-holds-key=${key} aria-label=${name}>${line(face)}</button>`;
  };
  return html`<div data-held>${heldControls(definition).map(button)}</div>`;
};
