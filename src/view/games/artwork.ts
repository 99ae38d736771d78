import { catchError, from, map, of, type Observable } from "rxjs";

/** A host's picture, once it has loaded, or its text, such as an emoji. */
export type Artwork = HTMLImageElement | string | undefined;

/** What a style sheet has given an element as its `content`. A picture that fails is none. */
export const artworkOf = (probe: Element): Observable<Artwork> => {
  const [, isUrl, quoted] = /^(url\()?"(.+)"/.exec(getComputedStyle(probe).content) ?? [];
  const text = quoted?.replace(/\\(.)/g, "$1");
  if (!isUrl || !text) return of(text);
  const picture = new Image();
  picture.src = text;
  return from(picture.decode()).pipe(
    map(() => picture),
    catchError(() => of(undefined)),
  );
};
