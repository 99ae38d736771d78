// The one layout that every game has. The game's definition and the features fill its places.

import { html, nothing, type TemplateResult } from "lit";
import { attributeName } from "../../core/game/attributes.js";
import { isOver } from "../../core/log/tree.js";
import { isClockGoing } from "../../core/session/clock.js";
import { clockOf, justPlayedMove, takesInput, treeOf } from "../../core/session/session.js";
import { announcements } from "./announcements.js";
import { aspectRatioOf } from "./board-shape.js";
import { offeredButtons, keysDeclaredByGame, startOrPauseButton } from "./buttons.js";
import type { FeatureSlots } from "./feature.js";
import { noticeView } from "./notice.js";
import { line, stats } from "./parts.js";
import type { Props } from "./props.js";
import { outcomeTextLines, resultView } from "./result.js";
import { adviceView, clockBannerView, coverText, pauseText } from "./status.js";
import { buttonView, toolbarView } from "./toolbar.js";

/** At any other time a finger on the board scrolls the page, unless the host says otherwise. */
const acceptsSwipes = ({ session, definition }: Props): boolean => {
  const { clock } = session.declaration.game;
  const tree = treeOf(session);
  const isPlayable = takesInput(session) && tree !== undefined && !isOver(tree);
  // The touch that starts the clock goes on to steer, and a browser decides at its beginning.
  if (clock && definition.pointer) return isPlayable;
  if (!definition.swipes) return false;
  return clock ? isClockGoing(session) || clockOf(session).is === "rewinding" : isPlayable;
};

/** The host's own start screen, until the game begins. */
const startScreenSlot = ({ session }: Props): unknown =>
  treeOf(session)?.timeline.length === 0 && !isClockGoing(session)
    ? html`<slot name="start"></slot>`
    : nothing;

const boardView = (props: Props, slots: FeatureSlots): TemplateResult => {
  const { session, definition, say, context } = props;
  const isLayered = definition.canvas ?? definition.mount;
  const hasKeys = keysDeclaredByGame(props).length > 0 || definition.typed;
  // The cover takes the place of all that is on the board, since a canvas would keep what was drawn on it.
  const cover = props.attempt(() => coverText(props, slots));
  const contents = (): unknown => [
    slots.surface,
    context && definition.view?.(context),
    session.declaration.game.clock && startScreenSlot(props),
  ];
  return html`
    <div
      part="board"
      role=${definition.role ?? (hasKeys ? "application" : "group")}
      aria-label=${say.board}
      tabindex="0"
      .style=${definition.aspectRatio ? `aspect-ratio: ${aspectRatioOf(props)}` : ""}
      ?data-empty=${!context}
      ?data-takes-strokes=${acceptsSwipes(props)}
      ?data-pointer=${definition.pointer}
      ?data-shaped=${isLayered && definition.aspectRatio}
      ?data-layered=${isLayered}
    >
      ${cover === undefined ? contents() : html`<p part="cover" .textContent=${cover}></p>`}
    </div>
  `;
};

const liveRegionsView = (props: Props, slots: FeatureSlots): TemplateResult => {
  const { session, definition, context } = props;
  const { clock, turn } = session.declaration.game;
  const move = justPlayedMove(session);
  // In an action game the moves come too fast to speak after each.
  const isTurn = move && (!clock || (turn && session.declaration.game.isMove(move.event)));
  const own = [(context && definition.announce?.(context)) ?? ""].flat();
  const shared =
    outcomeTextLines(props, slots)?.join(" ") ??
    coverText(props, slots) ??
    (pauseText(props) || slots.announcement);
  return html`
    ${announcements(own, isTurn ? move : undefined)}
    <p class="spoken" aria-live="polite" aria-atomic="true">${line(shared)}</p>
  `;
};

/** The view's own settings, for its style sheet: `palette="classic"` becomes `.palette-classic`. */
export const settingClasses = ({ session, definition }: Props): string =>
  Object.keys(definition.settings ?? {})
    .map((name) => `${attributeName(name)}-${String(session.settings[name])}`)
    .join(" ");

/** While the board shows the steps of a move, `board` has the step, and `props` the position before the move. */
export const frameView = (props: Props, slots: FeatureSlots, board = props): TemplateResult => {
  const { session, definition, say, act, attempt, context } = props;
  // The pieces ask the game's rules for a status, a winner or a turn. If those throw, only that piece is lost.
  const piece = <A>(draw: (props: Props, slots: FeatureSlots) => A): A | undefined =>
    attempt(() => draw(props, slots));
  const { player, readonly } = session.settings;
  const hasClock = session.declaration.game.clock !== undefined;
  const title = slots.title ?? (player && say.byPlayer(say.name, player));
  const main = (!readonly && slots.stop) || piece(startOrPauseButton);
  const panel = piece(resultView) ?? (context && [definition.panel?.(context), slots.panel]);
  return html`
    <div
      part="frame"
      class=${settingClasses(props)}
      role="group"
      aria-label=${title || say.name}
      ?data-readonly=${readonly}
    >
      ${title ? html`<p part="title" .textContent=${title}></p>` : nothing}
      <div class="top">
        ${stats((context && definition.stats?.(context)) ?? {})}
        <div>${hasClock ? piece(clockBannerView) : nothing}${piece(adviceView)}${slots.status}</div>
      </div>
      ${boardView(board, slots)}
      <div class="panel">${hasClock ? nothing : startScreenSlot(props)}${panel}</div>
      ${context?.review && definition.review?.(context)} ${piece(noticeView)}${slots.footer}
      <div class="actions">
        ${main && buttonView({ ...main, place: "main" }, act, "button start")}
        ${toolbarView(props, piece(offeredButtons) ?? [])}
        <slot name="actions"></slot>
      </div>
      ${slots.dialog}${piece(liveRegionsView)}
    </div>
  `;
};
