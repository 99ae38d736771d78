import { html, nothing, svg, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { isLive } from "../../core/log/tree.js";
import type { Drift } from "../../core/log/checks.js";
import { breakdownOn, differenceOn } from "../../core/time-travel/revision.js";
import { SPEEDS } from "../../core/time-travel/playback.js";
import { sizeOf } from "../../core/time-travel/indexes.js";
import { MARKS, indexesOfMark, type Mark } from "../../core/time-travel/log-index.js";
import { line } from "../element/parts.js";
import { button, icon, valueOf, type Props } from "./props.js";

/** The track is this many units long. Marks closer than one unit are drawn as one. */
const STEPS = 500;

/** Marks differ in where they stand as well as in colour: the score above, the status below. */
const STROKES: Record<Mark, string> = { score: "3v6", status: "19v6" };

const FRACTIONS = new Map([
  [0.25, "¼"],
  [0.5, "½"],
]);

export const playButton = ({ inspection, say, act }: Props): TemplateResult => html`
  <button
    part="button play"
    class="square main"
    aria-label=${inspection.isPlaying ? say.pause : say.play}
    title=${inspection.isPlaying ? say.pause : say.play}
    aria-disabled=${inspection.tree.timeline.length === 0}
    @click=${() => act({ type: "playOrPause" })}
  >
    ${icon(inspection.isPlaying ? "pause" : "play")}
  </button>
`;

/** A native slider handles the keyboard, touch and screen readers. The track is an SVG drawn behind it. */
export const scrubber = ({ inspection, say, act }: Props, drift?: Drift): TemplateResult => {
  const { cursor, timeline } = inspection.tree;
  const { length } = timeline;
  const place = (index: number): number => (Math.min(index, length) * STEPS) / Math.max(length, 1);
  const strokes = (mark: Mark): string =>
    indexesOfMark(inspection.logIndex[mark], length, STEPS)
      .map((x) => `M${x} ${STROKES[mark]}`)
      .join("");
  const flag = (name: string, index?: number): unknown =>
    index === undefined
      ? nothing
      : svg`<path class=${name} d="M${place(index)} 27V5l-4-6h8l-4 6" />`;
  const breakdown = breakdownOn(inspection.tree, timeline);
  const playOnSpace = (event: KeyboardEvent): void => {
    if (event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) act({ type: "playOrPause" });
  };
  return html`
    <div class="scrubber" part="scrubber">
      <svg viewBox="0 0 ${STEPS} 28" preserveAspectRatio="none" aria-hidden="true">
        ${drift ? svg`<path class="drift" d="M${place(drift.from)} 2H${place(drift.to)}V26H${place(drift.from)}z" />` : nothing}
        <path class="track" d="M0 14H${STEPS}" />
        <path class="past" d="M0 14H${place(cursor)}" />
        ${MARKS.map((mark) => svg`<path class=${mark} d=${strokes(mark)} />`)}
        ${flag("differs", differenceOn(inspection.differences, timeline)?.cursor)}
        ${flag("breaks", breakdown && breakdown.index + 1)}
      </svg>
      <input
        type="range"
        data-focus="scrubber"
        aria-label=${say.scrubber}
        aria-valuetext=${say.position(cursor, length)}
        max=${length}
        .value=${live(String(cursor))}
        @input=${(event: Event) => act({ type: "seek", index: Number(valueOf(event)) })}
        @keydown=${playOnSpace}
      />
    </div>
  `;
};

const stepButton = ({ inspection, say, act }: Props, by: 1 | -1): TemplateResult => {
  const { tree } = inspection;
  const label = by < 0 ? say.stepBack : say.stepForward;
  return html`
    <button
      part="button"
      class="square"
      aria-label=${label}
      title=${label}
      aria-disabled=${by < 0 ? tree.cursor === 0 : isLive(tree)}
      @click=${() => act({ type: "step", by })}
    >
      ${icon(by < 0 ? "back" : "forward")}
    </button>
  `;
};

export const transport = (props: Props): TemplateResult => {
  const { inspection, say, act } = props;
  const { tree, speed, isReadonly } = inspection;
  return html`
    <div class="transport">
      <div class="cluster steps">
        ${stepButton(props, -1)}${playButton(props)}${stepButton(props, 1)}
        <select
          aria-label=${say.speed}
          @change=${(event: Event) => act({ type: "choose", choices: { speed: Number(valueOf(event)) } })}
        >
          ${SPEEDS.map((each) => html`<option value=${each} .selected=${each === speed}>${FRACTIONS.get(each) ?? each}×</option>`)}
        </select>
      </div>
      <div class="cluster">
        ${isReadonly ? nothing : button(props, say.playOn, { type: "playOn" })}
        <button
          part="button"
          class="live"
          aria-current=${isLive(tree)}
          @click=${() => act({ type: "seek", index: Infinity })}
        >
          ${say.live}
        </button>
      </div>
    </div>
  `;
};

export const legend = ({ inspection: { tree, logIndex }, say }: Props): TemplateResult => html`
  <p class="legend">
    <strong
      part="position"
      .textContent=${say.position(tree.cursor, tree.timeline.length)}
    ></strong>
    ${MARKS.filter((mark) => sizeOf(logIndex[mark]) > 0).map(
      (mark) =>
        html`<span aria-hidden="true"><i class="mark ${mark}"></i>${line(say[mark])}</span>`,
    )}
  </p>
`;
