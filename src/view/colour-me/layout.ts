import { html, nothing, type TemplateResult } from "lit";
import { fitsClassicSave, mayBeMidGame } from "../../core/colour-me/classic-save.js";
import type { ColourMe } from "../../core/colour-me/game.js";
import { chosenMove, hintOf, parOf, sizeOf } from "../../core/colour-me/model.js";
import type { Model, Msg } from "../../core/colour-me/model.js";
import { canPick, floodColour, snapshot } from "../../core/colour-me/rules.js";
import { starsFor } from "../../core/colour-me/stars.js";
import { isOver } from "../../core/log/playthrough.js";
import { takesInput } from "../../core/program/model.js";
import { notify } from "../../core/program/notice.js";
import { sharedActions, type Actions } from "../element/actions.js";
import type { Input } from "../element/definition.js";
import { result, startSlot, stats, type Result } from "../element/parts.js";
import { advice, hintText } from "./advice.js";
import { board } from "./board.js";
import type { ColourMeMessages } from "./messages.js";
import { colourName, pick, symbol, type ColourMeProps } from "./props.js";
import { review } from "./review.js";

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
      ${symbol(model, colour)}<kbd aria-hidden="true">${COLOUR_KEYS[colour]}</kbd>
    </button>
  `;
};

const figures = ({ model, say }: ColourMeProps): TemplateResult => {
  const { playthrough } = model.shared;
  const now = playthrough && snapshot(playthrough.state);
  return stats([
    [say.turnsRemaining, now?.turnsRemaining],
    [say.connected, now?.connected, now && ` / ${now.cells.length}`],
  ]);
};

const resultOf = (model: Model, say: ColourMeMessages): Result | undefined => {
  const { playthrough } = model.shared;
  if (!playthrough || !isOver(playthrough)) return undefined;
  const {
    state,
    timeline: { setup },
    seed,
  } = playthrough;
  const { status, turnsRemaining, connected, cells } = snapshot(state);
  if (status === "lost")
    return { lines: [say.lost, say.lostDetail(cells.length - connected)], isWin: false };
  const turnsUsed = setup.turns - turnsRemaining;
  const isCountKnown = turnsUsed > 0 && (seed !== undefined || !mayBeMidGame(setup));
  const par = parOf(model);
  return {
    lines: [say.won, isCountKnown ? say.wonDetail(turnsUsed) : say.wonToSpare(turnsRemaining)],
    isWin: true,
    stars: par && starsFor(true, turnsUsed, par.moves.length),
  };
};

export const layout = (props: ColourMeProps, view: unknown): TemplateResult => {
  const { model, say } = props;
  const { palette, symbols } = model.settings;
  const end = resultOf(model, say);
  const colours = html`
    <div part="colours" role="group" aria-label=${say.colours}>
      ${COLOUR_KEYS.slice(0, sizeOf(model).colours).map((_, colour) => colourButton(props, colour))}
    </div>
  `;
  return html`
    <div class="artwork" data-palette=${palette} data-symbols=${symbols} aria-hidden="true">
      ${COLOUR_KEYS.map((_, colour) => html`<i data-colour=${colour}></i>`)}
    </div>
    <div class="top">${figures(props)}${advice(props)}</div>
    ${board(props, view)}
    <div>${startSlot(model.shared)}${end ? result(model.shared, say, end) : colours}</div>
    ${review(props)}
  `;
};

export const actions = (model: Model, say: ColourMeMessages): Actions<Msg> => {
  const { playthrough } = model.shared;
  const idle = !playthrough || isOver(playthrough);
  const isReviewing = chosenMove(model) !== undefined;
  const isClassic = fitsClassicSave(sizeOf(model));
  const warns = say.beforeHint && !idle && model.shared.notice?.key !== "beforeHint";
  const ask = (type: "hint" | "show"): Msg => (warns ? notify("beforeHint") : { type });
  const download = { control: "files", place: "downloads" } as const;
  return [
    isReviewing && { control: "hint", label: say.tryFromHere, msg: { type: "go" }, place: "main" },
    ...sharedActions(model.shared, say, KEYS),
    {
      control: "hint",
      label: say.hint,
      key: "h",
      msg: ask("hint"),
      idle,
      place: isReviewing || (playthrough && idle) ? undefined : "main",
    },
    {
      control: "hint",
      label: say.showMe,
      msg: ask("show"),
      idle,
      pressed: model.advice.help === "show",
    },
    isClassic && { ...download, label: say.downloadPosition, msg: { type: "downloadPosition" } },
    isClassic && { ...download, label: say.downloadBoard, msg: { type: "downloadBoard" } },
  ];
};

export const announce = (model: Model, say: ColourMeMessages): readonly string[] => {
  const { playthrough } = model.shared;
  if (!playthrough) return ["", ""];
  const { connected, cells, turnsRemaining } = snapshot(playthrough.state);
  const colour = colourName(model, say, floodColour(playthrough.state));
  const move =
    playthrough.cursor > 0 ? say.moved(colour, connected, cells.length, turnsRemaining) : "";
  const outcome = resultOf(model, say)?.lines ?? [];
  return [[move, ...outcome].join(" "), hintText(model, say)];
};
