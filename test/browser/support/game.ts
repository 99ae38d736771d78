import type { Page } from "playwright-core";

/** One game on a page, seen through its public interface. */
export const gameOn = (page: Page, selector = "colour-me, snake-pit") => {
  const element = page.locator(selector).first();
  const get = (name: string) => element.evaluate((game, key) => game[key], name);
  const button = (name: string) => element.getByRole("button", { name, exact: true });
  return {
    element,
    get,
    snapshot: () => get("snapshot"),
    recording: () => get("recording"),
    status: () => element.getAttribute("status"),
    /** Calls a method, and waits for the update that follows. */
    call: (name: string, ...args: unknown[]) =>
      element.evaluate(
        async (game, [key, values]) => {
          await game[key](...values);
          await game.updateComplete;
        },
        [name, args] as const,
      ),
    /** Waits for whatever a key or a click has begun, such as a save or a load. */
    settle: () => element.evaluate(async (game) => void (await game.updateComplete)),
    /** Sets properties together, and waits for the update that follows. */
    set: (properties: object) =>
      element.evaluate(async (game, values) => {
        await Object.assign(game, values).updateComplete;
      }, properties),
    part: (name: string) => element.locator(`[part~="${name}"]`),
    notice: async () => (await element.locator('[part="notice"]').innerText()).trim(),
    /** The notice without its buttons. */
    said: async () => (await element.locator('[part="notice"] [role=status]').innerText()).trim(),
    button,
    /** Clicks a button, by way of the menu if that is where it is. */
    press: async (name: string) => {
      if (!(await button(name).isVisible())) await button("Menu").click();
      await button(name).click();
    },
  };
};

/** For `before`: keeps every game event that reaches the document. */
export const listenToGames = (): void => {
  window.heard = [];
  for (const name of ["game-change", "game-over", "game-error"]) {
    document.addEventListener(name, ({ detail }) => window.heard.push({ name, detail }));
  }
};

/** The details of the events of one name so far. */
export const heard = (page: Page, name: string) =>
  page.evaluate(
    (wanted) => window.heard.filter((event) => event.name === wanted).map(({ detail }) => detail),
    name,
  );
