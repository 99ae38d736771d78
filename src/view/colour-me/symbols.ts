import { combineLatest, fromEvent, map, merge, of, switchMap, type Observable } from "rxjs";
import type { Model, Msg } from "../../core/colour-me/model.js";
import { artworkOf } from "../../effects/artwork.js";
import { whileWanted } from "../../effects/while-wanted.js";

/** The host's own symbols. Each has an empty element, whose transition says when a style changes. */
export const hostSymbols = (root: ParentNode, rendered$: Observable<Model>): Observable<Msg> =>
  rendered$.pipe(
    whileWanted(
      () => root.querySelector(".artwork") ?? undefined,
      (probes) =>
        merge(of(undefined), fromEvent(probes, "transitionend")).pipe(
          switchMap(() =>
            combineLatest(
              [...probes.children].map((probe) => merge(of(undefined), artworkOf(probe))),
            ),
          ),
        ),
    ),
    map((all) => ({
      type: "artwork",
      artwork: all.map((art) =>
        typeof art === "string" ? { text: art } : art && { url: art.src },
      ),
    })),
  );
