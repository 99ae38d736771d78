// The input that every game has: keys, swipes, a gamepad, the view's own streams, and the player's leaving.

import { catchError, EMPTY, filter, from, ignoreElements, map, merge, switchMap, tap } from "rxjs";
import { combineLatest, distinctUntilChanged, Observable, type Observer } from "rxjs";
import type { GameTypes } from "../../core/game/game.js";
import type { Action } from "../../core/session/actions.js";
import type { Session } from "../../core/session/session.js";
import { swipes } from "../../effects/input/pointer.js";
import { playerLeaves, watchFocusWithGamepad } from "../../effects/input/presence.js";
import { screenButtonsAsKeys } from "../../effects/input/screen-buttons.js";
import type { Subscriptions } from "../../effects/runtime.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { actionForGameInput, isLastingKey, type KeyBinding } from "./bindings.js";
import { offeredButtons, type Button } from "./buttons.js";
import type { HeldKeys } from "./definition.js";
import type { ConnectedElement, FeatureSlots } from "./feature.js";
import { returnFocusToBoard, ignoreStrayTaps } from "./focus.js";
import { heldKeysByControl, heldKeysOf } from "./held-keys.js";
import { keyIntents, keyStates } from "./keyboard.js";
import { longPressIntents } from "./long-press.js";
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

/** The game's held keys: now, and whenever another setup has others. */
export const heldKeyTables = (
  { definition }: ConnectedElement,
  session$: Observable<Session>,
): Observable<HeldKeys<GameTypes>> =>
  session$.pipe(
    map((session) => heldKeysOf({ session, definition })),
    distinctUntilChanged(),
  );

/** Few players have a gamepad, so its code is fetched only for them. */
const loadGamepadIfWanted = (
  { element }: ConnectedElement,
  held$: Observable<HeldKeys<GameTypes>>,
): Observable<never> =>
  watchFocusWithGamepad(element).pipe(
    whileWanted(
      (isWanted) => isWanted || undefined,
      () =>
        combineLatest([import("../../effects/input/gamepad.js").catch(() => {}), held$]).pipe(
          switchMap(
            ([code, held]) => code?.pollGamepadsAsKeys(element, heldKeysByControl(held)) ?? EMPTY,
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
  const buttons = (): readonly Button[] => {
    const props = page.props();
    return offeredButtons(props, slotsOf(props));
  };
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
    (session$) =>
      merge(
        returnFocusToBoard(root),
        ignoreStrayTaps(root),
        screenButtonsAsKeys(element, root, (key) => isLastingKey(page.props(), key)),
        longPressIntents(page, buttons).pipe(tap(page.act), ignoreElements()),
        loadGamepadIfWanted(page, heldKeyTables(page, session$)),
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
