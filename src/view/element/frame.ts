// The one layout that every game has. A game's definition fills its places.

import { html, nothing, type TemplateResult } from "lit";
import { attributeName } from "../../core/game/attributes.js";
import type { GameTypes } from "../../core/game/game.js";
import { isOver } from "../../core/log/playthrough.js";
import { isUnderWay } from "../../core/session/clock.js";
import { clockOf, playthroughOf, takesInput, type Model } from "../../core/session/model.js";
import { actionsOf, ownKeys, startAction, stopAction } from "./actions.js";
import { surfaces } from "./drawing.js";
import { earlierGames } from "./earlier-games.js";
import { heldButtons } from "./holding.js";
import { notice } from "./notice.js";
import { line, stats } from "./parts.js";
import type { Props } from "./props.js";
import { outcomeLines, result } from "./result.js";
import { advice, banner, hintText, lead, pauseText } from "./status.js";
import { actionButton, toolbar } from "./toolbar.js";

/** At any other time a finger on the board scrolls the page, unless the host says otherwise. */
const takesStrokes = <G extends GameTypes>({ model, definition }: Props<G>): boolean => {
  const { clock } = model.declared.game;
  const playthrough = playthroughOf(model);
  const isPlayable = takesInput(model) && playthrough !== undefined && !isOver(playthrough);
  // The touch that starts the clock goes on to steer, and a browser decides at its beginning.
  if (clock && definition.pointer) return isPlayable;
  if (!definition.swipes) return false;
  return clock ? isUnderWay(model) || clockOf(model).is === "rewinding" : isPlayable;
};

/** The host's own start screen, until the game begins. */
const startSlot = <G extends GameTypes>(model: Model<G>): unknown =>
  playthroughOf(model)?.timeline.length === 0 && !isUnderWay(model)
    ? html`<slot name="start"></slot>`
    : nothing;

const board = <G extends GameTypes>(props: Props<G>): TemplateResult => {
  const { model, definition, say, context } = props;
  const setup = playthroughOf(model)?.timeline.setup;
  const ratio = context || !setup ? definition.aspectRatio?.({ setup, options: model.options }) : 1;
  const isLayered = definition.canvas ?? definition.mount;
  const hasKeys = ownKeys(props).length > 0 || definition.typed;
  return html`
    <div
      part="board"
      role=${definition.role ?? (hasKeys ? "application" : "group")}
      aria-label=${say.board}
      tabindex="0"
      .style=${definition.aspectRatio ? `aspect-ratio: ${ratio}` : ""}
      ?data-empty=${!context}
      ?data-takes-strokes=${takesStrokes(props)}
      ?data-pointer=${definition.pointer}
      ?data-shaped=${isLayered && definition.aspectRatio}
      ?data-layered=${isLayered}
    >
      ${surfaces(props, ratio)}${context && definition.view?.(context)}${model.declared.game.clock && startSlot(model)}
    </div>
  `;
};

/** Each text has a live region of its own, so a screen reader says only the one that has changed. */
const spoken = <G extends GameTypes>(props: Props<G>): TemplateResult => {
  const { definition, context } = props;
  const own = [(context && definition.announce?.(context)) ?? ""].flat();
  const shared =
    outcomeLines(props)?.join(" ") ??
    (pauseText(props) || (definition.advice ? "" : hintText(props)));
  return html`
    ${own.map((text) => html`<p class="spoken" role="status">${line(text)}</p>`)}
    <p class="spoken" aria-live="polite" aria-atomic="true">${line(shared)}</p>
  `;
};

/** The view's own settings, for its style sheet: `palette="classic"` becomes `.palette-classic`. */
const settingClasses = <G extends GameTypes>({ model, definition }: Props<G>): string =>
  Object.keys(definition.settings ?? {})
    .map((name) => `${attributeName(name)}-${String(model.settings[name])}`)
    .join(" ");

export const frame = <G extends GameTypes>(props: Props<G>): TemplateResult => {
  const { model, definition, say, act, context } = props;
  const { player } = model.settings;
  const title = player && say.byPlayer(say.name, player);
  const main = stopAction(props) ?? startAction(props);
  const panel = result(props) ?? (context && [definition.panel?.(context), heldButtons(props)]);
  return html`
    <div part="frame" class=${settingClasses(props)} role="group" aria-label=${title ?? say.name}>
      ${title ? html`<p part="title" .textContent=${title}></p>` : nothing}
      <div class="top">
        ${stats((context && definition.stats?.(context)) ?? {})}
        <div>${model.declared.game.clock ? banner(props) : advice(props)}${lead(props)}</div>
      </div>
      ${board(props)}
      <div class="panel">${model.declared.game.clock ? nothing : startSlot(model)}${panel}</div>
      ${context?.review && definition.review?.(context)} ${notice(props)}
      <div class="actions">
        ${main && actionButton({ ...main, place: "main" }, act, "button start")}
        ${toolbar(actionsOf(props), say, act, () => act({ type: "away" }))}
        <slot name="actions"></slot>
      </div>
      ${earlierGames(props)}${spoken(props)}
    </div>
  `;
};
