// An element's styles, and what it takes to draw the same element from another definition.

import { adoptStyles, unsafeCSS, type CSSResultGroup, type CSSResultOrNative } from "lit";
import type { GameTypes } from "../../core/game/game.js";
import type { ElementDefinition } from "./definition.js";
import { fittedStyles } from "./fitted-styles.js";
import { gameStyles } from "./game-styles.js";
import { historyStyles } from "./history-styles.js";
import { restyle, theme } from "./styles.js";

const flattened = (group: CSSResultGroup): CSSResultOrNative[] =>
  Array.isArray(group) ? group.flatMap(flattened) : [group];

export const stylesOf = <G extends GameTypes>({
  aspectRatio,
  styles = [],
}: ElementDefinition<G>): CSSResultOrNative[] =>
  flattened([
    theme,
    gameStyles,
    historyStyles,
    aspectRatio ? fittedStyles : [],
    typeof styles === "string" ? unsafeCSS(styles) : styles,
  ]);

export const changeStyles = <G extends GameTypes>(
  element: Element,
  was: ElementDefinition<G>,
  now: ElementDefinition<G>,
): void => {
  const styles = stylesOf(now);
  if (!element.shadowRoot || String(styles) === String(stylesOf(was))) return;
  if (element.ownerDocument === document) adoptStyles(element.shadowRoot, styles);
  else restyle(element, styles);
};

/**
 * Lit makes all of a new template's nodes afresh. This notes which has the focus, as in "the third
 * button", and returns a function that gives the focus to the one that has taken its place.
 */
export const noteFocus = ({ shadowRoot }: Element): (() => void) => {
  const focused = shadowRoot?.activeElement;
  if (!focused) return () => {};
  const alike = (): HTMLElement[] => [
    ...shadowRoot.querySelectorAll<HTMLElement>(focused.localName),
  ];
  const place = alike().findIndex((each) => each === focused);
  return () => focused.isConnected || alike()[place]?.focus({ preventScroll: true });
};
