import { EMPTY, filter, from, fromEvent, ignoreElements, map, merge, switchMap, tap } from "rxjs";
import type { Observable } from "rxjs";
import type { GameTypes } from "../../core/game/game.js";
import type { Msg } from "../../core/session/messages.js";
import type { Model } from "../../core/session/model.js";
import { offers } from "../../core/session/settings.js";
import { choices, drops } from "../../effects/files.js";
import { isOn, isOnField, keys } from "../../effects/keyboard.js";
import { swipes } from "../../effects/pointer.js";
import { departures, gamepadWanted } from "../../effects/presence.js";
import type { Subscriptions } from "../../effects/runtime.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { bindingOf, playing } from "./bindings.js";
import type { Props } from "./props.js";

export const boardIn = (root: ParentNode): HTMLElement | undefined =>
  root.querySelector<HTMLElement>('[part="board"]') ?? undefined;

/** A choice closes the menu. After that or any click, Space is the game's again, and not a button's. */
const refocusing = (root: ParentNode): Observable<never> =>
  fromEvent<MouseEvent>(root, "click", { capture: true }).pipe(
    filter((event) => !isOnField(event)),
    tap((event) => {
      const isChoice = isOn(event, "[part=menu] *");
      if (isChoice) root.querySelector<HTMLElement>("[part=menu]")?.hidePopover();
      if (isChoice || event.detail > 0) boardIn(root)?.focus({ preventScroll: true });
    }),
    ignoreElements(),
  );

/** Few players have a gamepad, so its code is fetched only for them. */
const gamepad = (host: HTMLElement): Observable<never> =>
  gamepadWanted(host).pipe(
    whileWanted(
      (isWanted) => isWanted || undefined,
      () =>
        from(import("../../effects/gamepad.js").catch(() => {})).pipe(
          switchMap((code) => code?.gamepadOn(host) ?? EMPTY),
        ),
    ),
  );

/** The player's side of an element: keys, a gamepad, files, and leaving. */
export const playerInput = <G extends GameTypes>(
  host: HTMLElement,
  root: ParentNode,
  props: () => Props<G>,
  sendLocal: (msg: unknown) => void,
): Subscriptions<Model<G>, Msg<G>> => [
  () =>
    keys(host, (key) => bindingOf(props(), key, sendLocal)).pipe(
      tap((intent) => props().act(intent)),
      ignoreElements(),
    ),
  () => merge(refocusing(root), gamepad(host)),
  () => departures(host).pipe(map(() => ({ type: "away" }))),
  whileWanted(
    ({ settings }) => offers(settings, "files") || undefined,
    () => merge(drops(host), choices(root)).pipe(map((text) => ({ type: "fileChosen", text }))),
  ),
];

/** Streams that need what has been drawn: swipes, the view's own, and opening the list of earlier games. */
export const viewSubscriptions = <G extends GameTypes>(
  root: ParentNode,
  props: () => Props<G>,
  rendered$: Observable<Props<G> | undefined>,
  sendLocal: (msg: unknown) => void,
): Subscriptions<Model<G>, Msg<G>> => {
  const { swipes: bySwipe, subscriptions } = props().definition;
  const onBoard = (serve: (board: HTMLElement) => Observable<Msg<G>>): Observable<Msg<G>> =>
    rendered$.pipe(whileWanted(() => boardIn(root), serve));
  const swiping = (board: HTMLElement): Observable<Msg<G>> =>
    swipes(board).pipe(
      map((swipe) => playing(props(), bySwipe?.[swipe])),
      filter((msg) => msg !== undefined),
    );
  const context$ = rendered$.pipe(
    map((drawn) => drawn?.context),
    filter((context) => context !== undefined),
  );
  const own = (board: HTMLElement): Observable<never> =>
    from(subscriptions?.(board, context$) ?? EMPTY).pipe(tap(sendLocal), ignoreElements());
  // A dialog is made modal by a call, and not by its markup.
  const opening$ = rendered$.pipe(
    map((drawn) => drawn?.model.keeping.list && root.querySelector('[part="history"]')),
    tap((list) => list instanceof HTMLDialogElement && !list.open && list.showModal()),
    ignoreElements(),
  );
  return [() => (bySwipe ? onBoard(swiping) : EMPTY), () => onBoard(own), () => opening$];
};
