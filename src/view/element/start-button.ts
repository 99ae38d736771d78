import { html, type TemplateResult } from "lit";
import type { GameTypes } from "../../core/game/game.js";
import { isLive, isOver } from "../../core/log/playthrough.js";
import { isUnderWay, takesInput, type Msg } from "../../core/program/model.js";
import type { Wrapping } from "../../core/program/wrapping.js";
import { offered, type Action } from "./actions.js";
import type { Props } from "./definition.js";

/** The text of a game with a clock. */
export const clockMessages = {
  start: "Start",
  pause: "Pause",
  resume: "Resume",
  playAgain: "Play again",
  paused: "Paused",
};

export type ClockMessages = Readonly<typeof clockMessages>;

/** Whether a game that has begun waits for the player to resume. */
export const isPaused = <G extends GameTypes>({ shared }: Wrapping<G>): boolean => {
  const { playthrough } = shared;
  if (!playthrough?.cursor || !playthrough.timeline.game.clock || !takesInput(shared)) return false;
  return isLive(playthrough) && !isOver(playthrough) && !isUnderWay(shared);
};

/** After a game the button offers another, by whichever control the host has left on. */
const actionOf = <G extends GameTypes>(
  { shared }: Wrapping<G>,
  say: ClockMessages,
): Omit<Action<Msg<G>>, "control"> => {
  const { playthrough, settings } = shared;
  const msg = { type: "resumeOrPause" } as const;
  if (!playthrough || !isOver(playthrough)) {
    return {
      msg,
      label: isUnderWay(shared) ? say.pause : playthrough?.cursor ? say.resume : say.start,
    };
  }
  const [again] = offered<Msg<G>>(settings, [
    { control: "new", label: say.playAgain, msg: { type: "newGame" } },
    { control: "restart", label: say.playAgain, msg: { type: "restart" } },
  ]);
  return again ?? { msg, label: say.start, idle: true };
};

export const startButton = <G extends GameTypes>({
  model,
  say,
  act,
}: Props<Wrapping<G>, Msg<G>, ClockMessages>): TemplateResult => {
  const { label, msg, idle = false } = actionOf(model, say);
  return html`<button
    class="main"
    part="button start"
    aria-disabled=${idle}
    @click=${() => act(msg)}
  >
    ${label}
  </button>`;
};
