import { html, nothing, type TemplateResult } from "lit";
import { isOver } from "../../core/game.js";
import { isLive } from "../../core/program/line.js";
import { cellOf, DIRECTIONS, type Direction } from "../../core/snake-pit/field.js";
import { tickMsOf } from "../../core/snake-pit/game.js";
import { ghostState, isUnderWay, jobOf, type Model, type Msg } from "../../core/snake-pit/model.js";
import { summary } from "../../core/snake-pit/rules.js";
import { actionButton, offered, type Action } from "../actions.js";
import type { Scene } from "../screen.js";
import { INKS } from "./canvas.js";
import type { SnakePitMessages } from "./messages.js";
import { aspectOf } from "./paint.js";

type SnakePitScene = Scene<Model, Msg, SnakePitMessages>;

const clockFace = (ms: number): string => {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
};

const stats = ({ model, say }: SnakePitScene): TemplateResult => {
  const { line } = model.shared;
  const stat = (label: string, value: number | string = "–"): TemplateResult =>
    html`<div>
      <dt>${label}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`
    <dl class="stats" part="stats">
      ${stat(say.score, line && summary(line.state).score)}
      ${stat(say.time, line && clockFace(line.state.ticks * tickMsOf(line.timeline.setup)))}
      ${stat(say.applesLeft, line?.timeline.setup.respawn === undefined ? line?.state.pit.apples.left : "∞")}
    </dl>
  `;
};

const lead = ({ model, say }: SnakePitScene): TemplateResult | typeof nothing => {
  const ours = model.shared.line?.state;
  // After a crash, what counts is how far the ghost got in the end.
  const theirs = ghostState(model, ours?.status === "lost" ? Infinity : undefined);
  if (!ours || !theirs) return nothing;
  const isBeaten = theirs.status === "won" && (ours.status !== "won" || theirs.ticks < ours.ticks);
  return html`<p class="lead" part="lead">
    ${isBeaten ? say.ghostWon : say.lead(ours.pit.apples.eaten - theirs.pit.apples.eaten)}
  </p>`;
};

/** The three lines of a finished game. */
export const outcomeOf = (
  { shared: { line } }: Model,
  say: SnakePitMessages,
): readonly string[] => {
  const now = line && summary(line.state);
  return now && isOver(now.status)
    ? [say.gameOver, now.status === "won" ? say.won : say.lost, say.finalScore(now.score)]
    : [];
};

/** Whether the game waits for the player to resume, after a pause or with its clock held. */
export const isWaiting = (model: Model): boolean => {
  const { line, settings, pending } = model.shared;
  if (!line || pending || settings.readonly || !isLive(line)) return false;
  return line.state.status === "paused" || (line.state.status === "playing" && !isUnderWay(model));
};

const banner = ({ model, say }: SnakePitScene): TemplateResult | typeof nothing => {
  const { line, settings } = model.shared;
  const job = jobOf(model);
  if (job && job.type !== "level")
    return html`<p class="banner working" part="banner">${say.planning}</p>`;
  const isReady = line?.state.status === "ready" && isLive(line) && !settings.readonly;
  const text = isReady ? say.ready : isWaiting(model) && say.paused;
  if (!line || !text) return nothing;
  // It keeps clear of the head, which is what a player looks for before going on.
  const { field, snake } = line.state.pit;
  const isHeadLow = cellOf(field, snake.head)[0] > field.rows * 0.6;
  return html`<p class="banner ${isHeadLow ? "high" : ""}" part="banner">${text}</p>`;
};

const outcome = ({ model, say, act }: SnakePitScene): TemplateResult | typeof nothing => {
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
const padButton = ({ say, act }: SnakePitScene, direction: Direction): TemplateResult => html`
  <button
    class=${direction}
    aria-label=${say[direction]}
    @pointerdown=${() => act({ type: "steer", direction })}
    @click=${({ detail }: MouseEvent) => detail === 0 && act({ type: "steer", direction })}
  >
    <svg viewBox="0 0 12 12" aria-hidden="true"><path d="M2 8l4-4 4 4" /></svg>
  </button>
`;

/** After a game the button offers another, by whichever control the host has left on. */
const mainAction = (
  model: Model,
  say: SnakePitMessages,
): Pick<Action<Msg>, "label" | "msg" | "idle"> => {
  const status = model.shared.line?.state.status ?? "ready";
  const msg = { type: "startOrPause" } as const;
  if (!isOver(status)) {
    return {
      msg,
      label: status === "ready" ? say.start : isUnderWay(model) ? say.pause : say.resume,
    };
  }
  const [again] = offered<Msg>(model.shared.settings, [
    { control: "new", label: say.playAgain, msg: { type: "newGame" } },
    { control: "restart", label: say.playAgain, msg: { type: "restart" } },
  ]);
  return again ?? { msg, label: say.start, idle: true };
};

const controls = (scene: SnakePitScene): TemplateResult => {
  const { label, msg, idle = false } = mainAction(scene.model, scene.say);
  return html`
    <button class="main" part="button start" aria-disabled=${idle} @click=${() => scene.act(msg)}>
      ${label}
    </button>
    <div class="pad" part="pad">${DIRECTIONS.map((direction) => padButton(scene, direction))}</div>
  `;
};

export const render = (scene: SnakePitScene): TemplateResult => {
  const { model, say } = scene;
  const { line, settings } = model.shared;
  const aspect = line ? aspectOf(line.timeline.setup) : 1;
  return html`
    <div class="top">${stats(scene)}${lead(scene)}</div>
    <div class="panel">
      <div
        class="board ${isUnderWay(model) ? "under-way" : ""}"
        part="board"
        role="application"
        aria-label=${say.board}
        tabindex="0"
      >
        <canvas .style=${`aspect-ratio: ${aspect}; width: ${Math.min(aspect, 1) * 100}%`}></canvas>
        ${INKS.map((ink) => html`<i data-ink=${ink}></i>`)}
      </div>
      ${outcome(scene)}${banner(scene)}
    </div>
    ${settings.readonly ? nothing : html`<div class="controls">${controls(scene)}</div>`}
  `;
};
