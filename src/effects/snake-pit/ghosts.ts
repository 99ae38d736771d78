import { flatMap, right } from "fp-ts/Either";
import { map, of, type Observable } from "rxjs";
import type { Result } from "../../core/problem.js";
import { decodeGhost, ghostOf, parseGhost, type Ghost } from "../../core/snake-pit/ghost.js";
import type { GhostSource } from "../../core/snake-pit/model.js";
import { fetchText } from "../on-demand.js";

export const loadGhost = (source: GhostSource): Observable<Result<Ghost>> => {
  if (source.from === "run") return of(right(ghostOf(source.timeline)));
  return typeof source.value === "string"
    ? fetchText(source.value).pipe(map(flatMap(parseGhost)))
    : of(decodeGhost(source.value));
};
