import { html, nothing, type TemplateResult } from "lit";
import { asyncScheduler } from "rxjs";
import { fitsClassicSave } from "../../core/colour-me/classic-save.js";
import { game } from "../../core/colour-me/game.js";
import {
  hintOf,
  isPlaying,
  sizeOf,
  type Model,
  type Msg,
  type Played,
} from "../../core/colour-me/model.js";
import { program } from "../../core/colour-me/program.js";
import { canPick, floodColour, snapshot } from "../../core/colour-me/rules.js";
import { subscriptions } from "../../effects/colour-me/subscriptions.js";
import { sharedActions, type Action } from "../actions.js";
import type { Screen } from "../screen.js";
import { takesInput } from "../sources.js";
import { advice, hintText, review } from "./advice.js";
import { board, outcomeOf } from "./board.js";
import { messages, type ColourMeMessages } from "./messages.js";
import { colourName, pick, symbol, type ColourMeScene } from "./scene.js";

/** In the order of the keyboard's top row. */
const COLOUR_KEYS = [..."1234567890"];

const KEYS = { new: "n", restart: "r", undo: "u", redo: "y", save: "s", load: "l" };

const colourButton = ({ model, say, act }: ColourMeScene, colour: number): TemplateResult => {
  const { line } = model.shared;
  const isOpen = line && takesInput(model) && canPick(line.state, colour);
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

const stats = ({ model, say }: ColourMeScene): TemplateResult => {
  const { line } = model.shared;
  const now = line && snapshot(line.state);
  return html`
    <dl class="stats" part="stats">
      <div>
        <dt>${say.turnsRemaining}</dt>
        <dd>${now?.turnsRemaining ?? "–"}</dd>
      </div>
      <div>
        <dt>${say.connected}</dt>
        <dd>${now ? html`${now.connected} <small>/ ${now.cells.length}</small>` : "–"}</dd>
      </div>
    </dl>
  `;
};

const render = (scene: ColourMeScene): TemplateResult => {
  const { palette, symbols } = scene.model.look;
  return html`
    <div class="game" data-palette=${palette ?? nothing} data-symbols=${symbols ?? nothing}>
      <div class="colours" part="colours" role="group" aria-label=${scene.say.colours}>
        ${COLOUR_KEYS.slice(0, sizeOf(scene.model).colours).map((_, colour) => colourButton(scene, colour))}
      </div>
      ${board(scene)}
      <div class="side">${stats(scene)}${advice(scene)}</div>
    </div>
  `;
};

const actions = (model: Model, say: ColourMeMessages): readonly Action<Msg>[] => {
  const { line } = model.shared;
  const idle = !line || !isPlaying(line.state);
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
      pressed: model.help === "show",
    },
    ...(fitsClassicSave(sizeOf(model)) ? classicSaves : []),
  ];
};

const announce = (model: Model, say: ColourMeMessages): readonly string[] => {
  const { line } = model.shared;
  if (!line) return ["", ""];
  const { connected, cells, turnsRemaining } = snapshot(line.state);
  const colour = colourName(model, say, floodColour(line.state));
  const move = line.cursor > 0 ? say.moved(colour, connected, cells.length, turnsRemaining) : "";
  const outcome = outcomeOf(say, line.state, line.timeline.setup.turns);
  return [[move, ...outcome].join(" "), hintText(model, say)];
};

export const screen: Screen<Played, Model, Msg, ColourMeMessages> = {
  game,
  program,
  messages,
  actions,
  render,
  footer: review,
  announce,
  playKey: (model, key) => {
    const colour = COLOUR_KEYS.indexOf(key);
    return colour >= 0 && colour < sizeOf(model).colours ? { msg: pick(colour) } : undefined;
  },
  subscriptions: ({ model$ }) => subscriptions(asyncScheduler)(model$),
};
