// A small picture of a position, drawn by the game's own view and canvas.

import { html, nothing, render } from "lit";
import type { Tree } from "../../core/log/tree.js";
import { viewerOf } from "../../core/session/viewer.js";
import {
  paintCanvasFrame,
  resizeCanvas,
  aspectRatioOf,
  surfaceSizeStyle,
  boardSizeInUnits,
} from "../element/board-shape.js";
import { positionContextOf } from "../element/context.js";
import type { ConnectedElement } from "../element/feature.js";
import { settingClasses } from "../element/frame.js";
import { contextForSeat, frameOf } from "../element/player-view.js";

/** A view is laid out at about a phone's width, where it is known to work, and then scaled down. */
const LAYOUT_WIDTH_PX = 320;

const noop = (): void => {};

/** The picture gets a shadow root of its own, so that the view's ids do not clash with those on the real board. */
export const drawBoardThumbnail = (
  holder: HTMLElement,
  tree: Tree,
  page: ConnectedElement,
): void => {
  const shown = page.props();
  const { definition } = page;
  const { game } = tree.timeline;
  const viewer = viewerOf(tree, tree.line.seats);
  // Nobody knows which of several people is looking at the list.
  if (viewer?.isCovered) return;
  const open = Object.assign(positionContextOf(tree, tree.line.seats), {
    messages: shown.messages,
    settings: shown.session.settings,
    local: definition.local?.init,
    canPlay: false,
    isThinking: false,
    isStep: false,
    play: noop,
    seek: noop,
    send: noop,
    set: noop,
  });
  const context = contextForSeat(open, game, viewer?.seat);
  const props = { ...shown, context };
  const { canvas, aspectRatio, view } = definition;

  const host = holder.ownerDocument.createElement("div");
  host.inert = true;
  host.style.cssText = `position:absolute;left:50%;top:50%;width:${LAYOUT_WIDTH_PX}px;max-width:none;max-height:none;translate:-50% -50%`;
  holder.replaceChildren(host);
  const shadow = host.attachShadow({ mode: "closed" });
  shadow.adoptedStyleSheets = [...(page.element.shadowRoot?.adoptedStyleSheets ?? [])];
  render(
    html`
      <div
        part="frame"
        class=${settingClasses(props)}
        .style=${"display:block;padding:0;border:0;background:none"}
      >
        <div
          part="board"
          .style=${aspectRatio ? `aspect-ratio:${aspectRatioOf(props)}` : ""}
          ?data-shaped=${canvas && aspectRatio}
          ?data-layered=${canvas}
        >
          ${canvas ? html`<canvas data-surface .style=${surfaceSizeStyle(props)}></canvas>` : nothing}${view?.(context)}
        </div>
      </div>
    `,
    shadow,
  );
  const surface = shadow.querySelector<HTMLCanvasElement>("canvas[data-surface]");
  const pen = surface?.getContext("2d");
  if (canvas && surface && pen) {
    const units = boardSizeInUnits(props);
    resizeCanvas(surface, units, [surface.offsetWidth, surface.offsetHeight]);
    paintCanvasFrame(pen, canvas, units, frameOf(context, game, 1), true);
  }
  // A picture shows the position at rest, and not the way into it.
  for (const animation of shadow.getAnimations()) animation.cancel();
  host.style.scale = String(holder.clientWidth / Math.max(LAYOUT_WIDTH_PX, host.offsetHeight));
};
