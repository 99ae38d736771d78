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
  /** A piece's middle at rest, in pixels from the board's corner. */
  readonly at: Vector;
  /** Its latest glide, and how far from `at` that began. */
  readonly glide?: { readonly effect: KeyframeEffect; readonly offset: Vector };
}

interface Layout {
  readonly size: Vector;
  readonly places: ReadonlyMap<unknown, Place>;
}

const DEFAULT_TIMING: EffectTiming = { duration: 200, easing: "ease-out" };

const layouts = new WeakMap<Element, Layout>();

const minus = ([x, y]: Vector, [lessX, lessY]: Vector): Vector => [x - lessX, y - lessY];
const isNear = (a: Vector, b: Vector): boolean => Math.hypot(...minus(a, b)) < 1;

/** Where a piece is drawn just now, which may be part of the way through a glide. */
const drawnAt = ({ at: [x, y], glide }: Place): Vector => {
  const [offsetX, offsetY] = glide?.offset ?? [0, 0];
  const left = 1 - (glide?.effect.getComputedTiming().progress ?? 1);
  return [x + offsetX * left, y + offsetY * left];
};

interface MeasuredPiece extends Piece, Pick<Place, "at"> {
  /** How many pixels make one unit of length. Inside an SVG, that depends on the picture's scale. */
  readonly scale: Vector;
  readonly composite: CompositeOperation;
}

const isSvgGraphic = (element: Element | null): element is SVGGraphicsElement =>
  element !== null && "getScreenCTM" in element;

const measure = (piece: Piece, board: DOMRect): MeasuredPiece => {
  const { element } = piece;
  const { x, y, width, height } = element.getBoundingClientRect();
  const { parentElement } = element;
  const { a = 1, d = 1 } = (isSvgGraphic(parentElement) && parentElement.getScreenCTM()) || {};
  return {
    ...piece,
    at: [x + width / 2 - board.x, y + height / 2 - board.y],
    scale: [a, d],
    // A glide must be added to a piece's own `translate`, but only one that replaces it can run off the page's thread.
    composite: getComputedStyle(element).translate === "none" ? "replace" : "add",
  };
};

const glideFrom = (last: Place, piece: MeasuredPiece): Place["glide"] => {
  const { element, at, scale, composite, timing } = piece;
  if (isNear(last.at, at)) {
    if (last.glide) Object.assign(last.glide.effect, { target: element, composite });
    return last.glide;
  }
  const offset = minus(drawnAt(last), at);
  const effect = new KeyframeEffect(
    element,
    { translate: [`${offset[0] / scale[0]}px ${offset[1] / scale[1]}px`, "0px 0px"] },
    { ...DEFAULT_TIMING, ...timing, fill: "backwards", composite },
  );
  new Animation(effect, element.ownerDocument.timeline).play();
  return { effect, offset };
};

const layOut = (board: Element, pieces: readonly Piece[]): void => {
  const before = layouts.get(board);
  // Pieces are measured at rest, so each glide is taken off its element. Lit may have given that to another piece.
  for (const { glide } of before?.places.values() ?? []) if (glide) glide.effect.target = null;
  const box = board.getBoundingClientRect();
  const size: Vector = [box.width, box.height];
  // On a board of another size, every piece has moved and none should glide.
  const mayGlide =
    before && isNear(before.size, size) && !matchMedia("(prefers-reduced-motion)").matches;
  // All are measured before any is animated, so that the page is laid out only once.
  const places = pieces
    .map((piece) => measure(piece, box))
    .map((piece): [unknown, Place] => {
      const last = mayGlide && before.places.get(piece.key);
      return [piece.key, { at: piece.at, glide: last ? glideFrom(last, piece) : undefined }];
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

/**
 * A directive that goes inside a piece's tag. The piece then glides from wherever the piece with
 * this key was last drawn. `timing` takes the options of the Web Animations API, and is by
 * default `{ duration: 200, easing: "ease-out" }`.
 * @function
 * @example
 * html`<div class="tile" ${glide(tile.id, { duration: 100 })}></div>`;
 */
export const glide: (key: unknown, timing?: EffectTiming) => unknown =
  /* @__PURE__ */ directive(Glide);
