import { css, type CSSResultOrNative } from "lit";

/** Colours and buttons for every element. `light-dark()` follows the host page's `color-scheme`. */
export const theme = css`
  :host {
    display: block;
    box-sizing: border-box;
    width: 100%;
    container-type: inline-size;
    /* A container has no width of its own to give a parent that shrinks to fit. */
    contain-intrinsic-inline-size: 260px;
    /* Many pages shrink the root's size, to count in tens. */
    font-size: max(15px, 0.9375rem);
  }
  :host([hidden]),
  button[hidden] {
    display: none;
  }
  * {
    box-sizing: border-box;
    min-width: 0;
  }
  p {
    margin: 0;
  }
  [part="frame"] {
    --background: var(--arcade-background, light-dark(#fff, #1a1c23));
    --text: var(--arcade-text, light-dark(#1a1c23, #eef0f6));
    --accent: var(--arcade-accent, light-dark(#4338ca, #a5b4fc));
    --on-accent: var(--arcade-on-accent, light-dark(#fff, #14142b));
    --error: var(--arcade-error, light-dark(#b3261e, #ffb4ab));
    --radius: var(--arcade-radius, 16px);
    --muted: color-mix(in srgb, var(--text) 74%, var(--background));
    --line: color-mix(in srgb, var(--text) 16%, var(--background));
    --raised: color-mix(in srgb, var(--text) 6%, var(--background));
    --reach: 36px;
    position: relative;
    display: grid;
    gap: 10px;
    padding: min(14px, 2.6cqi);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--background);
    color: var(--text);
    font: 400 1em/1.35 var(--arcade-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    letter-spacing: normal;
    word-spacing: normal;
    text-align: start;
    text-indent: 0;
    text-transform: none;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  button,
  :where([part="levels"]) select {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 7px;
    min-height: var(--reach);
    padding: 4px 11px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.55);
    background: var(--raised);
    color: inherit;
    font: inherit;
    font-weight: 550;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  /* These weigh no more than the rule above, so that any rule of a game's own wins. */
  button:where(:hover:enabled) {
    border-color: var(--muted);
  }
  button:where(:disabled, [aria-disabled="true"]) {
    opacity: 0.5;
    cursor: default;
  }
  button:where([aria-pressed="true"]),
  button[part]:is(.main, [aria-pressed="true"]),
  button:where(.main) {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  [part="error"] {
    color: var(--error);
    font-weight: 600;
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    margin: 0;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  /* A sign of work that shows only once the work has taken a while. */
  .working {
    animation: appear 0s 250ms backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @media (pointer: coarse) {
    [part="frame"] {
      --reach: 44px;
    }
  }
  @media (forced-colors: active) {
    button[aria-pressed="true"] {
      border: 3px double;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
    }
  }
`;

/** A style sheet belongs to one document, so an element that is moved to another needs new ones. */
export const restyle = (
  { shadowRoot, ownerDocument }: Element,
  styles: readonly CSSResultOrNative[],
): void => {
  const view = ownerDocument.defaultView;
  if (!shadowRoot || !view) return;
  shadowRoot.adoptedStyleSheets = styles.map((style) => {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync("cssText" in style ? style.cssText : "");
    return sheet;
  });
};
