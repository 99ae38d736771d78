// The input that every game has: keys, swipes, a gamepad, the view's own streams, and the player's leaving.

import { catchError, EMPTY, filter, from, ignoreElements, map, merge, switchMap, tap } from "rxjs";
import type { Observable, Observer } from "rxjs";
import type { Action } from "../../core/session/actions.js";
import type { Session } from "../../core/session/session.js";
import { swipes } from "../../effects/input/pointer.js";
import { playerLeaves, gamepadWanted } from "../../effects/input/presence.js";
import { screenKeys } from "../../effects/input/pressed-keys.js";
import type { Subscriptions } from "../../effects/runtime.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { actionOf, heldControls, type KeyBinding } from "./bindings.js";
import type { Page, Slots } from "./feature.js";
import { keepFocus, ignoreStrayTaps } from "./focus.js";
import { keyIntents, keyStates } from "./keyboard.js";
import type { Context, Props } from "./props.js";

/** Runs a stream on the board, once that has been drawn. */
export const onBoard = <A>(
  page: Page,
  serve: (board: HTMLElement) => Observable<A>,
): Observable<A> => page.rendered$.pipe(whileWanted(page.board, serve));

/** The context of each render. */
export const contexts = ({ rendered$ }: Page): Observable<Context> =>
  rendered$.pipe(
    map(({ context }) => context),
    filter((context) => context !== undefined),
  );

/** Few players have a gamepad, so its code is fetched only for them. */
const gamepad = ({ element, definition }: Page): Observable<never> =>
  gamepadWanted(element).pipe(
    whileWanted(
      (isWanted) => isWanted || undefined,
      () =>
        from(import("../../effects/input/gamepad.js").catch(() => {})).pipe(
          switchMap((code) => code?.gamepadOn(element, heldControls(definition)) ?? EMPTY),
        ),
    ),
  );

const swipeActions = (page: Page, board: HTMLElement): Observable<Action> =>
  swipes(board, page.definition.chainsSwipes).pipe(
    map((swipe) => actionOf(page.props(), page.definition.swipes?.[swipe])),
    filter((action) => action !== undefined),
  );

export interface Outlets {
  readonly slotsOf: (props: Props) => Slots;
  /** Is told which keys are down, after each key's own intent has been carried out. */
  readonly pressed: Pick<Observer<readonly KeyBinding[]>, "next">;
  readonly sendLocal: (msg: unknown) => void;
}

export const input = (
  page: Page,
  { slotsOf, pressed, sendLocal }: Outlets,
): Subscriptions<Session, Action> => {
  const { element, root, definition } = page;
  const keys$ = keyStates(page, slotsOf);
  return [
    (session$) =>
      merge(
        keyIntents(keys$, session$, page).pipe(tap(page.act)),
        keys$.pipe(tap(({ down }) => pressed.next([...down.values()]))),
      ).pipe(ignoreElements()),
    () => merge(keepFocus(root), ignoreStrayTaps(root), screenKeys(element, root), gamepad(page)),
    () => playerLeaves(element).pipe(map(() => ({ type: "away" }))),
    () => (definition.swipes ? onBoard(page, (board) => swipeActions(page, board)) : EMPTY),
    () =>
      onBoard(page, (board) =>
        from(definition.subscriptions?.(board, contexts(page)) ?? EMPTY),
      ).pipe(
        tap(sendLocal),
        // To start an author's stream again would only make it fail again.
        catchError((error) => (page.reportFault(error), EMPTY)),
        ignoreElements(),
      ),
  ];
};
