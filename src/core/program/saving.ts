import { isLeft, map, right } from "fp-ts/Either";
import * as O from "fp-ts/Option";
import { sameJson } from "../game/equality.js";
import type { GameTypes } from "../game/game.js";
import type { Problem, Result } from "../game/problem.js";
import { finish } from "../game/work.js";
import { isLive, type Playthrough } from "../log/playthrough.js";
import { notify, type Notify } from "./notice.js";
import type { Settings } from "./settings.js";
import type { Answer } from "./sources.js";
import { failed, type Failed, type Step } from "./step.js";
import { formattingStored, hasOrigin } from "./stored.js";
import type { Draft, Origin, Stored } from "./stored.js";

// Saves, and when to autosave.

export type Slot = "save" | "autosave";

/**
 * Tabs share a slot, so each also keeps a copy of its own autosave. The old copy is dropped, since
 * it must not be resumed if the new one fails, and writing over it takes twice as long. By then the
 * slot has the game.
 */
export const STAGES = ["store", "dropCopy", "copy"] as const;

export type Stage = (typeof STAGES)[number];

export interface Model<G extends GameTypes> {
  /** That of the game on the board. */
  readonly origin?: Origin<G>;
  /** The first event that the autosave lacks; `-Infinity` after a change that is not to wait. */
  readonly unsavedFrom: number;
  readonly isCursorUnsaved?: boolean;
  /** A long game's autosave, until its text has been made in slices and written. */
  readonly draft?: Draft<G>;
  /** Whether the autosave's slot was found empty, so that even an unplayed game may take it. */
  readonly isSlotFree?: boolean;
  /** Why the last write failed. Storage that fails once fails on every move; the host is told once. */
  readonly problem?: Problem;
}

export type Urgency = "now" | "soon" | "onLeaving";

export type Written = "in-place" | "beside-unreadable";

export type Msg<G extends GameTypes> =
  | { readonly type: "save" | "flush" | "flushIfDue" }
  /** A game that the player did not ask for must not replace an autosave until it is played. */
  | {
      readonly type: "began";
      readonly origin: Origin<G>;
      readonly wasAskedFor: boolean;
      readonly isResumed: boolean;
    }
  /** `from` is where the cursor was. */
  | { readonly type: "dirtied"; readonly urgency: Urgency; readonly from: number }
  /** It comes for each stage in turn. */
  | { readonly type: "drafted"; readonly text: string; readonly stage: Stage }
  | { readonly type: "read"; readonly slot: Slot; readonly stored: Result<O.Option<Stored<G>>> }
  | { readonly type: "written"; readonly slot: Slot; readonly written: Result<Written> };

export interface ReadSlot {
  readonly type: "readSlot";
  readonly slot: Slot;
  readonly storageKey?: string;
}

export interface WriteSlot extends Omit<ReadSlot, "type"> {
  readonly type: "writeSlot";
  readonly text: string;
  readonly stage: Stage;
}

export type Output<G extends GameTypes> =
  | WriteSlot
  | Failed
  | Notify
  | { readonly type: "answered"; readonly source: Slot; readonly answer: Answer<G> };

/** What saving reads of the rest of the program. There is no playthrough while one is loading. */
export interface Context<G extends GameTypes> {
  readonly playthrough?: Playthrough<G>;
  readonly previous?: Playthrough<G>;
  readonly settings: Settings;
  readonly options: G["options"];
  readonly isUnderWay: boolean;
}

type Next<G extends GameTypes> = Step<Model<G>, Output<G>>;

export const init = { unsavedFrom: Infinity } as const;

/** Five seconds at ten ticks a second: the most that a crash of the browser can lose. */
const AUTOSAVE_EVERY = 50;
/** A write costs as much as the log is long, so a long log is written less often. */
const AUTOSAVE_SHARE = 100;
/** A longer log would hold the page up, so it is autosaved in slices where there is time. */
const MAX_EVENTS_AT_ONCE = 20_000;

const draftOf = <G extends GameTypes>(
  { origin }: Model<G>,
  { playthrough, settings }: Context<G>,
  previous?: Playthrough<G>,
): Draft<G> | undefined => playthrough && origin && { playthrough, origin, settings, previous };

const write = <G extends GameTypes>(
  draft: Draft<G> | undefined,
  slot: Slot,
  stages: readonly Stage[],
  text = draft && finish(formattingStored(draft)),
): WriteSlot[] =>
  draft && text
    ? stages.map((stage) => ({
        type: "writeSlot",
        slot,
        storageKey: draft.settings.storageKey,
        text,
        stage,
      }))
    : [];

