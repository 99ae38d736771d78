/** How well the computer plays, in a game that has it as the other side. */
export const OPPONENTS = ["easy", "normal", "hard"] as const;

export type Opponent = (typeof OPPONENTS)[number];
