// The keys that a game holds, which may depend on its setup.

import { sameJson } from "../../core/game/equality.js";
import type { GameTypes } from "../../core/game/game.js";
import { shapeInputOf } from "./board-shape.js";
import type { HeldKeys } from "./definition.js";
import type { Props } from "./props.js";

export type HeldKey = HeldKeys<GameTypes>[string];

const NO_KEYS: HeldKeys<GameTypes> = {};

/** It gives the same table for as long as the setup and the options are the same. */
export const heldKeysOf = ({
  session,
  definition,
}: Pick<Props, "session" | "definition">): HeldKeys<GameTypes> => {
  const { held } = definition;
  return (
    (typeof held === "function" ? held(shapeInputOf({ session, definition })) : held) ?? NO_KEYS
  );
};

/** Whether two keys are one control. They are if they play the same event. */
export const isSameControl = (a: HeldKey, b?: HeldKey): boolean => sameJson(a(true), b?.(true));

/** The names of the held keys. Those that play the same event are together, as one control. */
export const heldKeysByControl = (held: HeldKeys<GameTypes>): readonly (readonly string[])[] => {
  const controls = new Map<string, readonly string[]>();
  for (const [name, eventFor] of Object.entries(held)) {
    const press = JSON.stringify(eventFor(true));
    controls.set(press, [...(controls.get(press) ?? []), name]);
  }
  return [...controls.values()];
};
