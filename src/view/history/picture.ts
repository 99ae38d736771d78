// A small picture of a position, drawn by the game's own view and canvas.

import { html, nothing, render } from "lit";
import type { Tree } from "../../core/log/tree.js";
import { paint, ratioOf, surfaceStyle, unitsOf } from "../element/board-shape.js";
import { positionOf } from "../element/context.js";
import type { Page } from "../element/feature.js";
import { settingClasses } from "../element/frame.js";
import type { Context } from "../element/props.js";

/** A view is laid out at about a phone's width, where it is known to work, and then scaled down. */
const LAYOUT_WIDTH = 320;

const ignore = (): void => {};

/** The picture gets a shadow root of its own, so that the view's ids do not clash with those on the real board. */
export const drawPicture = (holder: HTMLElement, tree: Tree, page: Page): void => {
  const { context: now, ...shown } = page.props();
  const { definition } = page;
  if (!now) return;
  const context: Context = Object.assign(positionOf(tree), {
    ...{ messages: now.messages, settings: now.settings, local: now.local },
    ...{ canPlay: false, isThinking: false, play: ignore, seek: ignore, send: ignore, set: ignore },
  });
  const props = { ...shown, context };
  const { canvas, aspectRatio, view } = definition;

  const host = holder.ownerDocument.createElement("div");
  host.inert = true;
  host.style.cssText = `position:absolute;left:50%;top:50%;width:${LAYOUT_WIDTH}px;max-width:none;max-height:none;translate:-50% -50%`;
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
          .style=${aspectRatio ? `aspect-ratio:${ratioOf(props)}` : ""}
          ?data-shaped=${canvas && aspectRatio}
          ?data-layered=${canvas}
        >
          ${canvas ? html`<canvas data-surface .style=${surfaceStyle(props)}></canvas>` : nothing}${view?.(context)}
        </div>
      </div>
    `,
    shadow,
  );
  const surface = shadow.querySelector<HTMLCanvasElement>("canvas[data-surface]");
  const pen = surface?.getContext("2d");
  if (canvas && surface && pen) {
    Object.assign(surface, { width: surface.offsetWidth, height: surface.offsetHeight });
    paint(
      pen,
      canvas,
      unitsOf(props),
      Object.assign(context, { previous: context.state, fraction: 1 }),
      true,
    );
  }
  // A picture shows the position at rest, and not the way into it.
  for (const animation of shadow.getAnimations()) animation.cancel();
  host.style.scale = String(holder.clientWidth / Math.max(LAYOUT_WIDTH, host.offsetHeight));
};
