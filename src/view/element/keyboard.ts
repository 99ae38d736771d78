// From the keys that go down and come up to what the player means by them.

import {
  distinctUntilChanged,
  filter,
  map,
  merge,
  scan,
  share,
  timer,
  type Observable,
} from "rxjs";
import { asShown, justPlayedMove, type Session } from "../../core/session/session.js";
import { coveredSeat } from "../../core/session/viewer.js";
import { bindingByKeyOrCode, messageForKeyEvent } from "../../effects/input/keyboard.js";
import {
  isFromGamepad,
  isFromScreenButton,
  keyIdOf,
  pressedKeys,
} from "../../effects/input/pressed-keys.js";
import type { PressedKeys } from "../../effects/input/pressed-keys.js";
import { whileWanted } from "../../effects/while-wanted.js";
import {
  keyBindingFor,
  gameKeyBinding,
  isControlStillHeld,
  acceptsKeyRepeats,
  type KeyBinding,
} from "./bindings.js";
import type { ConnectedElement, FeatureSlots } from "./feature.js";
import type { Intent, Props } from "./props.js";

/** The system repeats only the last key to go down, and no button, so the kit keeps its own time. */
const KEY_REPEAT_DELAY_MS = 220;
const KEY_REPEAT_INTERVAL_MS = 50;

/** Longer than the gap between the presses of a player who has yet to see that the game, or their turn, is over. */
const COOLDOWN_MS = 800;

type PressedKeyState = PressedKeys<KeyBinding>;

/** The keys that are down, after each key event on the element. */
export const keyStates = (
  { element, definition, props }: Pick<ConnectedElement, "element" | "definition" | "props">,
  slotsOf: (props: Props) => FeatureSlots,
): Observable<PressedKeyState> =>
  pressedKeys(element, (key, event) => {
    // A button on the screen is the game's own, so it never pauses or plays again.
    if (isFromScreenButton(event)) return gameKeyBinding(props(), key);
    // A gamepad's B and Start stand for shortcuts, and type nothing.
    const typed = isFromGamepad(event) ? undefined : definition.typed;
    const now = { ...props(), definition: { ...definition, typed } };
    return keyBindingFor(now, slotsOf(now), key);
  }).pipe(share());

/** A second key on a control that is already held adds nothing. */
const isControlAlreadyHeld = ({ down, stroke }: PressedKeyState): boolean => {
  if (!stroke?.binding.hold) return false;
  const others = [...down]
    .filter(([id]) => id !== keyIdOf(stroke.event))
    .map(([, binding]) => binding);
  return isControlStillHeld(others, stroke.binding.hold);
};

const hasJustCovered = (session: Session): boolean =>
  justPlayedMove(session) !== undefined && coveredSeat(asShown(session)) !== undefined;

/** A key that was for playing starts the next game, or lifts the cover, only once the player has stopped hammering it. */
const keyPressIntents = (
  keys$: Observable<PressedKeyState>,
  session$: Observable<Session>,
  page: ConnectedElement,
): Observable<Intent | undefined> => {
  const ending$ = session$.pipe(
    map((session) => justPlayedMove(session)?.endsGame === true || hasJustCovered(session)),
    distinctUntilChanged(),
    filter(Boolean),
    map(() => undefined),
  );
  const stroke$ = keys$.pipe(
    filter((keys) => !(isControlAlreadyHeld(keys) && acceptsKeyRepeats(page.session()))),
    map(({ stroke }) => stroke),
    filter((stroke) => stroke !== undefined),
  );
  return merge(ending$, stroke$).pipe(
    scan(
      ({ lastHurry }: { readonly lastHurry: number; readonly intent?: Intent }, stroke) => {
        const now = performance.now();
        const intent = stroke && messageForKeyEvent(stroke.event, stroke.binding);
        const isHurried = intent && stroke.binding.wasGameKey && now < lastHurry + COOLDOWN_MS;
        return !stroke || isHurried ? { lastHurry: now } : { lastHurry, intent };
      },
      { lastHurry: -Infinity },
    ),
    map(({ intent }) => intent),
  );
};

/** Of the repeat keys that are down only the newest repeats, so Left and Right do not fight. */
const keyRepeatIntents = (
  keys$: Observable<PressedKeyState>,
  page: ConnectedElement,
): Observable<Intent | undefined> =>
  keys$.pipe(
    scan((repeating: readonly KeyboardEvent[], { down, stroke }) => {
      const isFresh = stroke?.binding.isRepeatKey && !stroke.event.repeat;
      return (isFresh ? [...repeating, stroke.event] : repeating).filter((each) =>
        down.has(keyIdOf(each)),
      );
    }, []),
    whileWanted(
      (repeating) => repeating.at(-1),
      (event) => timer(KEY_REPEAT_DELAY_MS, KEY_REPEAT_INTERVAL_MS).pipe(map(() => event)),
    ),
    map((event) => bindingByKeyOrCode(event, (key) => gameKeyBinding(page.props(), key))?.down),
    // A function is the view's own business, and can end no pause.
    filter((intent) => typeof intent === "function" || acceptsKeyRepeats(page.session())),
  );

export const keyIntents = (
  keys$: Observable<PressedKeyState>,
  session$: Observable<Session>,
  page: ConnectedElement,
): Observable<Intent> =>
  merge(keyPressIntents(keys$, session$, page), keyRepeatIntents(keys$, page)).pipe(
    filter((intent) => intent !== undefined),
  );
