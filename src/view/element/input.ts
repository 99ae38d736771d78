// The input that every game has: keys, swipes, a gamepad, the view's own streams, and the player's leaving.

import { catchError, EMPTY, filter, from, ignoreElements, map, merge, switchMap, tap } from "rxjs";
import { Observable, type Observer } from "rxjs";
import type { Action } from "../../core/session/actions.js";
import type { Session } from "../../core/session/session.js";
import { swipes } from "../../effects/input/pointer.js";
import { playerLeaves, watchFocusWithGamepad } from "../../effects/input/presence.js";
import { screenButtonsAsKeys } from "../../effects/input/pressed-keys.js";
import type { Subscriptions } from "../../effects/runtime.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { actionForGameInput, heldKeysByControl, type KeyBinding } from "./bindings.js";
import type { ConnectedElement, FeatureSlots } from "./feature.js";
import { returnFocusToBoard, ignoreStrayTaps } from "./focus.js";
import { keyIntents, keyStates } from "./keyboard.js";
import type { Context, Props } from "./props.js";

/** Runs a stream on the board, once that has been drawn. */
export const runOnBoard = <A>(
  page: ConnectedElement,
  serve: (board: HTMLElement) => Observable<A>,
): Observable<A> => page.rendered$.pipe(whileWanted(page.board, serve));

/** The context of each render. */
export const renderContexts = ({ rendered$ }: ConnectedElement): Observable<Context> =>
  rendered$.pipe(
    map(({ context }) => context),
    filter((context) => context !== undefined),
  );

/** Few players have a gamepad, so its code is fetched only for them. */
const loadGamepadIfWanted = ({ element, definition }: ConnectedElement): Observable<never> =>
  watchFocusWithGamepad(element).pipe(
    whileWanted(
      (isWanted) => isWanted || undefined,
      () =>
        from(import("../../effects/input/gamepad.js").catch(() => {})).pipe(
          switchMap(
            (code) => code?.pollGamepadsAsKeys(element, heldKeysByControl(definition)) ?? EMPTY,
          ),
        ),
    ),
  );

const swipeActions = (page: ConnectedElement, board: HTMLElement): Observable<Action> =>
  swipes(board, page.definition.chainsSwipes).pipe(
    map((swipe) => actionForGameInput(page.props(), page.definition.swipes?.[swipe])),
    filter((action) => action !== undefined),
  );

/** To subscribe runs the author's code too, so that is guarded as well. */
const authorsMessages = (page: ConnectedElement, board: HTMLElement): Observable<unknown> =>
  new Observable((subscriber) => {
    const messages = page.definition.subscriptions?.(board, renderContexts(page)) ?? EMPTY;
    return page.attempt(() => from(messages).subscribe(subscriber));
  });

export interface InputCallbacks {
  readonly slotsOf: (props: Props) => FeatureSlots;
  /** Is told of each key that goes down, before its intent is carried out. */
  readonly pressing: Pick<Observer<KeyBinding>, "next">;
  /** Is told which keys are down, after each key's own intent has been carried out. */
  readonly pressed: Pick<Observer<readonly KeyBinding[]>, "next">;
  readonly sendLocal: (msg: unknown) => void;
}

export const inputSubscriptions = (
  page: ConnectedElement,
  { slotsOf, pressing, pressed, sendLocal }: InputCallbacks,
): Subscriptions<Session, Action> => {
  const { element, root, definition } = page;
  const keys$ = keyStates(page, slotsOf);
  return [
    (session$) =>
      merge(
        keys$.pipe(
          tap(({ stroke }) => {
            if (stroke?.event.type === "keydown" && !stroke.event.repeat)
              pressing.next(stroke.binding);
          }),
        ),
        keyIntents(keys$, session$, page).pipe(tap(page.act)),
        keys$.pipe(tap(({ down }) => pressed.next([...down.values()]))),
      ).pipe(ignoreElements()),
    () =>
      merge(
        returnFocusToBoard(root),
        ignoreStrayTaps(root),
        screenButtonsAsKeys(element, root),
        loadGamepadIfWanted(page),
      ),
    () => playerLeaves(element).pipe(map(() => ({ type: "away" }))),
    () => (definition.swipes ? runOnBoard(page, (board) => swipeActions(page, board)) : EMPTY),
    () =>
      runOnBoard(page, (board) => authorsMessages(page, board)).pipe(
        tap(sendLocal),
        // To start an author's stream again would only make it fail again.
        catchError((error) => (page.reportFault(error), EMPTY)),
        ignoreElements(),
      ),
  ];
};
