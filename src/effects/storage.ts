import type { Problem } from "../core/game/problem.js";

export interface TextStorage extends Pick<Storage, "getItem" | "setItem" | "removeItem"> {
  keys(): string[];
}

/** `open` is a function because merely naming `localStorage` throws where it is blocked. */
export const browserStorage = (open: () => Storage): TextStorage => ({
  getItem: (key) => open().getItem(key),
  setItem: (key, text) => open().setItem(key, text),
  removeItem: (key) => open().removeItem(key),
  keys: () => Object.keys(open()),
});

export const isFull = (error: unknown): boolean =>
  error instanceof DOMException && error.name === "QuotaExceededError";

export const storageProblem = (error: unknown): Problem => ({
  code: "storage",
  message: isFull(error)
    ? "The browser's storage is full, so nothing was saved."
    : "The browser's storage is blocked here, so nothing can be saved or loaded.",
});
