import { EMPTY, filter, from, ignoreElements, map, merge, switchMap, tap } from "rxjs";
import type { Observable } from "rxjs";
import type { GameTypes } from "../../core/game/game.js";
import type { Msg } from "../../core/session/messages.js";
import type { Model } from "../../core/session/model.js";
import { offers } from "../../core/session/settings.js";
import { choices, drops } from "../../effects/files.js";
import { screenKeys } from "../../effects/hands.js";
import { swipes } from "../../effects/pointer.js";
import { departures, gamepadWanted } from "../../effects/presence.js";
import type { Subscriptions } from "../../effects/runtime.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { playing } from "./bindings.js";
import { drawing, framesOn } from "./drawing.js";
import { boardIn, refocusing, shielding } from "./focus.js";
import { heldControls } from "./holding.js";
import { keying } from "./keying.js";
import { pointing } from "./pointing.js";
import type { Props } from "./props.js";

/** Few players have a gamepad, so its code is fetched only for them. */
const gamepad = (host: HTMLElement, controls: readonly (readonly string[])[]): Observable<never> =>
  gamepadWanted(host).pipe(
    whileWanted(
      (isWanted) => isWanted || undefined,
      () =>
        from(import("../../effects/gamepad.js").catch(() => {})).pipe(
          switchMap((code) => code?.gamepadOn(host, controls) ?? EMPTY),
        ),
    ),
  );

/** The player's side of an element: keys, a pointer, a gamepad, files, and leaving. */
export const playerInput = <G extends GameTypes>(
  host: HTMLElement,
  root: ParentNode,
  current: () => Model<G>,
  props: () => Props<G>,
  sendLocal: (msg: unknown) => void,
): Subscriptions<Model<G>, Msg<G>> => [
  (model$) => keying(host, root, model$, current, props, sendLocal),
  () => merge(refocusing(root), shielding(root), screenKeys(host, root)),
  () => gamepad(host, heldControls(props().definition)),
  () => departures(host).pipe(map(() => ({ type: "away" }))),
  whileWanted(
    ({ settings }) => offers(settings, "files") || undefined,
    () => merge(drops(host), choices(root)).pipe(map((text) => ({ type: "fileChosen", text }))),
  ),
];

/** Streams that need what has been drawn: pointers, frames, the view's own, and opening the list of earlier games. */
export const viewSubscriptions = <G extends GameTypes>(
  root: ParentNode,
  current: () => Model<G>,
  props: () => Props<G>,
  rendered$: Observable<Props<G> | undefined>,
  sendLocal: (msg: unknown) => void,
): Subscriptions<Model<G>, Msg<G>> => {
  const { definition } = props();
  const { swipes: bySwipe, chainsSwipes, pointer, subscriptions } = definition;
  // What was drawn under an earlier definition may lack this one's canvas.
  const board$ = rendered$.pipe(map((drawn) => drawn?.definition === definition && boardIn(root)));
  const onBoard = (serve: (board: HTMLElement) => Observable<Msg<G>>): Observable<Msg<G>> =>
    board$.pipe(whileWanted((board) => board || undefined, serve));
  const swiping = (board: HTMLElement): Observable<Msg<G>> =>
    swipes(board, chainsSwipes).pipe(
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
    map(
      (drawn) =>
        drawn?.model.keeping.list && root.querySelector<HTMLDialogElement>("dialog[part=history]"),
    ),
    tap((list) => list && !list.open && list.showModal()),
    ignoreElements(),
  );
  return [
    () => (bySwipe ? onBoard(swiping) : EMPTY),
    (model$) =>
      pointer ? onBoard((board) => pointing(root, board, model$, current, props)) : EMPTY,
    () => onBoard(own),
    (model$) =>
      onBoard((board) =>
        drawing(board, () => framesOn(board, model$, rendered$, props), context$, props),
      ),
    () => opening$,
  ];
};