/** The draft stays until its last write, so that a player who leaves before then loses nothing. */
const drafted = <G extends GameTypes>(
  model: Model<G>,
  stages: readonly Stage[],
  text?: string,
): Next<G> => [
  stages.includes("copy") ? { ...model, draft: undefined } : model,
  write(model.draft, "autosave", stages, text),
];

/** A recording that is only being watched is not the player's game. */
const isKept = <G extends GameTypes>({ settings, playthrough }: Context<G>): boolean =>
  settings.autosave && playthrough !== undefined && (!settings.readonly || isLive(playthrough));

/** Whatever is written overtakes a draft, which is older. */
const autosave = <G extends GameTypes>(
  model: Model<G>,
  context: Context<G>,
  isDue: unknown,
  inSlices?: boolean,
): Next<G> => {
  if (!isKept(context) || !(isDue || model.isSlotFree)) return [model, []];
  const draft = draftOf(model, context, context.previous);
  const saved = { ...model, ...init, isSlotFree: false, isCursorUnsaved: false, draft: undefined };
  return inSlices ? [{ ...saved, draft }, []] : [saved, write(draft, "autosave", STAGES)];
};

const autosaveFailed = <G extends GameTypes>(model: Model<G>, problem: Problem): Next<G> =>
  sameJson(model.problem?.message, problem.message)
    ? [model, []]
    : [{ ...model, problem }, [failed(problem)]];

const gameIn = <G extends GameTypes>(stored: O.Option<Stored<G>>): O.Option<Playthrough<G>> =>
  O.map(({ playthrough }: Stored<G>) => playthrough)(stored);

/** An autosave resumes only under the seed and options that it began with. */
const autosaveRead = <G extends GameTypes>(
  model: Model<G>,
  { options, settings: { seed } }: Context<G>,
  stored: Result<O.Option<Stored<G>>>,
): Next<G> => {
  const [next, outputs]: Next<G> = isLeft(stored)
    ? autosaveFailed(model, stored.left)
    : [{ ...model, isSlotFree: O.isNone(stored.right) }, []];
  const found = O.filter((each: Stored<G>) => hasOrigin(each, { options, seed }))(
    O.flatten(O.fromEither(stored)),
  );
  return [
    next,
    [...outputs, { type: "answered", source: "autosave", answer: right(gameIn(found)) }],
  ];
};

export const update = <G extends GameTypes>(
  model: Model<G>,
  msg: Msg<G>,
  context: Context<G>,
): Next<G> => {
  const { unsavedFrom, draft, problem } = model;
  switch (msg.type) {
    case "save":
      return [model, write(draftOf(model, context), "save", ["store"])];
    case "began": {
      const begun = {
        ...model,
        origin: msg.origin,
        unsavedFrom: msg.wasAskedFor ? -Infinity : Infinity,
        isCursorUnsaved: false,
      };
      // Even a game that is only resumed is copied, since another tab may replace it in the slot.
      const resumed = msg.isResumed ? draftOf(begun, context, context.previous) : undefined;
      return [begun, write(resumed, "autosave", ["dropCopy", "copy"])];
    }
    case "dirtied": {
      if (msg.urgency === "onLeaving") return [{ ...model, isCursorUnsaved: true }, []];
      const from = msg.urgency === "soon" ? msg.from : -Infinity;
      return [from < unsavedFrom ? { ...model, unsavedFrom: from } : model, []];
    }
    case "flush":
      if (draft && !isKept(context)) return drafted(model, STAGES);
      // This is the last chance for a write that failed, and there may be room by now.
      return autosave(
        model,
        context,
        unsavedFrom < Infinity || draft || model.isCursorUnsaved || problem?.code === "storage",
      );
    case "flushIfDue": {
      const length = context.playthrough?.timeline.length ?? 0;
      const batch = context.isUnderWay ? Math.max(AUTOSAVE_EVERY, length / AUTOSAVE_SHARE) : 1;
      const isLong = length > MAX_EVENTS_AT_ONCE;
      // A draft that started again at each change might never end.
      return autosave(model, context, length - unsavedFrom >= batch && !(isLong && draft), isLong);
    }
    case "drafted":
      return drafted(model, [msg.stage], msg.text);
    case "read": {
      if (msg.slot === "autosave") return autosaveRead(model, context, msg.stored);
      return [model, [{ type: "answered", source: "save", answer: map(gameIn<G>)(msg.stored) }]];
    }
    case "written": {
      const { slot, written } = msg;
      if (slot === "autosave") {
        return isLeft(written)
          ? autosaveFailed(model, written.left)
          : [{ ...model, problem: undefined }, []];
      }
      if (isLeft(written)) return [{ ...model, problem: written.left }, [failed(written.left)]];
      return [
        { ...model, problem: undefined },
        [notify(written.right === "in-place" ? "saved" : "savedBeside")],
      ];
    }
  }
};
