// From a pointer on the board to the game's `pointer`.

import { combineLatest, filter, fromEvent, ignoreElements, interval, map, of } from "rxjs";
import { startWith, switchMap, take, takeWhile, tap, type Observable } from "rxjs";
import type { GameTypes } from "../../core/game/game.js";
import { isGoing, pointerHold, takesOwed, type Hold } from "../../core/session/held.js";
import type { Msg } from "../../core/session/messages.js";
import { clockOf, moveOf, playthroughOf, rulesOf, type Model } from "../../core/session/model.js";
import { tickMs } from "../../core/session/update.js";
import { gestures, type Pointed } from "../../effects/pointer.js";
import { departures } from "../../effects/presence.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { inputOf } from "./context.js";
import type { Pointer } from "./definition.js";
import { unitsOf } from "./drawing.js";
import { BEFORE_TICK, catchingUp } from "./holding.js";
import type { Props } from "./props.js";

/** Just short of the far edge, so that to round down always gives a cell that is on the board. */
const within = (share: number): number => Math.max(0, Math.min(share, 1 - 1e-9));

const isShadow = (root: ParentNode): root is ShadowRoot => "host" in root;

export const pointing = <G extends GameTypes>(
  root: ParentNode,
  board: HTMLElement,
  model$: Observable<Model<G>>,
  current: () => Model<G>,
  props: () => Props<G>,
): Observable<Msg<G>> => {
  const { act, definition, model: first } = props();
  const { clock } = first.declared.game;
  const ticks$ = model$.pipe(whileWanted(tickMs, (period) => interval(period)));
  let last: Pointed | undefined;
  let moved = { steps: -1, time: 0 };
  let hasPressPlayed = false;

  const pointerOf = (pointed?: Pointed): Pointer => {
    const { at, gesture = "move", isDown = false, target = board } = pointed ?? {};
    const { left, top, width, height } = (
      board.querySelector("[data-surface]") ?? board
    ).getBoundingClientRect();
    const [across = 1, down = 1] = unitsOf(props());
    const x = across * (at && width ? within((at.clientX - left) / width) : 0.5);
    const y = down * (at && height ? within((at.clientY - top) / height) : 0.5);
    return { x, y, isDown, gesture, target };
  };
  const inputFor = (pointer: Pointer): Msg<G> | undefined => {
    const { model, context } = props();
    const event = context?.canPlay && definition.pointer?.(pointer, context);
    return event ? inputOf(rulesOf(model), event) : undefined;
  };

  /** A tick that changes nothing is not counted, so while a game idles only the time shows that one has passed. */
  const takesMove = (model: Model<G>): boolean => {
    const playthrough = playthroughOf(model);
    if (!playthrough || !isGoing(model)) return false;
    const { tally, state, timeline } = playthrough;
    const now = { steps: tally.steps, time: performance.now() };
    const isDue =
      !clock ||
      now.steps !== moved.steps ||
      (now.time - moved.time >= clock.tickMs(timeline.setup) &&
        timeline.game.update(state, clock.tick) === state);
    if (isDue) moved = now;
    return isDue;
  };

  /** A movement waits for a tick that has had none, or for the end of a count. A later one replaces it. */
  const inItsTurn = (pointed: Pointed): Observable<Pointed> =>
    pointed.gesture !== "move"
      ? of(pointed)
      : combineLatest([model$, ticks$.pipe(startWith(0))]).pipe(
          takeWhile(([model]) => isGoing(model) || clockOf(model).is !== "stopped"),
          filter(([model]) => takesMove(model)),
          take(1),
          map(() => pointed),
        );

  /** A press is one deliberate act. Until one of its gestures has played, each may start the clock or fork the log. */
  const play = (pointed: Pointed): void => {
    const { gesture } = pointed;
    const isPress = gesture === "press" || gesture === "rightClick";
    if (isPress) hasPressPlayed = false;
    // A finger that drags gives no click, and so no focus.
    if (isPress && !board.matches(":focus-within")) board.focus({ preventScroll: true });
    const msg = inputFor(pointerOf(pointed));
    if (!msg) return;
    const before = current();
    if (!hasPressPlayed && gesture !== "move" && gesture !== "cancel") {
      act(msg);
      const after = current();
      hasPressPlayed = moveOf(after) !== moveOf(before) || clockOf(after).is === "running";
    } else if (msg.type !== "input") act(msg);
    else if (gesture === "move" || takesOwed(before)) act({ ...msg, type: "play" });
  };

  const hands$ = gestures(board, departures(isShadow(root) ? root.host : board)).pipe(
    tap((pointed) => (last = pointed)),
    switchMap(inItsTurn),
    tap(play),
    filter(({ gesture }) => gesture !== "move"),
  );

  /** What the game would make of the pointer as it rests, pressed and not, shows what it holds. */
  const holds = (): readonly Hold<G["event"]>[] => {
    const resting = { ...pointerOf(last), gesture: "move" } as const;
    const [down, up] = [true, false].map((isDown) => inputFor({ ...resting, isDown }));
    return down?.type === "input" && up?.type === "input"
      ? pointerHold(down.event, up.event, resting.isDown)
      : [];
  };
  const beforeTick$ = fromEvent(root, BEFORE_TICK);
  return clock
    ? catchingUp({ model$, hands$, beforeTick$ }, current, holds)
    : hands$.pipe(ignoreElements());
};
