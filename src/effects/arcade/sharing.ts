import { catchError, defer, EMPTY, from, map, of, switchMap, type Observable } from "rxjs";
import type { ShareButton, Msg } from "../../core/arcade/model.js";

// Getting a text to a friend, by the clipboard or the system's share sheet.

/** WebKit allows a write only within the click, so the item is written before its text is ready. */
const writeToClipboard = (text: Promise<string>): Promise<void> => {
  const type = "text/plain";
  const blob = text.then((ready) => new Blob([ready], { type }));
  return navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
};

/** The clipboard can refuse, and a page served without HTTPS has none. */
const copyAndReport = (what: ShareButton, text: Promise<string>): Observable<Msg> =>
  defer(() => writeToClipboard(text)).pipe(
    map(() => true),
    catchError(() => of(false)),
    switchMap(async (worked): Promise<Msg> => ({
      type: "copied",
      copied: { what, text: await text, worked },
    })),
  );

/**
 * Opens the share sheet. The page shows no confirmation, even if the player cancels. If the sheet will
 * not open, the text is copied.
 */
const openShareSheet = (what: ShareButton, text: Promise<string>): Observable<Msg> =>
  from(text).pipe(
    switchMap((ready) => navigator.share(URL.canParse(ready) ? { url: ready } : { text: ready })),
    switchMap(() => EMPTY),
    catchError((error) =>
      error instanceof DOMException && error.name === "AbortError"
        ? EMPTY
        : copyAndReport(what, text),
    ),
  );

export const shareOrCopy = (
  { what, bySheet }: { readonly what: ShareButton; readonly bySheet?: boolean },
  text: Promise<string>,
): Observable<Msg> => (bySheet ? openShareSheet : copyAndReport)(what, text);

/** A laptop may have a share sheet too, but there people expect to paste. */
export const prefersShareSheet = (): boolean =>
  "share" in navigator && matchMedia("(pointer: coarse)").matches;
