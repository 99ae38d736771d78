// The end of a game. It stands under the board, so that the last position can be seen.

import { html, nothing, type TemplateResult } from "lit";
import type { GameTypes } from "../../core/game/game.js";
import { isOver, statusOf, type Playthrough } from "../../core/log/playthrough.js";
import { parOf } from "../../core/search/solving.js";
import { offersPar, solverRunOf, starsOf } from "../../core/session/findings.js";
import { moveOf, playthroughOf } from "../../core/session/model.js";
import { feltStatus } from "../../core/session/opponent.js";
import { clockFace } from "./messages.js";
import type { Props } from "./props.js";

const finished = <G extends GameTypes>({ model }: Props<G>): Playthrough<G> | undefined => {
  const playthrough = playthroughOf(model);
  return playthrough && isOver(playthrough) ? playthrough : undefined;
};

/** A race has its own verdict, and a game for two names its winner. Any other ending is named by the message of the same name, if there is one. */
const verdictOf = <G extends GameTypes>(
  { say, context }: Props<G>,
  playthrough: Playthrough<G>,
): string => {
  const race = context?.race?.verdict;
  if (race) return { won: say.raceWon, tied: say.raceTied, lost: say.raceLost }[race];
  const winner = playthrough.timeline.game.winner?.(playthrough.state);
  if (winner !== undefined) {
    return playthrough.opponent ? (winner === 0 ? say.won : say.computerWon) : say.sideWon(winner);
  }
  const text: unknown = Reflect.get(say, statusOf(playthrough));
  return typeof text === "string" ? text : say.gameOver;
};

/** There are none until the game is over. */
export const outcomeLines = <G extends GameTypes>(
  props: Props<G>,
): readonly string[] | undefined => {
  const playthrough = finished(props);
  if (!playthrough) return undefined;
  const verdict = verdictOf(props, playthrough);
  return (props.context && props.definition.outcome?.(props.context, verdict)) ?? [verdict];
};

/** A game of turns has par above the board all along, so only one with a clock has it here. */
const notes = <G extends GameTypes>(
  { model, say }: Props<G>,
  { help, rewinds }: Playthrough<G>,
): string => {
  const run = model.declared.game.clock && offersPar(model) ? solverRunOf(model) : undefined;
  const names = {
    hint: say.helpedByHint,
    solver: model.declared.game.clock ? say.helpedByAutopilot : say.helpedByShowMe,
    undo: say.helpedByUndo,
    rewind: say.rewinds(rewinds ?? 1),
    edit: say.helpedByEdit,
    other: "",
  };
  return [
    run && parOf(run) < Infinity && say.par(clockFace(parOf(run))),
    help.length > 0 && say.withHelp(help.map((kind) => names[kind]).filter(Boolean)),
  ]
    .filter(Boolean)
    .join(" · ");
};

const starsView = (count: number, label: string): TemplateResult =>
  html`<b part="stars" role="img" aria-label=${label}
    >${[0, 1, 2].map((index) => html`<i>${index < count ? "★" : "☆"}</i>`)}</b
  >`;

export const result = <G extends GameTypes>(props: Props<G>): TemplateResult | undefined => {
  const { model, say, context } = props;
  const playthrough = finished(props);
  if (!playthrough) return undefined;
  const isWin = (context?.race?.verdict ?? feltStatus(playthrough)) === "won";
  const stars = context && starsOf(model);
  return html`
    <slot name="outcome">
      <div class="result" ?data-won=${isWin} ?data-cheers=${isWin && moveOf(model)}>
        <div part="outcome">
          ${outcomeLines(props)?.map((text) => html`<p .textContent=${text}></p>`)}
        </div>
        ${stars === undefined ? nothing : starsView(stars, say.stars(stars))}
        <small .textContent=${notes(props, playthrough)}></small>
      </div>
    </slot>
  `;
};
