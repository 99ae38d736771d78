import { map } from "rxjs";
import { update, type Model, type Msg } from "../../core/report/model.js";
import { copyOrDownload } from "../../effects/copy.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { defineFeature } from "../element/feature.js";
import { reportButtons } from "./buttons.js";

export default defineFeature<Model, Msg>(() => ({
  init: {},
  update,
  // The query and the fragment are left out, since a host may keep a token there.
  command: () => ({
    type: "report",
    page: location.href.replace(/[?#].*/, ""),
    browser: navigator.userAgent,
  }),
  background: () => [
    whileWanted(
      ({ model }) => model.sending,
      (file) => copyOrDownload(file).pipe(map((how) => ({ type: "delivered", how }))),
    ),
  ],
  view: ({ delivered }, props) => ({
    ...reportButtons(props),
    ...(delivered && {
      remark: delivered === "copied" ? props.say.reportCopied : props.say.reportDownloaded,
    }),
  }),
}));
