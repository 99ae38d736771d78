import { grid, GridLayout } from "@lit-labs/virtualizer/layouts/grid.js";
import { virtualize } from "@lit-labs/virtualizer/virtualize.js";
import { html, nothing, type TemplateResult } from "lit";
import { grouped } from "../../core/problem.js";
import type { Msg, Session } from "../../core/time-travel/model.js";
import { cursorAfter, rowsOf, runAt, selectedIn, type Row } from "../../core/time-travel/rows.js";
import { isMarked, MARKS } from "../../core/time-travel/survey.js";
import { eventAt } from "../../core/timeline.js";
import { detailsOf, icon, type Scene } from "./scene.js";

export const ROW_PX = 28;
export const LIST_ROWS = 9;

/**
 * A grid with room for one column. Unlike the default layout it measures no row, and so cannot set
 * off the browser's "ResizeObserver loop" error.
 */
const LAYOUT = {
  ...grid({
    itemSize: { width: "1px", height: `${ROW_PX}px` },
    gap: "0px",
    padding: "0px",
  }),
  type: class extends GridLayout {
    /** Each seek draws every row afresh, so few are kept beyond the edges. */
    protected override _overhang = 2 * ROW_PX;

    /** The list's whole height, even where the window shows only a part of it. */
    protected override get _viewDim1(): number {
      return LIST_ROWS * ROW_PX;
    }

    /** Room for one column, even while the list is out of sight. */
    protected override get _viewDim2(): number {
      return 1;
    }
  },
};

/** With one key for all, rows are reused in order, so a far seek builds and moves no element. */
const sameKey = (): number => 0;

const PAGE_ROWS = LIST_ROWS - 1;

export const rowsIn = ({ survey, line, openRuns }: Session): readonly Row[] =>
  rowsOf(survey, line.timeline.length, line.cursor, openRuns);

const keyMsg = ({ survey, line }: Session, rows: readonly Row[], key: string): Msg | undefined => {
  const move = (by: number): Msg => ({ type: "seek", index: cursorAfter(rows, line.cursor, by) });
  const run = runAt(survey, line.cursor) ?? -1;
  const keys: Partial<Record<string, () => Msg>> = {
    arrowup: () => move(-1),
    arrowdown: () => move(1),
    pageup: () => move(-PAGE_ROWS),
    pagedown: () => move(PAGE_ROWS),
    home: () => ({ type: "seek", index: 0 }),
    end: () => ({ type: "seek", index: Infinity }),
    arrowright: () => ({ type: "fold", run, isOpen: true }),
    arrowleft: () => ({ type: "fold", run, isOpen: false }),
    " ": () => ({ type: "playOrPause" }),
    enter: () => ({ type: "draft", cause: "edit" }),
    i: () => ({ type: "draft", cause: "insert" }),
    s: () => ({ type: "remove", cause: "skip" }),
    delete: () => ({ type: "remove", cause: "delete" }),
  };
  return keys[key.toLowerCase()]?.();
};

const clickMsg = (rows: readonly Row[], target: Element): Msg | undefined => {
  const row = rows[Number(target.closest<HTMLElement>(".row")?.dataset.place)];
  if (!row) return undefined;
  const toggles = row.kind === "open" || (row.kind === "folded" && target.closest(".lead"));
  return toggles
    ? { type: "fold", run: row.from, isOpen: row.kind === "folded" }
    : { type: "seek", index: row.cursor };
};

const content = ({ session, say }: Scene, row: Row, isSelected: boolean): TemplateResult => {
  const { kind, from, to } = row;
  const { timeline, cursor } = session.line;
  const event = eventAt(timeline, from);
  if (kind === "more" || !event) {
    return html`<span class="lead"></span>
      <span class="number">${kind === "more" ? "" : 0}</span>
      <span class="what aside">${kind === "more" ? say.more(to - from) : say.setup}</span>`;
  }
  const isRun = kind === "folded" || kind === "open";
  const within = isSelected && cursor < to ? `${grouped(cursor - from)} / ` : "×";
  return html`
    <span class="lead">${isRun ? icon("twisty") : nothing}</span>
    <span class="number">${grouped(from + 1)}</span>
    <span class="what">
      <b>${event.type}</b> ${detailsOf(event)}
      ${isRun ? html`<span class="times">${within}${grouped(to - from)}</span>` : nothing}
    </span>
    ${MARKS.filter((mark) => isMarked(session.survey, mark, from, to)).map(
      (mark) => html`<i class="mark ${mark}" role="img" aria-label=${say[mark]}></i>`,
    )}
  `;
};

/** The event list. It is one stop for the Tab key, and its selection is the cursor. */
export const list = (scene: Scene): TemplateResult => {
  const { session, say, act } = scene;
  const { cursor } = session.line;
  const rows = rowsIn(session);
  const selected = selectedIn(rows, cursor);

  // The virtualizer may ask once more for a place that a shorter list no longer has.
  const item = (row: Row | undefined, place: number): TemplateResult =>
    row
      ? html`
          <div
            id="row-${place}"
            class="row ${row.kind} ${row.from >= cursor ? "future" : ""}"
            role="treeitem"
            data-place=${place}
            aria-level=${row.kind === "nested" ? 2 : 1}
            aria-selected=${place === selected}
            aria-expanded=${row.kind === "open" || (row.kind === "folded" ? false : nothing)}
          >
            ${content(scene, row, place === selected)}
          </div>
        `
      : html`<div></div>`;

  const onKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const msg = keyMsg(session, rows, event.key);
    if (!msg) return;
    event.preventDefault();
    act(msg);
  };
  const onClick = ({ target }: Event): void => {
    const msg = target instanceof Element && clickMsg(rows, target);
    if (msg) act(msg);
  };

  return html`
    <div
      class="well list"
      role="tree"
      tabindex="0"
      data-focus="list"
      aria-label=${say.events}
      aria-activedescendant="row-${selected}"
      @keydown=${onKey}
      @click=${onClick}
    >
      <div class="rows">
        ${virtualize({ items: [...rows], layout: LAYOUT, keyFunction: sameKey, renderItem: item })}
      </div>
    </div>
  `;
};
