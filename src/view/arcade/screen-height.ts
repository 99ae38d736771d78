/**
 * Notes the height of the game's part of the page, just before its element is replaced. The new
 * element is empty until it has read its autosave, and meanwhile `layout.css` holds this height so
 * that the panels below do not jump.
 */
export const rememberScreenHeight = (root: ParentNode): void => {
  const screen = root.querySelector<HTMLElement>(".screen:has(#game[status])");
  screen?.style.setProperty("--last-height", `${screen.getBoundingClientRect().height}px`);
};
