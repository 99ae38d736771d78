// Files that the player opens or downloads. A host's own `open` needs none of this.

import type { Result } from "../game/problem.js";
import { recordingFileText } from "../log/tree-file.js";
import { loadFromFeatureAction, type Action, type Change } from "../session/actions.js";
import { treeOf, type Session } from "../session/session.js";
import type { Step } from "../session/step.js";

export interface Model {
  /** The file that the player has chosen, until it is on the board or has been refused. */
  readonly chosen?: Result<string>;
  readonly download?: { readonly name: string; readonly text: string };
}

export type Msg =
  | { readonly type: "chosen"; readonly text: Result<string> }
  | { readonly type: "download" | "downloaded" };

export const update = (model: Model, msg: Msg | Change, session: Session): Step<Model, Action> => {
  switch (msg.type) {
    case "change":
      return [
        model.chosen && msg.action.type === "open" ? { ...model, chosen: undefined } : model,
        [],
      ];
    case "chosen":
      return [
        { ...model, chosen: msg.text },
        [{ type: "away" }, loadFromFeatureAction("files", "chosen")],
      ];
    case "download": {
      const tree = treeOf(session);
      const name = `${session.declaration.game.name}.json`;
      return [
        {
          ...model,
          download: tree && { name, text: recordingFileText(tree, session.settings.player) },
        },
        [],
      ];
    }
    case "downloaded":
      return [{ ...model, download: undefined }, []];
  }
};
