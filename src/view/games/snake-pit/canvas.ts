// What to paint in each frame: only what differs from the picture that is on the canvas.

import type { CanvasFrame } from "./context.js";
import { height, width } from "./field.js";
import { paint, type Patch, type Picture, type Style } from "./paint.js";

/** All that a glide moves: the head's two cells, and the tail's. */
const endsOf = ({ player, ghost }: Picture): Patch[] =>
  (ghost ? [player, ghost] : [player]).flatMap(({ now, before = now }) =>
    (["head", "tail"] as const).map((end): Patch => [now.pit.snake[end], before.pit.snake[end]]),
  );

interface Shown extends Picture {
  readonly rival: unknown;
  readonly style: Style;
}

const nextPicture = (
  last: Shown | undefined,
  { state: now, previous, setup, race }: CanvasFrame,
  style: Style,
): Shown => {
  const [rival, theirs] = [race?.ghostAtEnd, race?.ghost];
  const whole = { setup, rival, style, player: { now }, ghost: theirs && { now: theirs } };
  if (!last || last.rival !== rival || last.style !== style) return whole;
  const before = last.player.now;
  // A queued turn or a pause changes the state, but not the picture.
  if (now.pit === before.pit && now.ticks === before.ticks) return last;
  const isStep =
    previous.pit === before.pit && now.ticks === before.ticks + 1 && now.status !== "lost";
  if (!isStep) return whole;
  const hasGhostMoved = theirs?.status !== "lost" && theirs?.ticks === now.ticks;
  const ghost = theirs && { now: theirs, before: hasGhostMoved ? last.ghost?.now : undefined };
  // The last glide may not have finished, so its cells are painted once more.
  const changed = endsOf(last);
  const { newest } = now.pit.apples;
  if (newest !== undefined) changed.push([newest, newest]);
  return { ...whole, player: { now, before }, ghost, changed };
};

const shown = new WeakMap<CanvasRenderingContext2D, Shown>();

const draw = (pen: CanvasRenderingContext2D, frame: CanvasFrame): void => {
  const { style } = frame.local;
  if (!style) return;
  const last = frame.isBlank ? undefined : shown.get(pen);
  const picture = nextPicture(last, frame, style);
  shown.set(pen, picture);
  // Walls are laid on whole pixels of the canvas, so the painting is done in those.
  pen.resetTransform();
  if (picture !== last) paint(pen, style, picture, 1, picture.changed);
  if (picture.player.before) paint(pen, style, picture, frame.fraction, endsOf(picture));
};

export const canvas = { width, height, clears: false, draw };
