// An element's styles, and how it keeps those and its focus right when it is defined again.

import { adoptStyles, unsafeCSS, type CSSResultGroup, type CSSResultOrNative } from "lit";
import { BehaviorSubject, type Observable } from "rxjs";
import { sameFields } from "../../core/game/equality.js";
import { boardStyles } from "./board-styles.js";
import type { ElementDefinition } from "./definition.js";
import { fittedStyles } from "./fitted-styles.js";
import { gameStyles } from "./game-styles.js";
import { restyle, theme } from "./styles.js";

const flattenStyles = (group: CSSResultGroup): CSSResultOrNative[] =>
  Array.isArray(group) ? group.flatMap(flattenStyles) : [group];

export const elementStylesFor = ({
  aspectRatio,
  styles = [],
}: ElementDefinition): CSSResultOrNative[] =>
  flattenStyles([
    theme,
    gameStyles,
    boardStyles,
    aspectRatio ? fittedStyles : [],
    typeof styles === "string" ? unsafeCSS(styles) : styles,
  ]);

const cssTextOf = (style: CSSResultOrNative): unknown =>
  "cssText" in style ? style.cssText : style;

const swapStylesIfChanged = (
  element: Element,
  was: ElementDefinition,
  now: ElementDefinition,
): void => {
  if (was === now) return;
  const styles = elementStylesFor(now);
  if (
    !element.shadowRoot ||
    sameFields(styles.map(cssTextOf), elementStylesFor(was).map(cssTextOf))
  )
    return;
  if (element.ownerDocument === document) adoptStyles(element.shadowRoot, styles);
  else restyle(element, styles);
};

/**
 * Lit makes all of a new template's nodes afresh. This notes which has the focus, as in "the third
 * button", and returns a function that gives the focus to the one that has taken its place.
 */
const rememberFocus = ({ shadowRoot }: Element): (() => void) => {
  const focused = shadowRoot?.activeElement;
  if (!focused) return () => {};
  const alike = (): HTMLElement[] => [
    ...shadowRoot.querySelectorAll<HTMLElement>(focused.localName),
  ];
  const place = alike().findIndex((each) => each === focused);
  return () => focused.isConnected || alike()[place]?.focus({ preventScroll: true });
};

export interface DefinitionSwap {
  /** The definition that is on show. There is none during a change, so that lost focus pauses no game. */
  readonly shown$: Observable<ElementDefinition | undefined>;
  /** Says whether the render that is about to begin is the first from this definition. */
  readonly beforeRender: (definition: ElementDefinition) => boolean;
  readonly afterRender: () => void;
}

/** `styled` is the definition whose styles the element's class has, and `first` is the one that the element begins with. */
export const createDefinitionSwap = (
  element: Element,
  styled: ElementDefinition,
  first: ElementDefinition,
): DefinitionSwap => {
  const shown$ = new BehaviorSubject<ElementDefinition | undefined>(first);
  let shown = first;
  let restoreFocus: (() => void) | undefined;
  return {
    shown$,
    beforeRender: (definition) => {
      swapStylesIfChanged(element, styled, definition);
      styled = definition;
      if (definition === shown) return false;
      [shown, restoreFocus] = [definition, rememberFocus(element)];
      shown$.next(undefined);
      return true;
    },
    afterRender: () => {
      if (shown$.value) return;
      restoreFocus?.();
      shown$.next(shown);
    },
  };
};
