// From a pointer on the board to the game's `pointer` member.

import {
  BehaviorSubject,
  combineLatest,
  distinctUntilChanged,
  filter,
  interval,
  map,
  merge,
  of,
  scan,
} from "rxjs";
import {
  share,
  startWith,
  switchMap,
  take,
  takeWhile,
  withLatestFrom,
  type Observable,
} from "rxjs";
import { sameJson } from "../../core/game/equality.js";
import { pointerHolds, type HeldInput } from "../../core/held-input/holds.js";
import { canLogHoldEventNow, type Model, type Msg } from "../../core/held-input/model.js";
import type { Action } from "../../core/session/actions.js";
import { clockOf, justPlayedMove, treeOf, type Session } from "../../core/session/session.js";
import { gestures, type GestureWithButtonState } from "../../effects/held-input/gestures.js";
import { playerLeaves } from "../../effects/input/presence.js";
import { tickMs } from "../../effects/session/controller.js";
import type { FeatureState } from "../../effects/session/feature.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { acceptsKeyRepeats } from "../element/bindings.js";
import { boardSizeInUnits } from "../element/board-shape.js";
import { decodeInputAction } from "../element/context.js";
import type { Pointer } from "../element/definition.js";
import type { ConnectedElement } from "../element/feature.js";

/** Just short of the far edge, so that to round down always gives a cell that is on the board. */
const clampBoardFraction = (share: number): number => Math.max(0, Math.min(share, 1 - 1e-9));

/** A pointer that has not been seen yet is in the middle. */
const toBoardPointer = (
  board: HTMLElement,
  page: ConnectedElement,
  pointed?: GestureWithButtonState,
): Pointer => {
  const { at, gesture = "move", isDown = false, target = board } = pointed ?? {};
  const { left, top, width, height } = (
    board.querySelector("[data-surface]") ?? board
  ).getBoundingClientRect();
  const [across = 1, down = 1] = boardSizeInUnits(page.props());
  const x = across * (at && width ? clampBoardFraction((at.clientX - left) / width) : 0.5);
  const y = down * (at && height ? clampBoardFraction((at.clientY - top) / height) : 0.5);
  return { x, y, isDown, gesture, target };
};

const actionForPointer = (page: ConnectedElement, pointer: Pointer): Action | undefined => {
  const context = page.context();
  const event = context?.canPlay && page.definition.pointer?.(pointer, context);
  return event ? decodeInputAction(page.session(), event) : undefined;
};

/** What the game would make of the pointer as it rests, pressed and not, shows what it holds. */
const holdsOfPointer = (page: ConnectedElement, pointer: Pointer): readonly HeldInput[] => {
  if (!page.session().declaration.game.clock) return [];
  const [down, up] = [true, false].map((isDown) =>
    actionForPointer(page, { ...pointer, gesture: "move", isDown }),
  );
  return down?.type === "input" && up?.type === "input"
    ? pointerHolds(down.event, up.event, pointer.isDown)
    : [];
};

/** What the gestures so far have led to. */
interface PressProgress {
  /** Whether a gesture of the present press has been played. Until then, each may start the clock or fork the line. */
  readonly hasPressPlayed: boolean;
}

const playGesture = (
  board: HTMLElement,
  page: ConnectedElement,
  send: (msg: Msg) => void,
  before: PressProgress,
  pointed: GestureWithButtonState,
): PressProgress => {
  const { gesture } = pointed;
  const isPress = gesture === "press" || gesture === "rightClick";
  // A finger that drags gives no click, and so no focus.
  if (isPress && !board.matches(":focus-within")) board.focus({ preventScroll: true });
  const hasPressPlayed = before.hasPressPlayed && !isPress;
  const pointer = toBoardPointer(board, page, pointed);
  const action = actionForPointer(page, pointer);
  if (action?.type === "input" && isPress) send({ type: "pressing", event: action.event });
  // The model logs the release of a tap, once a tick has seen its press.
  const isReleaseOfTap =
    action?.type === "input" &&
    gesture === "tap" &&
    hasPressPlayed &&
    holdsOfPointer(page, pointer).some(({ up }) => sameJson(up, action.event));
  if (isReleaseOfTap) return before;
  const session = page.session();
  if (action?.type !== "input") {
    if (action) page.act(action);
  } else if (!hasPressPlayed && gesture !== "move" && gesture !== "cancel") {
    page.act(action);
    const after = page.session();
    return {
      hasPressPlayed:
        justPlayedMove(after) !== justPlayedMove(session) || clockOf(after).is === "running",
    };
  } else if (gesture === "move" || canLogHoldEventNow(session)) {
    page.act({ type: "play", event: action.event, by: "player" });
  }
  return { hasPressPlayed };
};

