import { html, nothing, svg, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { isLive } from "../../core/log/tree.js";
import type { Drift } from "../../core/log/checks.js";
import { firstUnplayableEvent, rulesDifferenceOnLog } from "../../core/time-travel/revision.js";
import { PLAYBACK_SPEEDS } from "../../core/time-travel/playback.js";
import { indexCount } from "../../core/time-travel/indexes.js";
import {
  MARK_KINDS,
  scrubberMarkPositions,
  type MarkKind,
} from "../../core/time-travel/log-index.js";
import { line } from "../element/parts.js";
import { msgButtonView, iconView, inputValueOf, type Props } from "./props.js";

/** The track is this many units long. Marks closer than one unit are drawn as one. */
const TRACK_LENGTH_UNITS = 500;

/** Marks differ in where they stand as well as in colour: the score above, the status below. */
const MARK_STROKE_PATHS: Record<MarkKind, string> = { score: "3v6", status: "19v6" };

const SPEED_FRACTION_GLYPHS = new Map([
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
    ${iconView(inspection.isPlaying ? "pause" : "play")}
  </button>
`;

/** A native slider handles the keyboard, touch and screen readers. The track is an SVG drawn behind it. */
export const scrubberView = ({ inspection, say, act }: Props, drift?: Drift): TemplateResult => {
  const { cursor, timeline } = inspection.tree;
  const { length } = timeline;
  const place = (index: number): number =>
    (Math.min(index, length) * TRACK_LENGTH_UNITS) / Math.max(length, 1);
  const strokes = (mark: MarkKind): string =>
    scrubberMarkPositions(inspection.logIndex[mark], length, TRACK_LENGTH_UNITS)
      .map((x) => `M${x} ${MARK_STROKE_PATHS[mark]}`)
      .join("");
  const flag = (name: string, index?: number): unknown =>
    index === undefined
      ? nothing
      : svg`<path class=${name} d="M${place(index)} 27V5l-4-6h8l-4 6" />`;
  const breakdown = firstUnplayableEvent(inspection.tree, timeline);
  const playOnSpace = (event: KeyboardEvent): void => {
    if (event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) act({ type: "playOrPause" });
  };
  return html`
    <div class="scrubber" part="scrubber">
      <svg viewBox="0 0 ${TRACK_LENGTH_UNITS} 28" preserveAspectRatio="none" aria-hidden="true">
        ${drift ? svg`<path class="drift" d="M${place(drift.from)} 2H${place(drift.to)}V26H${place(drift.from)}z" />` : nothing}
        <path class="track" d="M0 14H${TRACK_LENGTH_UNITS}" />
        <path class="past" d="M0 14H${place(cursor)}" />
        ${MARK_KINDS.map((mark) => svg`<path class=${mark} d=${strokes(mark)} />`)}
        ${flag("differs", rulesDifferenceOnLog(inspection.differences, timeline)?.cursor)}
        ${flag("breaks", breakdown && breakdown.index + 1)}
      </svg>
      <input
        type="range"
        data-focus="scrubber"
        aria-label=${say.scrubber}
        aria-valuetext=${say.position(cursor, length)}
        max=${length}
        .value=${live(String(cursor))}
        @input=${(event: Event) => act({ type: "seek", index: Number(inputValueOf(event)) })}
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
      ${iconView(by < 0 ? "back" : "forward")}
    </button>
  `;
};

export const playbackControlsView = (props: Props): TemplateResult => {
  const { inspection, say, act } = props;
  const { tree, speed, isReadonly } = inspection;
  return html`
    <div class="transport">
      <div class="cluster steps">
        ${stepButton(props, -1)}${playButton(props)}${stepButton(props, 1)}
        <select
          aria-label=${say.speed}
          @change=${(event: Event) => act({ type: "choose", choices: { speed: Number(inputValueOf(event)) } })}
        >
          ${PLAYBACK_SPEEDS.map((each) => html`<option value=${each} .selected=${each === speed}>${SPEED_FRACTION_GLYPHS.get(each) ?? each}×</option>`)}
        </select>
      </div>
      <div class="cluster">
        ${isReadonly ? nothing : msgButtonView(props, say.playOn, { type: "playOn" })}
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

export const positionAndLegendView = ({
  inspection: { tree, logIndex },
  say,
}: Props): TemplateResult => html`
  <p class="legend">
    <strong
      part="position"
      .textContent=${say.position(tree.cursor, tree.timeline.length)}
    ></strong>
    ${MARK_KINDS.filter((mark) => indexCount(logIndex[mark]) > 0).map(
      (mark) =>
        html`<span aria-hidden="true"><i class="mark ${mark}"></i>${line(say[mark])}</span>`,
    )}
  </p>
`;
