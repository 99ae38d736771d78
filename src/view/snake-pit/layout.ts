import { html, nothing, type TemplateResult } from "lit";
import { isLive, isOver } from "../../core/log/playthrough.js";
import { cellOf, DIRECTIONS, type Direction } from "../../core/snake-pit/field.js";
import { tickMsOf, TURN } from "../../core/snake-pit/game.js";
import { ghostState, jobOf, type Model, type Msg } from "../../core/snake-pit/model.js";
import { summary } from "../../core/snake-pit/rules.js";
import { actionButton, offered, sharedActions, type Action } from "../element/actions.js";
import type { Props } from "../element/definition.js";
import { takesSwipes } from "../element/input.js";
import { isPaused, startButton } from "../element/start-button.js";
import { stats } from "../element/stats.js";
import { view } from "./canvas.js";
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

const lead = ({ model, say }: SnakePitProps): TemplateResult | typeof nothing => {
  const ours = model.shared.playthrough?.state;
  // After a crash, what counts is how far the ghost got in the end.
  const theirs = ghostState(model, ours?.status === "lost" ? Infinity : undefined);
  if (!ours || !theirs) return nothing;
  const isBeaten = theirs.status === "won" && (ours.status !== "won" || theirs.ticks < ours.ticks);
  return html`<p class="lead" part="lead">
    ${isBeaten ? say.ghostWon : say.lead(ours.pit.apples.eaten - theirs.pit.apples.eaten)}
  </p>`;
};

/** The three lines of a finished game. */
const outcomeOf = (
  { shared: { playthrough } }: Model,
  say: SnakePitMessages,
): readonly string[] => {
  if (!playthrough || !isOver(playthrough)) return [];
  const { status, score } = summary(playthrough.state);
  return [say.gameOver, status === "won" ? say.won : say.lost, say.finalScore(score)];
};

const banner = ({ model, say }: SnakePitProps): TemplateResult | typeof nothing => {
  const { playthrough, settings } = model.shared;
  if (jobOf(model)) return html`<p class="banner working" part="banner">${say.planning}</p>`;
  const isReady =
    playthrough?.state.status === "ready" && isLive(playthrough) && !settings.readonly;
  const text = isReady ? say.ready : isPaused(model) && say.paused;
  if (!playthrough || !text) return nothing;
  // It keeps clear of the head, which is what a player looks for before going on.
  const { field, snake } = playthrough.state.pit;
  const isHeadLow = cellOf(field, snake.head)[0] > field.rows * 0.6;
  return html`<p class="banner ${isHeadLow ? "high" : ""}" part="banner">${text}</p>`;
};

const outcome = ({ model, say, act }: SnakePitProps): TemplateResult | typeof nothing => {
  const lines = outcomeOf(model, say);
  if (lines.length === 0) return nothing;
  const races: readonly Action<Msg>[] = [
    { control: "race", label: say.raceRun, msg: { type: "raceRun" } },
    { control: "race", label: say.raceAutopilot, msg: { type: "raceAutopilot" } },
  ];
  return html`
    <div class="end">
      <div class="outcome" part="outcome">${lines.map((text) => html`<p>${text}</p>`)}</div>
      <div class="races">
        ${offered(model.shared.settings, races).map((action) => actionButton(action, act))}
      </div>
    </div>
  `;
};

/** It steers as the finger lands, since a click comes only when it lifts. A key's click has no detail. */
const padButton = ({ say, act }: SnakePitProps, direction: Direction): TemplateResult => html`
  <button
    class=${direction}
    aria-label=${say[direction]}
    @pointerdown=${() => act({ type: "input", event: TURN[direction] })}
    @click=${({ detail }: MouseEvent) => detail === 0 && act({ type: "input", event: TURN[direction] })}
  >
    <svg viewBox="0 0 12 12" aria-hidden="true"><path d="M2 8l4-4 4 4" /></svg>
  </button>
`;

const controls = (props: SnakePitProps): TemplateResult => html`
  <div class="controls">
    ${startButton(props)}
    <div class="pad" part="pad">${DIRECTIONS.map((direction) => padButton(props, direction))}</div>
  </div>
`;

export const layout = (props: SnakePitProps, field: unknown): TemplateResult => html`
  <div class="top">${figures(props)}${lead(props)}</div>
  <div class="panel">
    <div
      class="board"
      part="board"
      role="application"
      aria-label=${props.say.board}
      tabindex="0"
      ?data-takes-swipes=${takesSwipes(props.model)}
    >
      ${field ?? view({})}
    </div>
    ${outcome(props)}${banner(props)}
  </div>
  ${props.model.shared.settings.readonly ? nothing : controls(props)}
`;

export const actions = (model: Model, say: SnakePitMessages): readonly Action<Msg>[] => [
  ...sharedActions(model.shared, say, { newGame: "n", restart: "r" }),
  {
    control: "autopilot",
    label: say.autopilot,
    msg: { type: "toggleAutopilot" },
    pressed: model.autopilot.isOn,
  },
];

/** Apples, pauses and the outcome; a tick changes none of it, so ticks are not spoken. */
export const announce = (model: Model, say: SnakePitMessages): readonly string[] => {
  const { playthrough } = model.shared;
  const score = playthrough ? summary(playthrough.state).score : 0;
  return [
    score > 0 ? say.ate(score) : "",
    isPaused(model) ? say.paused : outcomeOf(model, say).join(" "),
  ];
};
