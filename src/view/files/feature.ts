import { defer, EMPTY, map, merge, of } from "rxjs";
import { offersControl } from "../../core/element/settings.js";
import { nextLevel, update, type Model, type Msg } from "../../core/files/model.js";
import { openRecordingText } from "../../core/log/tree-file.js";
import { download } from "../../effects/download.js";
import { freshName } from "../../effects/entropy.js";
import { chosenFileTexts, droppedFileTexts } from "../../effects/file-input.js";
import { inSlicesWithProgress } from "../../effects/jobs.js";
import { OPENED_FILE_ARRIVAL, openOrFailAction } from "../../effects/session/sources.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { defineFeature } from "../element/feature.js";
import { fileButtons } from "./buttons.js";
import { levelPicker } from "./levels.js";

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
  dom: ({ element, root, definition: { levelsIn } }) => [
    whileWanted(
      ({ session }) => offersControl(session.settings, "files") || undefined,
      () =>
        merge(droppedFileTexts(element), chosenFileTexts(root)).pipe(
          map((text) => ({ type: "chosen", text, split: levelsIn })),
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
  view: (model, props, send) => {
    const { session, say } = props;
    if (!model.collection || !offersControl(session.settings, "files")) return fileButtons(props);
    const index = nextLevel(model, session);
    return {
      ...fileButtons(props),
      footer: levelPicker(model.collection, props, send),
      noticeButtons: [
        index !== undefined && {
          label: say.nextLevel,
          intent: () => send({ type: "level", index }),
        },
      ],
    };
  },
}));
