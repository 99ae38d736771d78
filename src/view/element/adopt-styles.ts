import type { CSSResult } from "lit";
import { Observable } from "rxjs";
import type { ConnectedElement } from "./feature.js";

/** Gives an element a feature's styles while it is subscribed to. They come before the game's own, so that those can change them. */
export const adoptStyles = (
  { element: { shadowRoot, ownerDocument } }: ConnectedElement,
  styles: CSSResult,
): Observable<never> =>
  new Observable(() => {
    if (!shadowRoot || !ownerDocument.defaultView) return undefined;
    const sheet = new ownerDocument.defaultView.CSSStyleSheet();
    sheet.replaceSync(styles.cssText);
    shadowRoot.adoptedStyleSheets = shadowRoot.adoptedStyleSheets.toSpliced(1, 0, sheet);
    return () =>
      (shadowRoot.adoptedStyleSheets = shadowRoot.adoptedStyleSheets.filter(
        (each) => each !== sheet,
      ));
  });
