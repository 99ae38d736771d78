import { resolve } from "node:path";
import { vi } from "vitest";

// As much of W3C WebDriver as the tests need. Keys and clicks are the browser's own, and trusted.

export const request = async (method: string, url: string, body?: object) => {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error} at ${url}: ${value.message}`);
  return value;
};

const KEYS: Record<string, string> = {
  Control: "\uE009",
  Escape: "\uE00C",
  Space: "\uE00D",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
};

/** Runs in the page. `>>>` enters a shadow root, and `text` is how the element's text starts. */
const findVisible = (selector: string, text: string): Element | undefined => {
  const [first, inner] = selector.split(">>>");
  const root = inner ? document.querySelector(first)?.shadowRoot : document;
  return [...(root?.querySelectorAll(inner ?? first) ?? [])].find(
    (element) => element.checkVisibility() && element.textContent.trim().startsWith(text),
  );
};

/** Runs in the page: the element's middle, if that is still on top of it two frames later. */
const clickPoint = async (element: Element): Promise<{ x: number; y: number } | undefined> => {
  element.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const hit = element.isConnected && element.getRootNode().elementFromPoint(x, y);
  return hit && element.contains(hit) ? { x, y } : undefined;
};

export const startSession = async (origin: string) => {
  const { sessionId } = await request("POST", `${origin}/session`, { capabilities: {} });
  const session = `${origin}/session/${sessionId}`;
  const post = (path: string, body: object) => request("POST", `${session}/${path}`, body);
  await post("window/rect", { width: 1300, height: 1300 });

  const evaluate = (script: (...args: never[]) => unknown, ...args: unknown[]) =>
    post("execute/sync", { script: `return (${script})(...arguments)`, args });
  const until = <A>(get: () => Promise<A>, what: string): Promise<A> =>
    vi.waitFor(async () => (await get()) ?? Promise.reject(new Error(`Found no ${what}.`)), {
      timeout: 30_000,
      interval: 25,
    });
  const find = (selector: string, text = "") =>
    until(() => evaluate(findVisible, selector, text), `${selector} ${text}`);
  const keys = (actions: object[]) =>
    post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  const key = (type: string) => (name: string) => ({ type, value: KEYS[name] ?? name });

  return {
    evaluate,
    /** Waits for a visible element. */
    find,
    goto: (url: string) => post("url", { url }),
    close: () => request("DELETE", session),
    click: async (selector: string, text = "") => {
      const point = await until(
        async () => evaluate(clickPoint, await find(selector, text)),
        `way to click ${selector} ${text}`,
      );
      const actions = [
        { type: "pointerMove", ...point },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    /** Gives a file to a file input, as its chooser would. */
    chooseFile: async (host: string, path: string) => {
      const input = await evaluate(
        (selector) => document.querySelector(selector).shadowRoot.querySelector("[type=file]"),
        host,
      );
      await post(`element/${Object.values(input)[0]}/value`, { text: resolve(path) });
    },
    /** Presses each key in turn, or several together as in `Control+v`. */
    press: (...chords: string[]) =>
      keys(
        chords
          .map((chord) => chord.split(/\b\+/))
          .flatMap((names) => [...names.map(key("keyDown")), ...names.reverse().map(key("keyUp"))]),
      ),
    keyDown: (name: string) => keys([key("keyDown")(name)]),
    keyUp: (name: string) => keys([key("keyUp")(name)]),
  };
};

export type WebDriverPage = Awaited<ReturnType<typeof startSession>>;
