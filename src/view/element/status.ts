// What is said above the board: the clock's banner, the solver's advice or whose turn it is, and the lead in a race.

import { html, nothing } from "lit";
import type { GameTypes } from "../../core/game/game.js";
import { isLive, isOver } from "../../core/log/playthrough.js";
import { parOf } from "../../core/search/solving.js";
import { isUnderWay } from "../../core/session/clock.js";
import { solverRunOf } from "../../core/session/findings.js";
import { clockOf, isInPlay, playthroughOf, takesInput } from "../../core/session/model.js";
import { isPlanning } from "../../core/session/pilot.js";
import { offers } from "../../core/session/settings.js";
import { line } from "./parts.js";
import type { Props } from "./props.js";

/** What a game with a clock is doing while it does not tick, once it has begun. */
export const pauseText = <G extends GameTypes>({ model, say }: Props<G>): string => {
  if (!model.declared.game.clock || !isInPlay(model) || !takesInput(model)) return "";
  const { playthrough, clock } = model.board;
  if (playthrough.cursor === 0) return "";
  if (clock.is === "rewinding") return say.rewinding;
  if (clock.is === "countingIn") return String(clock.left);
  return isLive(playthrough) && !isOver(playthrough) && !isUnderWay(model) ? say.paused : "";
};

export const banner = <G extends GameTypes>(props: Props<G>): unknown => {
  const { model, say } = props;
  const isWorking = isPlanning(model);
  const isUnstarted =
    isInPlay(model) &&
    takesInput(model) &&
    model.board.playthrough.timeline.length === 0 &&
    !isUnderWay(model);
  const text = isWorking ? say.planning : isUnstarted ? say.ready : pauseText(props);
  const kind = isWorking ? "working" : clockOf(model).is === "countingIn" ? "count" : "";
  return text && html`<p class=${kind} part="banner" .textContent=${text}></p>`;
};

/** A game that does not describe its events has them spelt out, as in "slide left". */
export const hintText = <G extends GameTypes>({ model, say, context }: Props<G>): string => {
  const move = model.pilot === "off" ? context?.hint?.events[0] : undefined;
  if (!move) return "";
  const fields = Object.values(move).map((value: unknown) =>
    typeof value === "string" ? value : JSON.stringify(value),
  );
  return say.tryMove(model.declared.game.describe?.(move) ?? fields.join(" "));
};

const standardAdvice = <G extends GameTypes>(props: Props<G>): unknown => {
  const { model, say, context } = props;
  const run = solverRunOf(model);
  const par =
    run && parOf(run) < Infinity && (run.solution.isProven ? say.par : say.bestKnown)(parOf(run));
  return html`
    ${par ? html`<p class="par" .textContent=${par}></p>` : nothing}
    ${context?.isThinking ? html`<p class="working">${say.thinking}</p>` : line(hintText(props))}
  `;
};

const whoseTurn = <G extends GameTypes>({ model, say, context }: Props<G>): unknown => {
  const playthrough = playthroughOf(model);
  const side =
    playthrough && !isOver(playthrough)
      ? playthrough.timeline.game.turn?.(playthrough.state)
      : undefined;
  if (side === undefined) return nothing;
  if (context?.isThinking) return html`<p class="working">${say.thinking}</p>`;
  return line(model.settings.opponent && side === 0 ? say.yourMove : say.sideToMove(side));
};

export const advice = <G extends GameTypes>(props: Props<G>): unknown => {
  const { model, definition, context } = props;
  const { game, hasSolver } = model.declared;
  if (!hasSolver && !game.turn) return nothing;
  const isShown = context && (game.turn || offers(model.settings, "hint"));
  const standard = game.turn ? whoseTurn : standardAdvice;
  return html`<div part="advice">
    ${isShown ? (definition.advice?.(context) ?? standard(props)) : nothing}
  </div>`;
};

export const lead = <G extends GameTypes>({ definition, say, context }: Props<G>): unknown => {
  const race = context?.race;
  if (!context || !race) return nothing;
  const text = race.hasGhostWon
    ? say.ghostWon
    : (definition.lead?.(race.lead, context) ?? say.lead(race.lead));
  return html`<p part="lead" .textContent=${text}></p>`;
};
