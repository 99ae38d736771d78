// How a server knows a player again. A browser has one secret token for each server, and that claims its
// seat. On loopback each of its windows also has a number, so that a developer can play every seat.
// Elsewhere windows have no numbers, or someone who opened their own invitation would take their friend's seat.

import { catchError, defer, finalize, map, NEVER, of, startWith, switchMap } from "rxjs";
import type { Observable } from "rxjs";
import { isLoopback } from "../../core/rooms/loopback.js";
import type { Join } from "../../core/rooms/protocol.js";
import { freshSecret } from "../entropy.js";
import { local, textStorage } from "../storage.js";

/** It outlasts a reload, and no other tab shares it. */
export const tabStorage = textStorage(() => sessionStorage);

/** Where storage is blocked, a seat is kept for as long as the page is open. */
const tokensInMemory = new Map<string, string>();

/** No two servers get the same token, so one cannot take a player's seat on another. */
const tokenFor = (server: string): string => {
  const key = `rewind-arcade:room-token:${server}`;
  const token = local.get(key) ?? tokensInMemory.get(key) ?? freshSecret(32);
  tokensInMemory.set(key, token);
  local.set(key, token);
  return token;
};

const lockName = (url: string, window: number): string => `rewind-arcade:room:${url} ${window}`;

/** Several elements on one page may be in the same room. */
const usedOnThisPage = new Set<string>();

/** After a reload a tab has the number that it had. Any other takes the lowest that no open window holds. */
const chooseWindow = (url: string, held: readonly LockInfo[]): number => {
  const isFreeHere = (window: number): boolean => !usedOnThisPage.has(lockName(url, window));
  const numbers = Array.from({ length: 100 }, (_, window) => window).filter(isFreeHere);
  return (
    numbers.find((window) => tabStorage.get(lockName(url, window)) !== undefined) ??
    numbers.find((window) => !held.some(({ name }) => name === lockName(url, window))) ??
    0
  );
};

/** The browser releases a lock when its window closes or crashes, which no entry in storage could tell us. */
const claimWindow = (url: string, released: Promise<void>): Promise<number> =>
  // This outer lock keeps two windows that open at once from choosing the same number.
  navigator.locks.request(`rewind-arcade:room:${url}`, async () => {
    const window = chooseWindow(url, (await navigator.locks.query()).held ?? []);
    const name = lockName(url, window);
    usedOnThisPage.add(name);
    tabStorage.set(name, tabStorage.get(name) ?? "");
    void released.then(() => usedOnThisPage.delete(name));
    await new Promise<void>((onGranted) => {
      void navigator.locks.request(name, { mode: "shared" }, () => (onGranted(), released));
    });
    return window;
  });

export interface Identity extends Pick<Join, "token" | "window"> {
  /** A key in `tabStorage` for this window's part in this room. */
  readonly storageKey: string;
}

/** The window keeps its number for as long as this is subscribed to. */
export const holdIdentity = (url: string): Observable<Identity> =>
  defer(() => {
    let release = (): void => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    return defer(() => (isLoopback(location) ? claimWindow(url, released) : of(0))).pipe(
      // A sandboxed frame has no locks.
      catchError(() => of(0)),
      map((window) => ({
        token: tokenFor(new URL(url).origin),
        window,
        storageKey: lockName(url, window),
      })),
      switchMap((identity) => NEVER.pipe(startWith(identity))),
      finalize(() => release()),
    );
  });
