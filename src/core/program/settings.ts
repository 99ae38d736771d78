import { isRight, right } from "fp-ts/Either";
import * as A from "../game/attributes.js";
import { alternatives, checked, decode, text } from "../game/codec.js";
import { refuse, type Result } from "../game/problem.js";
import { failed, type Failed } from "./step.js";

// The attributes that are not a game's options: a change to one of these deals nothing.

const SHARED_CONTROLS = ["new", "restart", "undo", "save", "files", "sound"];

const wordsOf = (controls: string): readonly string[] =>
  controls.toLowerCase().match(/[^\s,]+/g) ?? [];

/** `controls`, for a game that has these beside the shared ones. */
export const controlsAttribute = (own: readonly string[]): A.Attribute<string | undefined> => {
  const known = [...SHARED_CONTROLS, ...own, "all"];
  const allKnown = (controls: string): Result<string> => {
    const unknown = wordsOf(controls).filter((word) => !known.includes(word));
    const refusal = `controls must be a list of any of ${alternatives(known)}, but not ${alternatives(unknown)}.`;
    return unknown[0] ? refuse("invalid", refusal) : right(controls);
  };
  return A.listAttribute(checked(text, allKnown));
};

export const sharedSettings = {
  /** Fixes the first deal. A new game is dealt at random all the same. */
  seed: A.textAttribute,
  /** The player's name, shown in the title and written into recordings. */
  player: A.textAttribute,
  /** The URL of a file to open. */
  src: A.plainAttribute(text),
  /** Stops the player's input and the clock, and opens a recording at its start. Methods still work. */
  readonly: A.flagAttribute,
  /** What the player is offered: any of `new restart undo save files sound`, `hint autopilot race` in our two games, or `all`. By default, all but `files`; empty, none. */
  controls: controlsAttribute([]),
  /** Names this element's saves. By default, the tag, the page's path and the element's id. */
  storageKey: A.textAttribute,
  /** Keeps the game in the browser's storage, and resumes it on the next visit. */
  autosave: A.flagAttribute,
  /** Turns short sounds on. The attribute follows the menu's button. */
  sound: A.flagAttribute,
};

/** Only a game with a clock has these as attributes. */
export const clockSettings = {
  /** With `manual` the host dispatches the ticks, and there is no smoothing and no pause on blur. */
  clock: A.choiceAttribute("auto", "manual"),
};

export type Settings = A.Decoded<typeof sharedSettings & typeof clockSettings>;

/** Whether the host lets the player use a control, by button, key or drop; or "any" at all. */
export const offers = (settings: Settings, control: string): boolean => {
  if (settings.readonly) return false;
  if (settings.controls === undefined) return control !== "files";
  return wordsOf(settings.controls).some(
    (word) => [control, "all"].includes(word) || control === "any",
  );
};

export function defaultsOf<Codecs extends A.AttributeCodecs>(codecs: Codecs): A.Decoded<Codecs>;
export function defaultsOf(codecs: A.AttributeCodecs): A.Attributes {
  return Object.fromEntries(Object.entries(codecs).map(([name, { fallback }]) => [name, fallback]));
}

/** Takes each change by itself, so that one bad value leaves its own setting as it was, and no other. */
export const revise = <Codecs extends A.AttributeCodecs>(
  codecs: Codecs,
  settings: A.Decoded<Codecs>,
  before: A.Attributes = {},
  now: A.Attributes = {},
): readonly [A.Decoded<Codecs>, readonly Failed[]] =>
  Object.entries(codecs)
    .filter(([name]) => !Object.is(before[name], now[name]))
    .reduce<readonly [A.Decoded<Codecs>, readonly Failed[]]>(
      ([revised, failures], [name, codec]) => {
        const value = decode<unknown>(codec, name, now[name]);
        return isRight(value)
          ? [{ ...revised, [name]: value.right }, failures]
          : [revised, [...failures, failed(value.left)]];
      },
      [settings, []],
    );
