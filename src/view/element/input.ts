import { EMPTY, filter, from, fromEvent, ignoreElements, map, merge, switchMap, tap } from "rxjs";
import type { Observable } from "rxjs";
import type { GameTypes } from "../../core/game/game.js";
import { isOver } from "../../core/log/playthrough.js";
import { accepts, isUnderWay, takesInput } from "../../core/program/model.js";
import type { Msg as SharedMsg } from "../../core/program/model.js";
import { offers } from "../../core/program/settings.js";
import type { Message } from "../../core/program/step.js";
import type { Wrapping } from "../../core/program/wrapping.js";
import { choices, drops } from "../../effects/files.js";
import { isOn, isOnField, keys, type Binding } from "../../effects/keyboard.js";
import { swipes } from "../../effects/pointer.js";
import { departures, gamepadWanted } from "../../effects/presence.js";
import type { Subscriptions } from "../../effects/runtime.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { startAction } from "./actions.js";
import { contextOf, inputOf } from "./context.js";
import type { Blueprint, Input, Props } from "./definition.js";
import { actionsOf } from "./frame.js";
import type { SharedMessages } from "./messages.js";

export const boardIn = (root: ParentNode): HTMLElement | undefined =>
  root.querySelector<HTMLElement>('[part="board"]') ?? undefined;

/** At any other time a finger on the board scrolls the page, unless the host says otherwise. */
export const takesSwipes = <G extends GameTypes>({ shared }: Wrapping<G>): boolean =>
  shared.playthrough?.timeline.game.clock
    ? isUnderWay(shared) || shared.interlude !== undefined
    : takesInput(shared) && shared.playthrough !== undefined && !isOver(shared.playthrough);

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

/** The player's side of an element: keys, swipes, a gamepad, files, and leaving. */
export const playerInput = <
  G extends GameTypes,
  Model extends Wrapping<G>,
  Msg extends Message,
  Messages extends SharedMessages,
>(
  blueprint: Blueprint<G, Model, Msg, Messages>,
  host: HTMLElement,
  root: ParentNode,
  props: () => Props<Model, Msg | SharedMsg<G>, Messages>,
  rendered$: Observable<Model>,
): Subscriptions<Model, Msg | SharedMsg<G>> => {
  const { game } = blueprint;
  const byKey = new Map(
    Object.entries(blueprint.keys ?? {}).map(([key, input]) => [key.toLowerCase(), input]),
  );
  const msgOf = (input: Input<G, Messages> | undefined): SharedMsg<G> | undefined => {
    const context = contextOf(props());
    const event = context && (typeof input === "function" ? input(context) : input);
    return event && takesInput(props().model.shared) ? inputOf(game, event) : undefined;
  };
  const bindingOf = (key: string): Binding<Msg | SharedMsg<G>> | undefined => {
    const { model, say } = props();
    const { shared } = model;
    const startKeys =
      game.clock && !(shared.playthrough && isOver(shared.playthrough))
        ? [" ", "p"]
        : [" ", "enter"];
    const start = startKeys.includes(key)
      ? startAction(shared, say, game.clock !== undefined)
      : undefined;
    // Until a game is running, starting it comes before any other use for the key.
    const move = start && !isUnderWay(shared) ? undefined : msgOf(byKey.get(key));
    if (move) {
      const repeats = blueprint.repeatKeys?.some((each) => each.toLowerCase() === key);
      const isByPlace = /^[wasd\d]$/.test(key);
      return blueprint.keysOn?.(model) === "keyup"
        ? { up: move, isByPlace }
        : { down: move, repeats, isByPlace };
    }
    const action = start ?? actionsOf(blueprint, props()).find((each) => each.key === key);
    if (!action || !accepts(shared, action.msg)) return undefined;
    const [down = action.msg, up] = action.hold ?? [];
    return { down, up, repeats: action.control === "undo" && !up };
  };
  const swiping = (board: HTMLElement): Observable<SharedMsg<G>> =>
    swipes(board).pipe(
      map((swipe) => msgOf(blueprint.swipes?.[swipe])),
      filter((msg) => msg !== undefined),
    );

  return [
    () => merge(keys(host, bindingOf), refocusing(root), gamepad(host)),
    () => departures(host).pipe(map(() => ({ type: "away" }))),
    () => rendered$.pipe(whileWanted(() => blueprint.swipes && boardIn(root), swiping)),
    whileWanted(
      ({ shared }) => offers(shared.settings, "files") || undefined,
      () => merge(drops(host), choices(root)).pipe(map((text) => ({ type: "fileChosen", text }))),
    ),
  ];
};
