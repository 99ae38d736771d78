// All that the player can do besides playing. A button and its key come from one entry here.

import { offersControl } from "../../core/element/settings.js";
import { isOver } from "../../core/log/tree.js";
import { clockCommandAction, type Action } from "../../core/session/actions.js";
import { isClockGoing } from "../../core/session/clock.js";
import { canRedo, canUndo } from "../../core/session/navigation.js";
import { treeOf } from "../../core/session/session.js";
import { seatToUncover } from "../../core/session/viewer.js";
import { download } from "../../effects/download.js";
import type { FeatureSlots } from "./feature.js";
import { heldKeysOf } from "./held-keys.js";
import type { Intent, Props } from "./props.js";

export interface Button {
  /** The word in `controls` that offers it. */
  readonly control?: string;
  readonly label: string;
  readonly intent: Intent;
  /** By default it is in the menu. */
  readonly place?: "main" | "beside" | "downloads";
  readonly key?: string;
  /** Where holding the key means more than pressing it: the intents for down and up. */
  readonly hold?: readonly [Intent, Intent];
  /** Whether it works again and again while it or its key is held. */
  readonly repeats?: boolean;
  /** Whether its key works while the clock runs. Any other is then taken for a slip of the hand. */
  readonly isForPlay?: boolean;
  /** An idle button is dimmed but can be pressed, and then says why nothing happened. */
  readonly idle?: boolean;
  readonly pressed?: boolean;
}

/** A button that does not apply just now is left as a gap. */
export type OptionalButtons = readonly (Button | false | undefined)[];

export const NEW_GAME_ACTION: Action = { type: "load", request: { deal: "random" } };

const coreButtons = ({ session, say }: Props): OptionalButtons => {
  const tree = treeOf(session);
  const { clock } = session.declaration.game;
  return [
    { control: "new", label: say.newGame, key: "n", intent: NEW_GAME_ACTION },
    { control: "restart", label: say.restart, key: "r", intent: { type: "restart" } },
    clock && {
      control: "undo",
      label: say.rewind,
      key: "b",
      intent: clockCommandAction("rewind"),
      hold: [clockCommandAction("holdRewind"), clockCommandAction("releaseRewind")],
      isForPlay: true,
      place: "beside",
      idle: !tree?.cursor,
    },
    {
      control: "undo",
      label: say.undo,
      key: "u",
      intent: { type: "undo" },
      place: clock ? undefined : "beside",
      repeats: true,
      idle: !tree || !canUndo(session, tree),
    },
    {
      control: "undo",
      label: say.redo,
      key: "y",
      intent: { type: "redo" },
      repeats: true,
      idle: !tree || !canRedo(tree),
    },
  ];
};

const buttonsDeclaredByGame = ({ definition, context }: Props): OptionalButtons =>
  ((context && definition.actions?.(context)) ?? []).map((action) => {
    if ("run" in action)
      return {
        ...action,
        control: "any",
        key: action.key?.toLowerCase(),
        isForPlay: true,
        intent: action.run,
      };
    const intent = (): void => {
      const { name, text } = action.file();
      download(name, text);
    };
    return { control: "files", label: action.label, place: "downloads", intent };
  });

/** The keys that a game uses, in lower case. One that is named by its place counts as that letter. */
export const keysDeclaredByGame = (props: Props): readonly string[] => {
  const { keys, local } = props.definition;
  return Object.keys({ ...keys, ...heldKeysOf(props), ...local?.keys }).map((key) =>
    key.toLowerCase().replace(/^key/, ""),
  );
};

/** The toolbar and the menu, as far as the host offers them. A game's own keys come before their shortcuts. */
export const offeredButtons = (props: Props, slots: FeatureSlots): readonly Button[] => {
  const { session, definition } = props;
  const taken = keysDeclaredByGame(props);
  const isTaken = (key = ""): boolean =>
    taken.includes(key) || (key.length === 1 && definition.typed !== undefined);
  const { firstButtons = [], buttons = [] } = slots;
  return [
    ...firstButtons,
    ...coreButtons(props),
    ...buttons,
    ...buttonsDeclaredByGame(props),
  ].flatMap((button) => {
    if (!button || !offersControl(session.settings, button.control ?? "")) return [];
    return isTaken(button.key) ? { ...button, key: undefined } : button;
  });
};

/** What Space does: lift the cover, start or pause a clock, and after the end, play again by any control that is on. */
export const startOrPauseButton = (
  { session, say }: Props,
  { main }: FeatureSlots,
): Button | undefined => {
  if (main !== undefined) return main || undefined;
  const tree = treeOf(session);
  const { settings } = session;
  // It is not on the cover, where the second tap of a double tap on a card would press it.
  const seat = seatToUncover(session);
  if (seat !== undefined)
    return { label: say.uncover(say.seatName(seat)), intent: { type: "uncover" } };
  if (tree && isOver(tree)) {
    if (offersControl(settings, "new")) return { label: say.playAgain, intent: NEW_GAME_ACTION };
    return offersControl(settings, "restart")
      ? { label: say.playAgain, intent: { type: "restart" } }
      : undefined;
  }
  if (!session.declaration.game.clock || settings.readonly) return undefined;
  const label = isClockGoing(session) ? say.pause : tree?.cursor ? say.resume : say.start;
  return { label, intent: clockCommandAction("toggle") };
};
