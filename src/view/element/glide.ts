// Makes a piece glide from where the last render had it. The piece is laid out in its new place at once,
// and a Web Animation then takes away the difference, so the view needs to know nothing of the last position.

import { noChange } from "lit";
import { Directive, directive, PartType, type ElementPart, type PartInfo } from "lit/directive.js";
import { findBoardElement } from "./focus.js";

interface Piece {
  readonly element: Element;
  readonly key: unknown;
  readonly timing?: EffectTiming;
}

type Vector = readonly [x: number, y: number];

interface Place {
  readonly element: Element;
  /** Its middle at rest, in pixels from the board's corner. */
  readonly at: Vector;
  /** A glide, and how far from `at` it began. */
  readonly glide?: { readonly animation: Animation; readonly offset: Vector };
}

interface Layout {
  readonly size: Vector;
  readonly places: ReadonlyMap<unknown, Place>;
}

const DEFAULT_TIMING: EffectTiming = { duration: 200, easing: "ease-out" };

const layouts = new WeakMap<Element, Layout>();

const minus = ([x, y]: Vector, [lessX, lessY]: Vector): Vector => [x - lessX, y - lessY];
const isNear = (a: Vector, b: Vector): boolean => Math.hypot(...minus(a, b)) < 1;

/** The way that a piece has still to go. */
const remainder = (place?: Place): Vector => {
  const [x, y] = place?.glide?.offset ?? [0, 0];
  const left = 1 - (place?.glide?.animation.effect?.getComputedTiming().progress ?? 1);
  return [-x * left, -y * left];
};

const middleOf = (element: Element, board: DOMRect, last?: Place): Vector => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const [aheadX, aheadY] = last?.element === element ? remainder(last) : [0, 0];
  return [x + width / 2 - board.x + aheadX, y + height / 2 - board.y + aheadY];
};

const isSvgGraphic = (element: Element | null): element is SVGGraphicsElement =>
  element !== null && "getScreenCTM" in element;

const glideFrom = (last: Place, at: Vector, { element, timing }: Piece): Place["glide"] => {
  if (isNear(last.at, at) && last.element === element) return last.glide;
  const offset = minus(minus(last.at, remainder(last)), at);
  last.glide?.animation.cancel();
  if (isNear(offset, [0, 0])) return undefined;
  // Inside an SVG, a length is in the picture's own units.
  const { parentElement } = element;
  const { a = 1, d = 1 } = (isSvgGraphic(parentElement) && parentElement.getScreenCTM()) || {};
  const animation = element.animate(
    { translate: [`${offset[0] / a}px ${offset[1] / d}px`, "0px 0px"] },
    { ...DEFAULT_TIMING, ...timing, fill: "backwards", composite: "add" },
  );
  return { animation, offset };
};

const layOut = (board: Element, pieces: readonly Piece[]): void => {
  const box = board.getBoundingClientRect();
  const size: Vector = [box.width, box.height];
  const before = layouts.get(board);
  // On a board of another size, every piece has moved and none should glide.
  const mayGlide =
    before && isNear(before.size, size) && !matchMedia("(prefers-reduced-motion)").matches;
  // All are measured before any is animated, so that the page is laid out only once.
  const measured = pieces.map((piece) => {
    const last = before?.places.get(piece.key);
    return { piece, last, at: middleOf(piece.element, box, last) };
  });
  const places = measured.map(({ piece, last, at }): [unknown, Place] => {
    if (!mayGlide) last?.glide?.animation.cancel();
    return [
      piece.key,
      {
        element: piece.element,
        at,
        glide: mayGlide && last ? glideFrom(last, at, piece) : undefined,
      },
    ];
  });
  layouts.set(board, { size, places: new Map(places) });
};

/** The pieces of the renders that are under way. They are not yet in the document, so they are measured afterwards. */
const rendered: Piece[] = [];

const layOutRendered = (): void => {
  const byBoard = new Map<Element, Map<unknown, Piece>>();
  for (const piece of rendered.splice(0)) {
    const frame = piece.element.closest('[part="frame"]');
    const board = frame && findBoardElement(frame);
    if (board)
      byBoard.set(board, (byBoard.get(board) ?? new Map<unknown, Piece>()).set(piece.key, piece));
  }
  for (const [board, pieces] of byBoard) layOut(board, [...pieces.values()]);
};

class Glide extends Directive {
  constructor(part: PartInfo) {
    super(part);
    if (part.type !== PartType.ELEMENT)
      throw new TypeError("glide goes inside a tag, as in <b ${glide(id)}>.");
  }

  render(_key: unknown, _timing?: EffectTiming): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [key, timing]: Parameters<Glide["render"]>): unknown {
    if (rendered.push({ element, key, timing }) === 1) queueMicrotask(layOutRendered);
    return noChange;
  }
}

/** Goes inside a piece's tag. The piece glides from wherever the one with this key was last drawn. */
export const glide: (key: unknown, timing?: EffectTiming) => unknown =
  /* @__PURE__ */ directive(Glide);
