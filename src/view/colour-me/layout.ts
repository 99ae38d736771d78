import { html, nothing, type TemplateResult } from "lit";
import { fitsClassicSave } from "../../core/colour-me/classic-save.js";
import type { ColourMe } from "../../core/colour-me/game.js";
import { hintOf, sizeOf, type Model, type Msg } from "../../core/colour-me/model.js";
import { canPick, floodColour, snapshot } from "../../core/colour-me/rules.js";
import { isOver } from "../../core/log/playthrough.js";
import { takesInput } from "../../core/program/model.js";
import { sharedActions, type Action } from "../element/actions.js";
import type { Input } from "../element/definition.js";
import { stats } from "../element/stats.js";
import { advice, hintText } from "./advice.js";
import { board, outcomeOf } from "./board.js";
import type { ColourMeMessages } from "./messages.js";
import { colourName, pick, symbol, type ColourMeProps } from "./props.js";

/** In the order of the keyboard's top row. */
const COLOUR_KEYS = [..."1234567890"];

export const keys: Record<string, Input<ColourMe, ColourMeMessages>> = Object.fromEntries(
  COLOUR_KEYS.map((key, colour) => [
    key,
    ({ setup }) => (colour < setup.colours ? { type: "pick", colour } : undefined),
  ]),
);

const KEYS = { newGame: "n", restart: "r", undo: "u", redo: "y", save: "s", load: "l" };

const colourButton = ({ model, say, act }: ColourMeProps, colour: number): TemplateResult => {
  const { playthrough } = model.shared;
  const isOpen = playthrough && takesInput(model.shared) && canPick(playthrough.state, colour);
  return html`
    <button
      part="colour"
      class=${hintOf(model)?.moves[0] === colour ? "hinted" : ""}
      data-colour=${colour}
      title=${colourName(model, say, colour)}
      aria-keyshortcuts=${COLOUR_KEYS[colour] ?? nothing}
      aria-disabled=${!isOpen}
      @click=${() => act(pick(colour))}
    >
      ${symbol(colour)}<kbd aria-hidden="true">${COLOUR_KEYS[colour]}</kbd>
    </button>
  `;
};

const figures = ({ model, say }: ColourMeProps): TemplateResult => {
  const { playthrough } = model.shared;
  const now = playthrough && snapshot(playthrough.state);
  return stats([
    [say.turnsRemaining, now?.turnsRemaining],
    [say.connected, now && html`${now.connected} <small>/ ${now.cells.length}</small>`],
  ]);
};

export const layout = (props: ColourMeProps, view: unknown): TemplateResult => {
  const { palette, symbols } = props.model.settings;
  return html`
    <div class="game" data-palette=${palette} data-symbols=${symbols}>
      <div class="colours" part="colours" role="group" aria-label=${props.say.colours}>
        ${COLOUR_KEYS.slice(0, sizeOf(props.model).colours).map((_, colour) => colourButton(props, colour))}
      </div>
      ${board(props, view)}
      <div class="side">${figures(props)}${advice(props)}</div>
    </div>
  `;
};

export const actions = (model: Model, say: ColourMeMessages): readonly Action<Msg>[] => {
  const { playthrough } = model.shared;
  const idle = !playthrough || isOver(playthrough);
  const classicSaves: readonly Action<Msg>[] = [
    { control: "files", label: say.downloadPosition, msg: { type: "downloadPosition" } },
    { control: "files", label: say.downloadBoard, msg: { type: "downloadBoard" } },
  ];
  return [
    ...sharedActions(model.shared, say, KEYS),
    { control: "hint", label: say.hint, key: "h", msg: { type: "hint" }, idle },
    {
      control: "hint",
      label: say.showMe,
      msg: { type: "show" },
      idle,
      pressed: model.advice.help === "show",
    },
    ...(fitsClassicSave(sizeOf(model)) ? classicSaves : []),
  ];
};

export const announce = (model: Model, say: ColourMeMessages): readonly string[] => {
  const { playthrough } = model.shared;
  if (!playthrough) return ["", ""];
  const { connected, cells, turnsRemaining } = snapshot(playthrough.state);
  const colour = colourName(model, say, floodColour(playthrough.state));
  const move =
    playthrough.cursor > 0 ? say.moved(colour, connected, cells.length, turnsRemaining) : "";
  const outcome = outcomeOf(say, playthrough);
  return [[move, ...outcome].join(" "), hintText(model, say)];
};
