// What a key or a swipe means just now.

import type { GameTypes } from "../../core/game/game.js";
import { isOver } from "../../core/log/playthrough.js";
import { isUnderWay } from "../../core/session/clock.js";
import type { Msg } from "../../core/session/messages.js";
import { moveOf, playthroughOf, rulesOf, takesInput } from "../../core/session/model.js";
import { acceptsFromPlayer } from "../../core/session/update.js";
import type { Binding } from "../../effects/keyboard.js";
import { actionsOf, ownKeys, startAction, stopAction, type Action } from "./actions.js";
import { inputOf } from "./context.js";
import type { Input, ViewTypes } from "./definition.js";
import type { Intent, Props } from "./props.js";

export interface KeyBinding<G extends GameTypes> extends Binding<Intent<G>> {
  /** Its entry in the game's `held`. */
  readonly hold?: (isDown: boolean) => G["event"];
  /** Whether it is one of the game's `repeatKeys`. */
  readonly isRepeatKey?: boolean;
  /** Whether it now plays again, though until the game ended it was a key to play with. */
  readonly needsPause?: boolean;
}

const named = <A>(table: Readonly<Record<string, A>> = {}, key: string): A | undefined =>
  Object.entries(table).find(([name]) => name.toLowerCase() === key)?.[1];

/** The message that plays one of the game's own inputs, if the player may play. */
export const playing = <G extends GameTypes>(
  { model, context }: Props<G>,
  input: Input<G, ViewTypes> | null | undefined,
): Msg<G> | undefined => {
  const event = typeof input === "function" ? context && input(context) : input;
  return event && takesInput(model) ? inputOf(rulesOf(model), event) : undefined;
};

const mainActionFor = <G extends GameTypes>(
  props: Props<G>,
  key: string,
): Action<Msg<G>> | undefined => {
  if (key === "escape") return stopAction(props);
  const playthrough = playthroughOf(props.model);
  const canRun = props.model.declared.game.clock && !(playthrough && isOver(playthrough));
  if (key === "p" && props.definition.typed) return undefined;
  return [" ", canRun ? "p" : "enter"].includes(key) ? startAction(props) : undefined;
};

/** What the game itself makes of a key, which is in lower case. */
export const ownBinding = <G extends GameTypes>(
  props: Props<G>,
  key: string,
  sendLocal: (msg: unknown) => void,
): KeyBinding<G> | undefined => {
  const { model, definition, context } = props;
  const hold = named(definition.held, key);
  // A key that goes down while a game is loading is still held when the game comes.
  if (hold && !model.settings.readonly) return { hold, down: playing(props, hold(true)) };
  const isRepeatKey = definition.repeatKeys?.some((each) => each.toLowerCase() === key);
  const move = playing(props, named(definition.keys, key));
  if (move)
    return context && definition.keysOn?.(context) === "keyup"
      ? { up: move }
      : { down: move, isRepeatKey };
  if (!context?.canPlay) return undefined;
  const localMsg = named(definition.local?.keys, key);
  if (localMsg !== undefined) return { down: () => sendLocal(localMsg), isRepeatKey };
  const { typed } = definition;
  if (!typed || !/^\S$/u.test(key) || named(definition.keys, key) === null) return undefined;
  const type = (): void => {
    const event = typed(key, context);
    if (event) context.play(event);
  };
  return { down: type, isRepeatKey };
};

/** `key` is in lower case. */
export const bindingOf = <G extends GameTypes>(
  props: Props<G>,
  key: string,
  sendLocal: (msg: unknown) => void,
): KeyBinding<G> | undefined => {
  const { model, definition } = props;
  // The list of earlier games lies over the board, and has the keys while it is open.
  if (model.keeping.list) return undefined;
  const main = mainActionFor(props, key);
  // Only a game that is running has a use for Space that comes before the main button's.
  const isMainFirst = main && (key === "escape" || !isUnderWay(model));
  const own = isMainFirst ? undefined : ownBinding(props, key, sendLocal);
  if (own) return own;
  const action: Action<Intent<G>> | undefined =
    main ?? actionsOf(props).find((each) => each.key === key);
  if (!action) return undefined;
  if (typeof action.msg !== "function" && !acceptsFromPlayer(model, action.msg)) return undefined;
  const [down = action.msg, up] = action.hold ?? [];
  return {
    down,
    up,
    repeats: action.control === "undo" && !up,
    hold: named(definition.held, key),
    needsPause: moveOf(model)?.endsGame && ownKeys(props).includes(key),
  };
};
