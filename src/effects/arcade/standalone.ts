import { isRight } from "fp-ts/Either";
import { asyncScheduler, map, type Observable } from "rxjs";
import { isScript, standalonePageHtml, type Standalone } from "../../core/arcade/embed.js";
import type { Msg } from "../../core/arcade/model.js";
import { download } from "../download.js";
import { fetchText } from "../fetch-text.js";

export const downloadStandalone = (standalone: Standalone): Observable<Msg> =>
  fetchText(standalone.scriptUrl, asyncScheduler).pipe(
    map((script) => {
      const worked = isRight(script) && isScript(script.right);
      if (worked) download(standalone.fileName, standalonePageHtml(standalone, script.right));
      return { type: "downloaded", worked };
    }),
  );
