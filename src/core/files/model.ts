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
  /** The last of them that was opened. */
  readonly opened?: { readonly index: number; readonly setup: object };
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
  const { opened, levels = [] } = collection ?? {};
  if (!opened || tree?.timeline.setup !== opened.setup || statusOf(tree) !== "won")
    return undefined;
  return opened.index + 1 < levels.length ? opened.index + 1 : undefined;
};

const open = (model: Model, chosen: Result<string>): Step<Model, Action> => [
  { ...model, chosen },
  [{ type: "away" }, loadFromFeatureAction("files", "chosen")],
];

const openLevel = (model: Model, collection: Collection): Step<Model, Action> => {
  const level = collection.levels[collection.index];
  return level ? open({ ...model, collection }, right(level.text)) : [model, []];
};

/** A file that is refused changes nothing. One that opens ends the collection, unless it is one of its levels. */
const afterOpening = ({ collection, chosen, ...rest }: Model, setup?: object): Model => {
  if (!collection || !setup) return { ...rest, collection };
  const isLevel =
    chosen && isRight(chosen) && chosen.right === collection.levels[collection.index]?.text;
  return {
    ...rest,
    collection: isLevel ? { ...collection, opened: { index: collection.index, setup } } : undefined,
  };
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
      return levels.right.length > 1
        ? openLevel(model, { levels: levels.right, index: 0 })
        : open(model, msg.text);
    }
    case "level":
      return openLevel(model, { levels: [], ...model.collection, index: msg.index });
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
