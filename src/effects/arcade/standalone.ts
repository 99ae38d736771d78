import { isRight } from "fp-ts/Either";
import { asyncScheduler, map, type Observable } from "rxjs";
import {
  looksLikeScript,
  standalonePageHtml,
  type StandalonePage,
} from "../../core/arcade/embed.js";
import type { Msg } from "../../core/arcade/model.js";
import { download } from "../download.js";
import { fetchText } from "../fetch-text.js";

export const downloadStandalonePage = (standalone: StandalonePage): Observable<Msg> =>
  fetchText(standalone.scriptUrl, asyncScheduler).pipe(
    map((script) => {
      const worked = isRight(script) && looksLikeScript(script.right);
      if (worked) download(standalone.fileName, standalonePageHtml(standalone, script.right));
      return { type: "downloaded", worked };
    }),
  );
