// From the player's hands to the game: presses, repeats, and keys that are held.

import { distinctUntilChanged, EMPTY, fromEvent, ignoreElements, map, merge, scan } from "rxjs";
import { share, tap, timer, type Observable } from "rxjs";
import { sameJson } from "../../core/game/equality.js";
import type { GameTypes } from "../../core/game/game.js";
import { assertValid } from "../../core/game/problem.js";
import { isGoing, keyHold, type Hold } from "../../core/session/held.js";
import type { Msg } from "../../core/session/messages.js";
import { moveOf, type Model } from "../../core/session/model.js";
import { fingerOf, hands, isOnGamepad, isOnScreen, type Hands } from "../../effects/hands.js";
import { lookUp, messageOf } from "../../effects/keyboard.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { bindingOf, ownBinding, type KeyBinding } from "./bindings.js";
import { BEFORE_TICK, catchingUp } from "./holding.js";
import type { Props } from "./props.js";

/** The system repeats only the last key to go down, and no button, so the kit keeps its own time. */
const REPEAT_AFTER_MS = 220;
const REPEAT_MS = 50;

/** Longer than the gap between the presses of a player who has yet to see that the game is over. */
const PAUSE_MS = 800;

export const keying = <G extends GameTypes>(
  host: HTMLElement,
  root: ParentNode,
  model$: Observable<Model<G>>,
  current: () => Model<G>,
  props: () => Props<G>,
  sendLocal: (msg: unknown) => void,
): Observable<Msg<G>> => {
  const { act, definition, model } = props();
  let fingers: Hands<KeyBinding<G>>["fingers"] = new Map();
  let hurriedAt = -Infinity;

  const isHeld = (eventFor: KeyBinding<G>["hold"]): boolean =>
    eventFor !== undefined &&
    [...fingers.values()].some(({ hold }) => sameJson(hold?.(true), eventFor(true)));

  const follow = ({ fingers: now, stroke }: Hands<KeyBinding<G>>): void => {
    // A second finger on a control that is held adds nothing.
    const isSecond = isHeld(stroke?.binding.hold) && isGoing(current());
    fingers = now;
    const intent = stroke && !isSecond && messageOf(stroke.event, stroke.binding);
    if (!intent) return;
    if (stroke.binding.needsPause && performance.now() < hurriedAt + PAUSE_MS) {
      hurriedAt = performance.now();
    } else act(intent);
  };
  const bindingFor = (key: string, event: KeyboardEvent): KeyBinding<G> | undefined => {
    // A button on the screen is the game's own, so it never pauses or plays again.
    if (isOnScreen(event)) return ownBinding(props(), key, sendLocal);
    // A gamepad's B and Start stand for shortcuts, and type nothing.
    const typed = isOnGamepad(event) ? undefined : definition.typed;
    return bindingOf({ ...props(), definition: { ...definition, typed } }, key, sendLocal);
  };
  const hands$ = hands(host, bindingFor).pipe(tap(follow), share());

  const endings$ = model$.pipe(
    map((each) => moveOf(each)?.endsGame),
    distinctUntilChanged(),
    tap(() => (hurriedAt = performance.now())),
  );

  /** Of the repeat keys that are down only the newest repeats, so Left and Right do not fight. */
  const repeats$ = hands$.pipe(
    scan((down: readonly KeyboardEvent[], { fingers: now, stroke }) => {
      const isFresh = stroke?.binding.isRepeatKey && !stroke.event.repeat;
      return (isFresh ? [...down, stroke.event] : down).filter((each) => now.has(fingerOf(each)));
    }, []),
    whileWanted(
      (down) => down.at(-1),
      (event) => timer(REPEAT_AFTER_MS, REPEAT_MS).pipe(map(() => event)),
    ),
    map((event) => lookUp(event, (key) => ownBinding(props(), key, sendLocal))?.down),
    // A function is the view's own business, and can end no pause.
    tap((intent) => intent && (typeof intent === "function" || isGoing(current())) && act(intent)),
  );

  const decoded = (event: unknown): G["event"] =>
    assertValid(model.declared.game.decodeEvent(event, "event"));
  const holds = (): Hold<G["event"]>[] =>
    Object.values(definition.held ?? {}).map((eventFor) =>
      keyHold(decoded(eventFor(true)), decoded(eventFor(false)), isHeld(eventFor)),
    );
  const triggers = { model$, hands$, beforeTick$: fromEvent(root, BEFORE_TICK) };

  return merge(
    merge(endings$, repeats$).pipe(ignoreElements()),
    definition.held ? catchingUp(triggers, current, holds) : EMPTY,
  );
};
