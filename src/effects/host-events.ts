import type { GameTypes } from "../core/game/game.js";
import type { HostEvent } from "../core/element/host-events.js";

export type GameEventMap<G extends GameTypes> = {
  readonly [Each in HostEvent<G> as Each["name"]]: CustomEvent<Each["detail"]>;
};

/** `addEventListener` and `removeEventListener`, knowing the games' own events. */
export type GameListenerMethod<G extends GameTypes> = (<Name extends keyof GameEventMap<G>>(
  type: Name,
  listener: (event: GameEventMap<G>[Name]) => void,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement["addEventListener"];

export interface Outbox {
  readonly post: (event: HostEvent) => void;
  /** Dispatches all now, without waiting for a render. */
  readonly flush: () => void;
}

/**
 * Holds DOM events back until the update that caused them is done, so that a listener sees the
 * element as it now is and can call straight back into it.
 */
export const createEventOutbox = (target: EventTarget, render: () => void): Outbox => {
  const queue: HostEvent[] = [];
  let isFlushing = false;

  const flush = (beforeEach?: () => void): void => {
    if (isFlushing) return;
    isFlushing = true;
    // The loop also takes in what its own listeners cause.
    for (const { name, detail } of queue) {
      beforeEach?.();
      target.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    }
    queue.length = 0;
    isFlushing = false;
  };

  let isScheduled = false;
  /** One broken member may trip the core, the view and several features in the same position. */
  const faults = new Set<string>();
  const post = (event: HostEvent): void => {
    if (event.name === "game-change") faults.clear();
    if (event.name === "game-error" && event.detail.code === "fault") {
      if (faults.has(event.detail.message)) return;
      faults.add(event.detail.message);
    }
    // Details share objects with the log, which a listener must not be able to change.
    queue.push(structuredClone(event));
    if (isScheduled) return;
    isScheduled = true;
    queueMicrotask(() => {
      flush(render);
      isScheduled = false;
    });
  };

  return { post, flush };
};
