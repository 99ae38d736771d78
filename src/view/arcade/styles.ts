import dock from "./dock.css?inline";
import gallery from "./gallery.css?inline";
import heading from "./heading.css?inline";
import layout from "./layout.css?inline";
import panels from "./panels.css?inline";
import sideways from "./sideways.css?inline";
import theme from "./theme.css?inline";

/**
 * Styles the document, and returns a function that takes the styles away. They are in a layer, so any rule
 * of the author's wins. A sheet that is made by a script is allowed under a strict Content Security Policy.
 */
export const adoptStyles = (): (() => void) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    `@layer rewind-arcade { ${theme}${layout}${heading}${sideways}${dock}${panels}${gallery} }`,
  );
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet);
  };
};
