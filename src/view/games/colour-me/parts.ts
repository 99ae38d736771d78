// What stands around the board: the figures, the colour buttons, the result and the downloads.

import {
  classicSaveOf,
  fitsClassicSave,
  mayBeMidGame,
} from "../../../core/games/colour-me/classic-save.js";
import {
  canPick,
  floodColour,
  init,
  type Event,
  type State,
} from "../../../core/games/colour-me/rules.js";
import { html, nothing, type MenuAction } from "../../kit.js";
import { hintText } from "./advice.js";
import { colourName, type Context } from "./context.js";
import { symbol } from "./symbols.js";

/** In the order of the keyboard's top row. */
const COLOUR_KEYS = [..."1234567890"];

export const keys = Object.fromEntries(
  COLOUR_KEYS.map((key, colour) => [
    key,
    ({ setup }: Context): Event | undefined =>
      colour < setup.colours ? { type: "pick", colour } : undefined,
  ]),
);

export const stats = ({ snapshot, messages }: Context): Record<string, unknown> => ({
  [messages.turnsRemaining]: snapshot.turnsRemaining,
  [messages.connected]: html`<span .textContent=${snapshot.connected}></span
    ><small .textContent=${` / ${snapshot.cells.length}`}></small>`,
});

const colourButton = (context: Context, colour: number): unknown => html`
  <button
    part="colour"
    class=${context.hint?.events[0]?.colour === colour ? "hinted" : ""}
    data-colour=${colour}
    title=${colourName(context, colour)}
    aria-keyshortcuts=${COLOUR_KEYS[colour] ?? nothing}
    aria-disabled=${!(context.canPlay && canPick(context.state, colour))}
    @click=${() => context.play({ type: "pick", colour })}
  >
    <svg viewBox=".1 .1 .8 .8" aria-hidden="true">${symbol(context.local, colour)}</svg>
    <kbd aria-hidden="true">${COLOUR_KEYS[colour]}</kbd>
  </button>
`;

export const panel = (context: Context): unknown => html`
  <div part="colours" role="group" aria-label=${context.messages.colours}>
    ${Array.from({ length: context.setup.colours }, (_, colour) => colourButton(context, colour))}
  </div>
`;

export const outcome = (
  { snapshot, setup, seed, cost, messages }: Context,
  verdict: string,
): string[] => {
  const { status, turnsRemaining, connected, cells } = snapshot;
  if (status === "lost") return [verdict, messages.lostDetail(cells.length - connected)];
  const isCountKnown = cost > 0 && (seed !== undefined || !mayBeMidGame(setup));
  return [verdict, isCountKnown ? messages.wonDetail(cost) : messages.wonToSpare(turnsRemaining)];
};

export const announce = (context: Context): readonly string[] => {
  const { connected, cells, turnsRemaining } = context.snapshot;
  const colour = colourName(context, floodColour(context.state));
  const move = context.messages.moved(colour, connected, cells.length, turnsRemaining);
  return [context.cursor > 0 ? move : "", hintText(context)];
};

/** Only a board of the classic size has a save for the Java game. */
export const actions = ({ state, setup, messages }: Context): readonly MenuAction[] => {
  if (!fitsClassicSave(setup)) return [];
  const download = (label: string, name: string, position: () => State): MenuAction => ({
    label,
    file: () => ({ name, text: classicSaveOf(position()) }),
  });
  return [
    download(messages.downloadPosition, "currentGameState.txt", () => state),
    download(messages.downloadBoard, "restartGame.txt", () => init(setup)),
  ];
};
