// A preset is either a hand-made level, or options from which a board is dealt at random.
export const presets = {
  plus: { setup: { size: 3, lit: [1, 3, 4, 5, 7] } },
  corners: { setup: { size: 3, lit: [0, 2, 6, 8] } },
  frame: { setup: { size: 4, lit: [0, 1, 2, 3, 4, 7, 8, 11, 12, 13, 14, 15] } },
  small: { size: 3, presses: 4 },
  large: { size: 4, presses: 5 },
};
