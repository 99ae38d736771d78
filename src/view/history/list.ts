// Earlier games, as a dialog over the page. It shares a shadow root with the game's styles, so it
// uses no `ul`, `li` or `b`, which those often restyle.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { hexHash } from "../../core/game/hash.js";
import type { EarlierGamesList, Msg, EarlierGameRow } from "../../core/history/model.js";
import { resultForSeats } from "../../core/log/outcome.js";
import { allSeats, type Seats } from "../../core/log/seats.js";
import { loadFromFeatureAction } from "../../core/session/actions.js";
import { treeOf } from "../../core/session/session.js";
import { line } from "../element/parts.js";
import type { Props } from "../element/props.js";

const rowResultText = ({ say }: Props, { summary }: EarlierGameRow, seats: Seats): string => {
  const { status, winner } = resultForSeats(seats, summary.status, summary.winner);
  return winner === undefined
    ? say.earlierResult(status, summary.isOver)
    : say.sideWon(winner, say.seatName(winner));
};

const seatsText = ({ say }: Props, seats: Seats): string => {
  const levels = seats.filter((seat) => seat !== "human");
  return seats.length === 2 && levels.length < 2
    ? say.earlierOpponent(levels[0])
    : say.earlierSeats(seats.length - levels.length, levels);
};

const joinWithDots = (...texts: readonly unknown[]): string => texts.filter(Boolean).join(" · ");

const rowView = (
  props: Props,
  list: EarlierGamesList,
  row: EarlierGameRow,
  send: (msg: Msg) => void,
): TemplateResult => {
  const { session, say, act } = props;
  const { game } = session.declaration;
  const { key, setup, summary, slot, playedAt } = row;
  const { id, gameId, seats: named, isFromFile } = row.line;
  const seats = (setup && props.attempt(() => allSeats({ game, setup }, named))) ?? named;
  const tree = treeOf(session);
  // A fork has no row until it has a move of its own, and meanwhile its parent stands for it.
  const shownId =
    tree && list.rows?.some((each) => each.line.id === tree.line.id)
      ? tree.line.id
      : tree?.line.parent;
  const isShown = id === shownId && gameId === tree?.line.gameId;
  const result = rowResultText(props, row, seats);
  const moves = (game.turn && !game.clock ? summary.cost : undefined) ?? summary.eventCount;
  const figures = joinWithDots(
    say.earlierLength(moves, game.clock && summary.cost),
    summary.score !== undefined && say.earlierScore(summary.score),
  );
  const board = joinWithDots(
    slot && say.earlierPlace(slot.place),
    setup && props.attempt(() => say.boardName(setup, hexHash(game.setupKey(setup)).slice(0, 4))),
    game.turn && seatsText(props, seats),
  );
  const time = isShown
    ? say.onTheBoard
    : playedAt !== undefined && say.earlierTime(new Date(playedAt));
  const marks = [row.isSave && say.earlierSaved, isFromFile && say.earlierFromFile].filter(Boolean);
  const isConfirming = list.confirming === key;
  const open = (): void => {
    send({ type: "closeList" });
    act(loadFromFeatureAction("history", "earlier", key));
  };
  return html`
    <div role="listitem">
      <button part="button" aria-current=${isShown} @click=${open}>
        <span data-picture=${key} aria-hidden="true"></span>
        <span data-text>
          <span data-result
            >${line(result)}${marks.map((mark) => html`<span data-mark .textContent=${mark}></span>`)}</span
          >
          <span .textContent=${figures}></span>
          <span .textContent=${board}></span>
          <span .textContent=${time || ""}></span>
        </span>
      </button>
      ${
        isShown
          ? nothing
          : html`<button
              part="button"
              data-delete=${isConfirming ? "confirm" : ""}
              aria-label=${`${isConfirming ? say.confirmDelete : say.deleteGame}: ${joinWithDots(result, figures, time)}`}
              title=${say.deleteGame}
              @click=${() => send({ type: "delete", row })}
            >
              ${
                isConfirming
                  ? line(say.confirmDelete)
                  : html`<svg viewBox="0 0 16 16" aria-hidden="true">
                      <path d="M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9" />
                    </svg>`
              }
            </button>`
      }
    </div>
  `;
};

export const earlierGamesDialogView = (
  props: Props,
  list: EarlierGamesList,
  isTemporary: boolean,
  send: (msg: Msg) => void,
): unknown => {
  const { say } = props;
  const { rows, limit } = list;
  if (!rows) return undefined;
  const close = (): void => send({ type: "closeList" });
  return html`
    <dialog part="history" aria-label=${say.earlierGames} @close=${close}>
      <div>
        <span .textContent=${say.earlierGames}></span>
        <button part="button" @click=${close}>${line(say.close)}</button>
      </div>
      ${isTemporary ? html`<p .textContent=${say.storageIsTemporary}></p>` : nothing}
      ${
        rows.length > 0
          ? html`<div role="list">
              ${repeat(
                rows,
                ({ key }) => key,
                (row) => rowView(props, list, row, send),
              )}
            </div>`
          : html`<p .textContent=${say.noEarlierGames}></p>`
      }
      ${
        rows.length >= limit || list.isStale
          ? html`<button part="button" data-more @click=${() => send({ type: "showMore" })}>
              ${line(say.moreGames)}
            </button>`
          : nothing
      }
    </dialog>
  `;
};
