import { defer, EMPTY, map, merge, of } from "rxjs";
import { offersControl } from "../../core/element/settings.js";
import { update, type Model, type Msg } from "../../core/files/model.js";
import { openRecordingText } from "../../core/log/tree-file.js";
import { download } from "../../effects/download.js";
import { freshName } from "../../effects/entropy.js";
import { chosenFileTexts, droppedFileTexts } from "../../effects/file-input.js";
import { inSlicesWithProgress } from "../../effects/jobs.js";
import { OPENED_FILE_ARRIVAL, openOrFailAction } from "../../effects/session/sources.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { defineFeature } from "../element/feature.js";
import { fileButtons } from "./buttons.js";

export default defineFeature<Model, Msg>(({ scheduler }) => ({
  init: {},
  update,
  command: () => ({ type: "download" }),
  background: () => [
    whileWanted(
      ({ model }) => model.download,
      ({ name, text }) => defer(() => (download(name, text), of<Msg>({ type: "downloaded" }))),
    ),
  ],
  dom: ({ element, root }) => [
    whileWanted(
      ({ session }) => offersControl(session.settings, "files") || undefined,
      () =>
        merge(droppedFileTexts(element), chosenFileTexts(root)).pipe(
          map((text) => ({ type: "chosen", text })),
        ),
    ),
  ],
  find: (_, { current }) => {
    const { model, session } = current();
    if (!model.chosen) return EMPTY;
    const opening = openRecordingText(freshName(), session.declaration.game, model.chosen);
    return inSlicesWithProgress(
      opening,
      (opened) => openOrFailAction(opened, OPENED_FILE_ARRIVAL),
      scheduler,
    );
  },
  view: (_, props) => fileButtons(props),
}));
