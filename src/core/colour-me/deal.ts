import { right } from "fp-ts/Either";
import { numberAttribute } from "../game/attributes.js";
import { checked, object, type Codec } from "../game/codec.js";
import type { Dice } from "../game/random.js";
import { colourCount, side, turnCount, type Setup, type Size } from "./setup.js";

export const CLASSIC: Size = { rows: 14, cols: 14, colours: 6 };

export const attributes = {
  rows: numberAttribute(side, CLASSIC.rows),
  cols: numberAttribute(side, CLASSIC.cols),
  colours: numberAttribute(colourCount, CLASSIC.colours),
  turns: numberAttribute(turnCount),
};

export type Options = Omit<Setup, "cells">;

/** The classic game's 25 turns, scaled by the board's sides and its colours. */
const defaultTurns = ({ rows, cols, colours }: Size): number =>
  Math.max(colours, Math.floor((25 * (rows + cols) * colours) / 168));

export const withTurns = ({ rows, cols, colours }: Size, turns?: number): Options => ({
  rows,
  cols,
  colours,
  turns: turns ?? defaultTurns({ rows, cols, colours }),
});

export const options: Codec<Options> = checked(object(attributes), (chosen) =>
  right(withTurns(chosen, chosen.turns)),
);

export const deal = (random: Dice, { rows, cols, colours, turns }: Options): Setup => {
  for (;;) {
    const cells = Array.from({ length: rows * cols }, () => random.below(colours));
    if (cells.some((colour) => colour !== cells[0])) {
      return { rows, cols, colours, turns, cells: cells.join("") };
    }
  }
};
