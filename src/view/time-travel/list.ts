import { html, nothing, type TemplateResult } from "lit";
import { grouped } from "../../core/game/problem.js";
import { wordsFor } from "../../core/log/words.js";
import type { Msg, InspectionState } from "../../core/time-travel/model.js";
import {
  cursorMovedByRows,
  eventListRows,
  runStartBeforeCursor,
  selectedRowIndex,
  type EventListRow,
} from "../../core/time-travel/rows.js";
import { hasMarkInRange, MARK_KINDS } from "../../core/time-travel/log-index.js";
import { eventAt } from "../../core/log/timeline.js";
import { bindingByKeyOrCode, type Binding } from "../../effects/input/keyboard.js";
import { isElement } from "../../effects/time-travel/finder.js";
import { line } from "../element/parts.js";
import { iconView, type Props } from "./props.js";

export const ROW_HEIGHT_PX = 28;
export const VISIBLE_ROW_COUNT = 9;

/** Rows drawn beyond each edge of the list. They are few, because every seek redraws every row. */
const OVERSCAN_ROWS = 3;

const ROWS_PER_PAGE_KEY = VISIBLE_ROW_COUNT - 1;

export const rowsToList = ({
  logIndex,
  tree,
  openRuns,
}: InspectionState): readonly EventListRow[] =>
  eventListRows(logIndex, tree.timeline.length, tree.cursor, openRuns);

const listKeyBinding = (
  { logIndex, tree }: InspectionState,
  rows: readonly EventListRow[],
  key: string,
): Binding<Msg> | undefined => {
  const move = (by: number): Msg => ({
    type: "seek",
    index: cursorMovedByRows(rows, tree.cursor, by),
  });
  const run = runStartBeforeCursor(logIndex, tree.cursor) ?? -1;
  const keys: Partial<Record<string, Msg>> = {
    arrowup: move(-1),
    arrowdown: move(1),
    pageup: move(-ROWS_PER_PAGE_KEY),
    pagedown: move(ROWS_PER_PAGE_KEY),
    home: { type: "seek", index: 0 },
    end: { type: "seek", index: Infinity },
    arrowright: { type: "fold", run, isOpen: true },
    arrowleft: { type: "fold", run, isOpen: false },
    " ": { type: "playOrPause" },
    enter: { type: "draft", cause: "edit" },
    i: { type: "draft", cause: "insert" },
    s: { type: "remove", cause: "skip" },
    delete: { type: "remove", cause: "delete" },
  };
  const down = keys[key];
  // A held key repeats only if it moves the cursor. Otherwise each repeat would make a branch.
  return down && { down, repeats: down.type === "seek" };
};

const msgForRowClick = (rows: readonly EventListRow[], target: Element): Msg | undefined => {
  const row = rows[Number(target.closest<HTMLElement>(".row")?.dataset.place)];
  if (!row) return undefined;
  const toggles = row.kind === "open" || (row.kind === "folded" && target.closest(".lead"));
  return toggles
    ? { type: "fold", run: row.from, isOpen: row.kind === "folded" }
    : { type: "seek", index: row.cursor };
};

const rowContentView = (
  { inspection, say }: Props,
  row: EventListRow,
  isSelected: boolean,
): TemplateResult => {
  const { kind, from, to } = row;
  const { timeline, cursor } = inspection.tree;
  const event = eventAt(timeline, from);
  if (kind === "more" || !event) {
    return html`<span class="lead"></span>
      <span class="number" .textContent=${kind === "more" ? "" : "0"}></span>
      <span
        class="what aside"
        .textContent=${kind === "more" ? say.more(to - from) : say.setup}
      ></span>`;
  }
  const isRun = kind === "folded" || kind === "open";
  const [verb, ...rest] = wordsFor(timeline.game, event).split(" ");
  const within = isSelected && cursor < to ? `${grouped(cursor - from)} / ` : "×";
  return html`
    <span class="lead">${isRun ? iconView("twisty") : nothing}</span>
    <span class="number" .textContent=${grouped(from + 1)}></span>
    <span class="what">
      <b .textContent=${verb}></b> ${line(rest.join(" "))}
      ${isRun ? html`<span class="times" .textContent=${within + grouped(to - from)}></span>` : nothing}
    </span>
    ${MARK_KINDS.filter((mark) => hasMarkInRange(inspection.logIndex, mark, from, to)).map(
      (mark) => html`<i class="mark ${mark}" role="img" aria-label=${say[mark]}></i>`,
    )}
  `;
};

/** The event list: one stop for the Tab key, whose selection is the cursor. Only rows in view are drawn. */
export const eventListView = (props: Props): TemplateResult => {
  const { inspection, say, act } = props;
  const { cursor } = inspection.tree;
  const rows = rowsToList(inspection);
  const selected = selectedRowIndex(rows, cursor);

  const first = Math.max(
    0,
    Math.min(inspection.topRow, rows.length - VISIBLE_ROW_COUNT) - OVERSCAN_ROWS,
  );
  const item = (row: EventListRow, place: number): TemplateResult => html`
    <div
      id="row-${place}"
      class="row ${row.kind} ${row.from >= cursor ? "future" : ""}"
      role="treeitem"
      data-place=${place}
      aria-level=${row.kind === "nested" ? 2 : 1}
      aria-selected=${place === selected}
      aria-expanded=${row.kind === "open" || (row.kind === "folded" ? false : nothing)}
    >
      ${rowContentView(props, row, place === selected)}
    </div>
  `;
  const shown = rows.slice(first, first + VISIBLE_ROW_COUNT + 2 * OVERSCAN_ROWS);

  const onKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const { down, repeats } =
      bindingByKeyOrCode(event, (key) => listKeyBinding(inspection, rows, key)) ?? {};
    if (!down) return;
    event.preventDefault();
    event.stopPropagation();
    if (repeats || !event.repeat) act(down);
  };
  const onClick = ({ target }: Event): void => {
    const msg = isElement(target) && msgForRowClick(rows, target);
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
      <div
        .style=${`height: ${rows.length * ROW_HEIGHT_PX}px; padding-top: ${first * ROW_HEIGHT_PX}px`}
      >
        ${shown.map((row, offset) => item(row, first + offset))}
      </div>
    </div>
  `;
};
