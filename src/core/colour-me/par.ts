import { right } from "fp-ts/Either";
import { numberAttribute } from "../game/attributes.js";
import { accepting, checked, decode, object, wholeNumber, type Codec } from "../game/codec.js";
import type { Game } from "../game/game.js";
import type { Result } from "../game/problem.js";
import { GAME, type Rules } from "../game/definition.js";
import { attributes as dealAttributes, withTurns, type Options } from "./deal.js";
import { colourMe, game, type ColourMe } from "./game.js";
import { turnCount } from "./setup.js";

// On the element, `turns` may be counted from par, which takes the solver to deal.

export type ParTurns = "par" | `par+${number}`;

/** A "+" in a URL's query arrives as a space, so either joins par to its number. */
const PAR = /^\s*par(?:[\s+]+(\d{1,3}))?\s*$/i;

const turnsOrPar = accepting(
  `${turnCount.name}, "par" or "par+N"`,
  (value): value is number | ParTurns =>
    typeof value === "string" ? PAR.test(value) : turnCount.is(value),
);

export const attributes = {
  ...dealAttributes,
  /** The turns allowed: by default 25, scaled to the board. With par, the board can always be won. */
  turns: numberAttribute(turnsOrPar),
};

export interface ColourMeAtPar extends ColourMe {
  /** With `overPar`, a deal has par and that many more in place of `turns`. */
  readonly options: Options & { readonly overPar?: number };
}

/** `overPar` is how a stored origin has it. */
const options: Codec<ColourMeAtPar["options"]> = checked(
  object(attributes, { overPar: wholeNumber(0) }),
  ({ turns, overPar, ...size }): Result<ColourMeAtPar["options"]> =>
    right(
      typeof turns === "string"
        ? { ...withTurns(size), overPar: Number(PAR.exec(turns)?.[1] ?? 0) }
        : { ...withTurns(size, turns), overPar },
    ),
);

export const gameAtPar: Game<ColourMeAtPar> = {
  ...game,
  attributes,
  decodeOptions: (value) => decode(options, "", value),
};

export const colourMeAtPar: Rules<ColourMeAtPar> = { ...colourMe, [GAME]: gameAtPar };
