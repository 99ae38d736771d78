import type { Either } from "fp-ts/Either";
import type { Option } from "fp-ts/Option";
import { sameJson } from "../game/equality.js";
import type { GameTypes } from "../game/game.js";
import type { Result } from "../game/problem.js";
import type { Playthrough, Refusal } from "../log/playthrough.js";
import type { Settings } from "./settings.js";

// Where a game can come from, and in which order the places are tried.

/** An autosave also has the game that its own had replaced. */
export type Found<G extends GameTypes> = Playthrough<G> & { readonly previous?: Playthrough<G> };

/** What a source has: a game, nothing, or a problem. */
export type Answer<G extends GameTypes> = Either<Refusal<G>, Option<Found<G>>>;

export type Source<G extends GameTypes> = {
  readonly answer?: Answer<G>;
  /** The share of its file that has been replayed, once that has taken a while. */
  readonly progress?: number;
} & (
  | { readonly type: "recording"; readonly value: unknown }
  | { readonly type: "src"; readonly value: string }
  /** One that a wrapping program answers for, as SnakePit's does for a ghost. */
  | { readonly type: "external"; readonly value: unknown }
  | { readonly type: "autosave" | "save"; readonly storageKey?: string }
  /** `fallback` deals with the default options, where the host's could not be dealt. */
  | {
      readonly type: "deal" | "newGame" | "fallback";
      readonly options: G["options"];
      readonly seed?: string;
    }
  | { readonly type: "file"; readonly text: Result<string> }
  | { readonly type: "previous" }
);

/** All that the host says about which game is to be on the board. */
export interface Wishes<G extends GameTypes> extends Pick<
  Settings,
  "seed" | "src" | "autosave" | "storageKey"
> {
  readonly recording: unknown;
  readonly external: unknown;
  readonly options: G["options"];
}

/** What is on the board: nothing, a deal that nobody has touched, or a game that somebody wants. */
export type Progress = "none" | "dealt" | "chosen";

const NAMED: readonly string[] = ["recording", "src", "external"];

/**
 * The sources to try once the host's wishes have changed: those that it has changed, and those
 * that are still `pending`. The order is `recording`, `src`, an external one, an autosave, a deal.
 */
export const sourcesAfter = <G extends GameTypes>(
  before: Wishes<G> | undefined,
  now: Wishes<G>,
  pending: readonly Source<G>[],
  progress: Progress,
): readonly Source<G>[] => {
  const { recording, src, external, options, seed, storageKey } = now;
  const all: readonly (Source<G> & { type: keyof Wishes<G>; value: unknown })[] = [
    { type: "recording", value: recording },
    ...(src ? [{ type: "src", value: src } as const] : []),
    { type: "external", value: external },
  ];
  const named = all
    .filter(({ value }) => value !== undefined)
    .flatMap((source) =>
      Object.is(source.value, before?.[source.type])
        ? pending.filter(({ type }) => type === source.type)
        : [source],
    );
  // A game in progress is not dealt away because one that had to be fetched did not come.
  if (progress !== "none" && named.some(({ type }) => type !== "recording")) return named;

  const autosave: Source<G>[] = now.autosave ? [{ type: "autosave", storageKey }] : [];
  const isNewSlot = now.autosave && (!before?.autosave || storageKey !== before.storageKey);
  const startsOver =
    !sameJson([options, seed], before && [before.options, before.seed]) ||
    (isNewSlot && (before?.autosave || progress === "none"));
  if (startsOver) return [...named, ...autosave, { type: "deal", options, seed }];
  const others = pending.filter(({ type }) => !NAMED.includes(type));
  // Autosave that is switched on a moment late resumes, and does not write over.
  const isLate = isNewSlot && progress === "dealt" && others.length === 0;
  return [...named, ...(isLate ? autosave : others)];
};
