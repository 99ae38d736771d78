import { filter, fromEvent, ignoreElements, map, merge, tap, type Observable } from "rxjs";
import type { GameTypes } from "../../core/game/game.js";
import { isOver } from "../../core/log/playthrough.js";
import {
  accepts,
  isUnderWay,
  takesInput,
  type Msg as SharedMsg,
} from "../../core/program/model.js";
import { offers } from "../../core/program/settings.js";
import type { Message } from "../../core/program/step.js";
import type { Wrapping } from "../../core/program/wrapping.js";
import { choices, drops } from "../../effects/files.js";
import { isOnField, keys, type Binding } from "../../effects/keyboard.js";
import { swipes } from "../../effects/pointer.js";
import { departures } from "../../effects/presence.js";
import type { Subscriptions } from "../../effects/runtime.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { offered } from "./actions.js";
import { contextOf, inputOf } from "./context.js";
import type { Blueprint, Input, Props } from "./definition.js";

export const boardIn = (root: ParentNode): HTMLElement | undefined =>
  root.querySelector<HTMLElement>('[part="board"]') ?? undefined;

/** At any other time a finger on the board scrolls the page. */
export const takesSwipes = <G extends GameTypes>({ shared }: Wrapping<G>): boolean =>
  shared.playthrough?.timeline.game.clock
    ? isUnderWay(shared)
    : takesInput(shared) && shared.playthrough !== undefined && !isOver(shared.playthrough);

/** After a click on a button, Space should start the game and not press that button again. */
const refocusing = (root: ParentNode): Observable<never> =>
  fromEvent<MouseEvent>(root, "click", { capture: true }).pipe(
    filter((event) => event.detail > 0 && !isOnField(event)),
    tap(() => boardIn(root)?.focus({ preventScroll: true })),
    ignoreElements(),
  );

/** The player's side of an element: keys, swipes, files, and leaving. */
export const playerInput = <
  G extends GameTypes,
  Model extends Wrapping<G>,
  Msg extends Message,
  Messages,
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
    return event ? inputOf(game, event) : undefined;
  };
  const boundTo = (key: string): Binding<Msg | SharedMsg<G>> | undefined => {
    const { model, say } = props();
    // Space always starts a clock, even in a game that has another use for it.
    const msg =
      key === " " && game.clock && !isUnderWay(model.shared) ? undefined : msgOf(byKey.get(key));
    const repeats = blueprint.repeatKeys?.some((each) => each.toLowerCase() === key);
    if (msg) return { msg, repeats, on: blueprint.keysOn?.(model) };
    if ((key === " " || key === "p") && game.clock) return { msg: { type: "resumeOrPause" } };
    const actions = offered(model.shared.settings, blueprint.actions(model, say));
    const action = actions.find((each) => each.key === key);
    return action && { msg: action.msg, repeats: action.control === "undo" };
  };
  const bindingOf = (key: string): Binding<Msg | SharedMsg<G>> | undefined => {
    const binding = boundTo(key);
    return binding && accepts(props().model.shared, binding.msg) ? binding : undefined;
  };
  const swiping = (board: HTMLElement): Observable<SharedMsg<G>> =>
    swipes(board).pipe(
      map((swipe) => msgOf(blueprint.swipes?.[swipe])),
      filter((msg) => msg !== undefined),
    );

  return [
    () => keys(host, bindingOf),
    () => departures(host).pipe(map(() => ({ type: "away" }))),
    () =>
      rendered$.pipe(
        whileWanted(
          (model) => (blueprint.swipes && takesSwipes(model) ? boardIn(root) : undefined),
          swiping,
        ),
      ),
    whileWanted(
      ({ shared }) => offers(shared.settings, "files") || undefined,
      () => merge(drops(host), choices(root)).pipe(map((text) => ({ type: "open", text }))),
    ),
    ...(game.clock ? [(): Observable<never> => refocusing(root)] : []),
  ];
};
