// What a key or a swipe means just now.

import type { GameTypes } from "../../core/game/game.js";
import { isOver } from "../../core/log/tree.js";
import type { Action } from "../../core/session/actions.js";
import { hasManualClock, isClockGoing } from "../../core/session/clock.js";
import { canRedo } from "../../core/session/navigation.js";
import { isSteered } from "../../core/session/plan.js";
import {
  clockOf,
  isInPlay,
  justPlayedMove,
  takesInput,
  treeOf,
  type Session,
} from "../../core/session/session.js";
import { coveredSeat } from "../../core/session/viewer.js";
import type { Binding } from "../../effects/input/keyboard.js";
import { offeredButtons, keysDeclaredByGame, startOrPauseButton, type Button } from "./buttons.js";
import { decodeInputAction } from "./context.js";
import type { ElementDefinition, KeyOrSwipeInput, ViewTypes } from "./definition.js";
import type { FeatureSlots } from "./feature.js";
import { heldKeysOf, isSameControl, type HeldKey } from "./held-keys.js";
import type { Intent, Props } from "./props.js";

export interface KeyBinding extends Binding<Intent> {
  /** Its entry in the game's `held`. */
  readonly hold?: HeldKey;
  /** Whether it is one of the game's `repeatKeys`. */
  readonly isRepeatKey?: boolean;
  /** Whether it now starts another game or lifts the cover, though until the last move it was a key to play with. */
  readonly wasGameKey?: boolean;
}

const entryForKey = <A>(table: Readonly<Record<string, A>> = {}, key: string): A | undefined =>
  Object.entries(table).find(([name]) => name.toLowerCase() === key)?.[1];

/** Whether any of these keys holds the same control as this one. */
export const isControlStillHeld = (pressed: readonly KeyBinding[], key: HeldKey): boolean =>
  pressed.some(({ hold }) => isSameControl(key, hold));

const isAmongRepeatKeys = ({ repeatKeys = [] }: ElementDefinition, key: string): boolean =>
  repeatKeys.some((each) => each.toLowerCase() === key);

/** Whether a key does more by staying down than by being tapped. */
export const isLastingKey = (props: Props, name: string): boolean => {
  const key = name.toLowerCase();
  return (
    entryForKey(heldKeysOf(props), key) !== undefined || isAmongRepeatKeys(props.definition, key)
  );
};

/** Whether a key's repeat or a pointer's movement plays. Neither is deliberate enough to end a pause, or to cost a redo. */
export const acceptsKeyRepeats = (session: Session): boolean => {
  if (!isInPlay(session) || !takesInput(session) || isSteered(session)) return false;
  const { clock, tree } = session.board;
  const needsNoStart = !session.declaration.game.clock || hasManualClock(session);
  return (
    clock.is === "running" ||
    (clock.is === "stopped" && needsNoStart && !canRedo(tree) && !isOver(tree))
  );
};

/** The action that plays one of the game's own inputs, if the player may play. */
export const actionForGameInput = (
  { session, context }: Props,
  input: KeyOrSwipeInput<GameTypes, ViewTypes> | null | undefined,
): Action | undefined => {
  const event = typeof input === "function" ? context && input(context) : input;
  return event && takesInput(session) ? decodeInputAction(session, event) : undefined;
};

const mainButtonForKey = (props: Props, slots: FeatureSlots, key: string): Button | undefined => {
  if (key === "escape") return slots.stop;
  const tree = treeOf(props.session);
  const canRun = props.session.declaration.game.clock && !(tree && isOver(tree));
  if (key === "p" && props.definition.typed) return undefined;
  return [" ", canRun ? "p" : "enter"].includes(key) ? startOrPauseButton(props, slots) : undefined;
};

/** What the game itself makes of a key, which is in lower case. */
export const gameKeyBinding = (props: Props, key: string): KeyBinding | undefined => {
  const { session, definition, context } = props;
  const hold = entryForKey(heldKeysOf(props), key);
  // A key that goes down while a game is loading is still held when the game comes.
  if (hold && !session.settings.readonly)
    return { hold, down: actionForGameInput(props, hold(true)) };
  const isRepeatKey = isAmongRepeatKeys(definition, key);
  const move = actionForGameInput(props, entryForKey(definition.keys, key));
  if (move)
    return context && definition.keysOn?.(context) === "keyup"
      ? { up: move }
      : { down: move, isRepeatKey };
  if (!context?.canPlay) return undefined;
  const localMsg = entryForKey(definition.local?.keys, key);
  if (localMsg !== undefined) return { down: () => context.send(localMsg), isRepeatKey };
  const { typed } = definition;
  if (!typed || !/^\S$/u.test(key) || entryForKey(definition.keys, key) === null) return undefined;
  const type = (): void => {
    const event = typed(key, context);
    if (event) context.play(event);
  };
  return { down: type, isRepeatKey };
};

/** Whether the player's hands are busy with a game that will not wait, so that a stray key is a slip. */
const isPlayingAgainstClock = (session: Session): boolean =>
  (isClockGoing(session) || clockOf(session).is === "rewinding") &&
  !hasManualClock(session) &&
  !isSteered(session);

const SCROLLING_KEYS = /^(arrow.+|page.+|home|end)$/;

/** What a key does, whether for the game or as a shortcut. `key` is in lower case. */
export const keyBindingFor = (
  props: Props,
  slots: FeatureSlots,
  key: string,
): KeyBinding | undefined => {
  const { session } = props;
  if (slots.dialog || session.settings.readonly) return undefined;
  const main = mainButtonForKey(props, slots, key);
  // Only a game that is running has a use for Space that comes before the main button's.
  const isMainFirst = main && (key === "escape" || !isClockGoing(session));
  const own = isMainFirst ? undefined : gameKeyBinding(props, key);
  if (own) return own;
  const isBusy = isPlayingAgainstClock(session);
  const button =
    main ??
    offeredButtons(props, slots).find((each) => each.key === key && (each.isForPlay || !isBusy));
  // A key that the game has, but gave nothing for, is the page's by the author's choice.
  if (!button)
    return isBusy && SCROLLING_KEYS.test(key) && !keysDeclaredByGame(props).includes(key)
      ? {}
      : undefined;
  const [down = button.intent, up] = button.hold ?? [];
  return {
    down,
    up,
    repeats: button.repeats,
    hold: entryForKey(heldKeysOf(props), key),
    // Space and Enter press any button in the view, so those are the game's keys without being declared.
    wasGameKey:
      (button === main && coveredSeat(session) !== undefined) ||
      (justPlayedMove(session)?.endsGame && keysDeclaredByGame(props).includes(key)),
  };
};
