import { formatFile } from "../core/format.js";
import type { GameTypes } from "../core/game.js";
import { checkable, recordingOf } from "../core/program/line.js";
import type { Download } from "../core/program/model.js";

export const download = <G extends GameTypes>(file: Download<G>): void => {
  // A line's checks come from its checkpoints, so nothing is replayed in full.
  const text =
    "text" in file
      ? file.text
      : formatFile(recordingOf(file.line, file.player), checkable(file.line.timeline));
  const url = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href: url, download: file.name }).click();
  URL.revokeObjectURL(url);
};
