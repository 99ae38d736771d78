// `localStorage` throws where it is blocked or full. The records are in IndexedDB, so the arcade
// carries on without it, and none of these functions throws.

const tryLocalStorage = <A>(use: (storage: Storage) => A): A | undefined => {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
};

export const localKeys = (): readonly string[] =>
  tryLocalStorage((storage) => Object.keys(storage)) ?? [];

export const getLocal = (key: string): string | undefined =>
  tryLocalStorage((storage) => storage.getItem(key)) ?? undefined;

/** Returns whether the text was stored. */
export const setLocal = (key: string, text: string): boolean =>
  tryLocalStorage((storage) => (storage.setItem(key, text), true)) ?? false;

/** Leaves the entry if it no longer holds `text`, since what was written meanwhile is not yet in the database. */
export const removeLocalIfUnchanged = (key: string, text: string): void => {
  if (getLocal(key) === text) tryLocalStorage((storage) => storage.removeItem(key));
};
