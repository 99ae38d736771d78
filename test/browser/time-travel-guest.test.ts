import { expect, test } from "vitest";
import { gameOn } from "./support/game.js";
import { useSite } from "./support/site.js";

const site = useSite();

const open = async () => {
  const body = `<iframe width="700" height="800"></iframe>
    <div><colour-me id="game" seed="a"></colour-me><time-travel for="game"></time-travel></div>`;
  const page = await site.open(body, { entries: ["colour-me", "time-travel"] });
  const game = gameOn(page);
  await game.call("focus");
  await page.keyboard.type("12341");
  return { page, game, debug: page.locator("time-travel") };
};

test("its text keeps its size under a small root, and follows the element's own", async () => {
  const { page, debug } = await open();
  const sizes = () =>
    debug
      .locator("[part=position], #row-0, select")
      .evaluateAll((all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize)));
  const usual = await sizes();
  await page.addStyleTag({ content: "html { font-size: 62.5% }" });
  expect(await sizes()).toEqual(usual);
  await page.addStyleTag({ content: "time-travel { font-size: 30px }" });
  expect(await sizes()).toEqual(usual.map((size) => expect.closeTo(2 * size)));
});

test("moved into another document with its game, it keeps its styles and works", async () => {
  const { page, debug } = await open();
  await debug.evaluate(({ parentElement }) =>
    document.querySelector("iframe").contentDocument.body.append(parentElement),
  );
  const moved = page.frameLocator("iframe").locator("time-travel");
  expect((await moved.getByRole("tree").boundingBox()).height).toBe(254);
  await moved.getByRole("treeitem").nth(2).locator("b").click();
  await moved.getByRole("button", { name: "Edit" }).click();
  await moved.getByLabel("Event 2, as JSON").fill('{"type":"pick","colour":5}');
  await page.keyboard.press("Enter");
  await moved.getByText("Edited 2").waitFor();
});

test("its text goes on changing under a page translator", async () => {
  const textAfter = async (isTranslated: boolean) => {
    const { page, debug } = await open();
    const translate = () =>
      debug.evaluate(({ shadowRoot }) => {
        for (const parent of shadowRoot.querySelectorAll("*")) {
          for (const node of parent.childNodes) {
            if (!(node instanceof Text) || !node.data.trim() || !parent.translate) continue;
            node.replaceWith(
              Object.assign(document.createElement("font"), { textContent: node.data }),
            );
          }
        }
      });
    await debug.getByRole("tree").focus();
    const texts = [];
    for (const key of ["ArrowUp", "s", "Home", "ArrowDown", "s", "i", "x", "Enter"]) {
      if (isTranslated) await translate();
      await page.keyboard.press(key);
      texts.push(await debug.locator(".frame").textContent());
    }
    return texts;
  };
  expect(await textAfter(true)).toEqual(await textAfter(false));
});

test("the list's letters work on any layout, and do not reach the page", async () => {
  const { debug } = await open();
  const reachesPage = await debug.getByRole("tree").evaluate((list) => {
    let isHeard = false;
    document.addEventListener("keydown", () => (isHeard = true));
    const init = { key: "ы", code: "KeyS", bubbles: true, composed: true };
    list.dispatchEvent(new KeyboardEvent("keydown", init));
    return isHeard;
  });
  expect(reachesPage).toBe(false);
  await debug.getByText(/^Skipped/).waitFor();
});