/** When the last movement was played. */
interface MovementTime {
  readonly steps: number;
  readonly time: number;
}

/** A tick that changes nothing is not counted, so while a game idles only the time shows that one has passed. */
const hasTickPassed = (last: MovementTime, now: MovementTime, session: Session): boolean => {
  const tree = treeOf(session);
  const { clock } = session.declaration.game;
  if (!tree || !clock || now.steps !== last.steps) return true;
  const { state, timeline } = tree;
  return (
    now.time - last.time >= clock.tickMs(timeline.setup) &&
    timeline.game.update(state, clock.tick) === state
  );
};

/**
 * A mouse moves far more often than a game ticks, and each event is logged. So a movement waits for
 * a tick that has had none, or for the end of a count, and a later gesture replaces it.
 */
const throttleMovesToTicks = (
  gesture$: Observable<GestureWithButtonState>,
  session$: Observable<Session>,
): Observable<GestureWithButtonState> => {
  const tick$ = session$.pipe(
    whileWanted(tickMs, (period) => interval(period)),
    startWith(0),
  );
  const turn$ = new BehaviorSubject<MovementTime>({ steps: -1, time: 0 });
  const inItsTurn = (pointed: GestureWithButtonState): Observable<GestureWithButtonState> =>
    combineLatest([session$, tick$]).pipe(
      takeWhile(([session]) => acceptsKeyRepeats(session) || clockOf(session).is !== "stopped"),
      filter(([session]) => acceptsKeyRepeats(session)),
      map(([session]) => ({
        session,
        steps: treeOf(session)?.tally.steps ?? 0,
        time: performance.now(),
      })),
      filter((now) => hasTickPassed(turn$.value, now, now.session)),
      take(1),
      map(({ steps, time }) => (turn$.next({ steps, time }), pointed)),
    );
  return gesture$.pipe(
    switchMap((pointed) => (pointed.gesture === "move" ? inItsTurn(pointed) : of(pointed))),
  );
};

/** Plays the pointer's gestures. In a game with a clock, it also says what the pointer is holding. */
export const playAndTrackPointer = (
  board: HTMLElement,
  page: ConnectedElement,
  state$: Observable<FeatureState<Model>>,
  send: (msg: Msg) => void,
): Observable<readonly HeldInput[]> => {
  const session$ = state$.pipe(map(({ session }) => session));
  const gesture$ = gestures(board, playerLeaves(page.element)).pipe(share());
  const played$ = throttleMovesToTicks(gesture$, session$).pipe(
    scan(
      (progress: PressProgress & { readonly pointed?: GestureWithButtonState }, pointed) => ({
        ...playGesture(board, page, send, progress, pointed),
        pointed,
      }),
      { hasPressPlayed: false },
    ),
  );
  // What it holds may depend on the position, so it is asked again in any that the player did not play their way to.
  const jump$ = session$.pipe(
    filter((session) => session.board.is === "ready" && !justPlayedMove(session)),
    distinctUntilChanged(Object.is, (session) => treeOf(session)?.state),
  );
  return merge(played$.pipe(filter(({ pointed }) => pointed?.gesture !== "move")), jump$).pipe(
    withLatestFrom(gesture$.pipe(startWith(undefined))),
    filter(() => page.session().declaration.game.clock !== undefined),
    map(([, pointed]) => holdsOfPointer(page, toBoardPointer(board, page, pointed))),
  );
};
