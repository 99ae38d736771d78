import { catchError, defer, map, of, type Observable } from "rxjs";
import { download } from "./download.js";

export interface Delivery {
  copy(text: string): Promise<void>;
  download(name: string, text: string): void;
}

export const BROWSER_DELIVERY: Delivery = {
  copy: (text) => navigator.clipboard.writeText(text),
  download,
};

/** A page served over plain HTTP has no clipboard, and a frame may be denied it. The text then comes as a file. */
export const copyOrDownload = (
  { name, text }: { readonly name: string; readonly text: string },
  delivery = BROWSER_DELIVERY,
): Observable<"copied" | "downloaded"> =>
  defer(() => delivery.copy(text)).pipe(
    map(() => "copied" as const),
    catchError(() => {
      delivery.download(name, text);
      return of("downloaded" as const);
    }),
  );
