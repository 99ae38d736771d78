// What to paint in each frame: only what differs from the picture that is on the canvas.

import type { CanvasFrame } from "./context.js";
import { height, width } from "./field.js";
import { paint, type Patch, type Picture, type Style } from "./paint.js";

/** All that a glide moves: the head's two cells, and the tail's. */
const endsOf = ({ player, ghosts }: Picture): Patch[] =>
  [player, ...ghosts].flatMap(({ now, before = now }) =>
    (["head", "tail"] as const).map((end): Patch => [now.pit.snake[end], before.pit.snake[end]]),
  );

interface Shown extends Picture {
  /** These stay the same for as long as the ghosts keep step with the player. */
  readonly rivals: readonly unknown[];
  readonly style: Style;
}

const nextPicture = (
  last: Shown | undefined,
  { state: now, previous, setup, race }: CanvasFrame,
  style: Style,
): Shown => {
  const theirs = race?.ghosts ?? [];
  const rivals = theirs.map((ghost, index) => (index === 0 ? race?.ghostAtEnd : ghost));
  const whole = {
    setup,
    rivals,
    style,
    player: { now },
    ghosts: theirs.map((each) => ({ now: each })),
  };
  if (!last || last.style !== style) return whole;
  const before = last.player.now;
  // A queued turn or a pause changes the state, but not the picture.
  const isStill = now.pit === before.pit && now.ticks === before.ticks;
  const isStep =
    previous.pit === before.pit && now.ticks === before.ticks + 1 && now.status !== "lost";
  if (!isStill && !isStep) return whole;
  const player = isStill ? last.player : { now, before };
  // In a live race a ghost moves whenever word of it comes, which must not break the player's glide.
  const hasSameRivals =
    rivals.length === last.rivals.length &&
    rivals.every((each, index) => each === last.rivals[index]);
  if (!hasSameRivals) return { ...whole, player };
  if (isStill) return last;
  const ghosts = theirs.map((ghost, index) => {
    const was = last.ghosts[index]?.now;
    const hasMoved = ghost !== was && ghost.status !== "lost" && ghost.ticks === now.ticks;
    return { now: ghost, before: hasMoved ? was : undefined };
  });
  // The last glide may not have finished, so its cells are painted once more.
  const changed = endsOf(last);
  const { newest } = now.pit.apples;
  if (newest !== undefined) changed.push([newest, newest]);
  return { ...whole, player, ghosts, changed };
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
