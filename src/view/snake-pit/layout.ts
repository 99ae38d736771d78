import { html, nothing, type TemplateResult } from "lit";
import { isLive, isOver } from "../../core/log/playthrough.js";
import { DIRECTIONS, type Direction } from "../../core/snake-pit/field.js";
import { tickMsOf, TURN } from "../../core/snake-pit/game.js";
import { ghostState, jobOf, parOf, type Model, type Msg } from "../../core/snake-pit/model.js";
import { standing } from "../../core/snake-pit/race.js";
import { summary } from "../../core/snake-pit/rules.js";
import { endlessStarsFor, starsFor } from "../../core/snake-pit/stars.js";
import { sharedActions, type Actions } from "../element/actions.js";
import type { Props } from "../element/definition.js";
import { takesSwipes } from "../element/input.js";
import { pauseText, result, startSlot, stats, type Result } from "../element/parts.js";
import { shapeOf, view } from "./field.js";
import type { SnakePitMessages } from "./messages.js";

type SnakePitProps = Props<Model, Msg, SnakePitMessages>;

const clockFace = (ms: number): string => {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
};

const figures = ({ model, say }: SnakePitProps): TemplateResult => {
  const { state, timeline } = model.shared.playthrough ?? {};
  return stats([
    [say.score, state && summary(state).score],
    [say.time, state && timeline && clockFace(state.ticks * tickMsOf(timeline.setup))],
    [say.applesLeft, timeline?.setup.respawn === undefined ? state?.pit.apples.left : "∞"],
  ]);
};

const lead = ({ model, say }: SnakePitProps): unknown => {
  const ours = model.shared.playthrough?.state;
  // After a crash, what counts is how far the ghost got in the end.
  const theirs = ghostState(model, ours?.status === "lost" ? Infinity : undefined);
  if (!ours || !theirs) return nothing;
  const isBeaten = theirs.status === "won" && standing(ours, theirs) < 0;
  const text = isBeaten ? say.ghostWon : say.lead(ours.pit.apples.eaten - theirs.pit.apples.eaten);
  return html`<p part="lead" .textContent=${text}></p>`;
};

/** In a race, the middle line is its verdict. */
const resultOf = (model: Model, say: SnakePitMessages): Result | undefined => {
  const { playthrough } = model.shared;
  if (!playthrough || !isOver(playthrough)) return undefined;
  const {
    state,
    timeline: { setup },
  } = playthrough;
  const { status, score, ticks, applesEaten } = summary(state);
  const [theirs, par, hasWon] = [ghostState(model, Infinity), parOf(model), status === "won"];
  const order = theirs ? standing(state, theirs) : hasWon ? 1 : -1;
  const verdicts = theirs ? [say.raceLost, say.raceTied, say.raceWon] : [say.lost, "", say.won];
  return {
    lines: [say.gameOver, verdicts[order + 1] ?? "", say.finalScore(score)],
    isWin: order > 0,
    stars:
      setup.respawn === undefined
        ? par && starsFor(hasWon, ticks, par)
        : endlessStarsFor(applesEaten),
    note: par ? say.par(clockFace(par * tickMsOf(setup))) : undefined,
  };
};

const banner = ({ model, say }: SnakePitProps): unknown => {
  const { playthrough, settings } = model.shared;
  const isReady =
    playthrough?.state.status === "ready" && isLive(playthrough) && !settings.readonly;
  const isWorking = ["plan", "ghost"].includes(jobOf(model)?.type ?? "");
  const text = isWorking ? say.planning : isReady ? say.ready : pauseText(model.shared, say);
  const kind = isWorking ? "working" : model.shared.interlude?.is === "counting" ? "count" : "";
  return text && html`<p class=${kind} part="banner" .textContent=${text}></p>`;
};

/** It steers as the finger lands, since a click comes only when it lifts. A key's click has no detail. */
const padButton = (
  { say, act }: SnakePitProps,
  direction: Direction,
  index: number,
): TemplateResult => {
  const steer = (): void => act({ type: "input", event: TURN[direction] });
  return html`
    <button
      .style=${`grid-area:${direction};--turns:${index}`}
      aria-label=${say[direction]}
      @pointerdown=${steer}
      @click=${({ detail }: MouseEvent) => detail || steer()}
    >
      <svg viewBox="0 0 12 12" aria-hidden="true"><path d="M2 8l4-4 4 4" /></svg>
    </button>
  `;
};

export const layout = (props: SnakePitProps): TemplateResult => {
  const { model, say } = props;
  const { shared } = model;
  const end = resultOf(model, say);
  const pad = html`<div part="pad">
    ${DIRECTIONS.map((direction, index) => padButton(props, direction, index))}
  </div>`;
  return html`
    <div class="top">
      ${figures(props)}
      <div>${banner(props)}${lead(props)}</div>
    </div>
    <div
      part="board"
      role="application"
      aria-label=${say.board}
      tabindex="0"
      .style=${shapeOf(shared.playthrough?.timeline.setup ?? shared.options)}
      ?data-takes-swipes=${takesSwipes(model)}
    >
      ${view({ state: shared.playthrough?.state, eater: model.eater })}${startSlot(shared)}
    </div>
    <div class="controls">
      ${end ? result(shared, say, end) : shared.settings.readonly ? nothing : pad}
    </div>
  `;
};

export const actions = ({ shared, autopilot }: Model, say: SnakePitMessages): Actions<Msg> => {
  const hasEnded = shared.playthrough && isOver(shared.playthrough);
  return [
    hasEnded && { control: "race", label: say.raceRun, msg: { type: "raceRun" } },
    hasEnded && { control: "race", label: say.raceAutopilot, msg: { type: "raceAutopilot" } },
    ...sharedActions(shared, say, { newGame: "n", restart: "r", rewind: "b" }),
    {
      control: "autopilot",
      label: say.autopilot,
      msg: { type: "toggleAutopilot" },
      pressed: autopilot.isOn,
    },
  ];
};

/** Apples, pauses and the outcome; a tick changes none of it, so ticks are not spoken. */
export const announce = (model: Model, say: SnakePitMessages): readonly string[] => {
  const { playthrough } = model.shared;
  const score = playthrough ? summary(playthrough.state).score : 0;
  return [
    score > 0 ? say.ate(score) : "",
    resultOf(model, say)?.lines.join(" ") ?? pauseText(model.shared, say),
  ];
};
