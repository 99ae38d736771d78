// Files that the player opens or downloads. A host's own `open` needs none of this.

import { flatMap, isLeft, isRight, right } from "fp-ts/Either";
import type { Result } from "../game/problem.js";
import { recordingFileText } from "../log/tree-file.js";
import { statusOf } from "../log/tree.js";
import { loadFromFeatureAction, type Action, type Change } from "../session/actions.js";
import { treeOf, type Session } from "../session/session.js";
import type { Step } from "../session/step.js";
import { splitLevels, type Level, type LevelSplitter } from "./levels.js";

/** The last file with several levels that the player opened. */
export interface Collection {
  readonly levels: readonly Level[];
  /** The last of them that was asked for. */
  readonly index: number;
  /** Its setup, if it could be opened. */
  readonly setup?: object;
}

export interface Model {
  readonly collection?: Collection;
  /** The file that the player has chosen, until it is on the board or has been refused. */
  readonly chosen?: Result<string>;
  readonly download?: { readonly name: string; readonly text: string };
}

export type Msg =
  | { readonly type: "chosen"; readonly text: Result<string>; readonly split?: LevelSplitter }
  | { readonly type: "level"; readonly index: number }
  | { readonly type: "download" | "downloaded" };

/** The level that follows the one on the board, once that has been won. */
export const nextLevel = ({ collection }: Model, session: Session): number | undefined => {
  const tree = treeOf(session);
  if (!collection || !tree || tree.timeline.setup !== collection.setup) return undefined;
  const next = collection.index + 1;
  return statusOf(tree) === "won" && next < collection.levels.length ? next : undefined;
};

const open = (model: Model, chosen: Result<string>): Step<Model, Action> => [
  { ...model, chosen },
  [{ type: "away" }, loadFromFeatureAction("files", "chosen")],
];

const openLevel = (model: Model, levels: readonly Level[], index: number): Step<Model, Action> => {
  const level = levels[index];
  return level ? open({ ...model, collection: { levels, index } }, right(level.text)) : [model, []];
};

const afterOpening = ({ collection, chosen, ...rest }: Model, setup?: object): Model => {
  const isLevel =
    chosen && isRight(chosen) && chosen.right === collection?.levels[collection.index]?.text;
  return { ...rest, collection: collection && isLevel ? { ...collection, setup } : collection };
};

export const update = (model: Model, msg: Msg | Change, session: Session): Step<Model, Action> => {
  switch (msg.type) {
    case "change":
      return model.chosen && msg.action.type === "open"
        ? [afterOpening(model, msg.action.arrival?.tree.timeline.setup), []]
        : [model, []];
    case "chosen": {
      const levels = flatMap(msg.text, (file) => splitLevels(file, msg.split));
      if (isLeft(levels)) return open(model, levels);
      return levels.right.length > 1 ? openLevel(model, levels.right, 0) : open(model, msg.text);
    }
    case "level":
      return openLevel(model, model.collection?.levels ?? [], msg.index);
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
