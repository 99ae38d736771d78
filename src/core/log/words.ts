import type { Game, GameTypes } from "../game/game.js";

/** The fields of an event other than its type, on one line. A lone text needs no name. */
const detailsOf = (event: object): string => {
  const fields = Object.entries<unknown>({ ...event }).filter(([name]) => name !== "type");
  const lone = fields.length === 1 ? fields[0]?.[1] : undefined;
  return typeof lone === "string"
    ? lone
    : fields.map(([name, value]) => `${name} ${JSON.stringify(value)}`).join(", ");
};

/** An event for people: in the game's own words where it has some, and else as its fields. */
export const wordsFor = <G extends GameTypes>(game: Game<G>, event: G["event"]): string => {
  try {
    const words: unknown = game.describe?.(event);
    if (typeof words === "string" && words.trim() !== "") return words.trim();
  } catch {
    // These words are most needed where a game's code is at fault.
  }
  return `${event.type} ${detailsOf(event)}`.trim();
};
