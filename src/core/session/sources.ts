// Where a game can come from, and in which order the places are tried.

import type { Either } from "fp-ts/Either";
import type { Option } from "fp-ts/Option";
import { sameJson } from "../game/equality.js";
import type { GameTypes } from "../game/game.js";
import type { Result } from "../game/problem.js";
import { isPlayed, type Playthrough, type Refusal } from "../log/playthrough.js";
import { playthroughOf, type Model } from "./model.js";

/** What a source has: a game, nothing, or a problem. */
export type Answer<G extends GameTypes> = Either<Refusal<G>, Option<Playthrough<G>>>;

/** A source with no `answer` has yet to be asked, or has yet to reply. */
export type Source<G extends GameTypes> = { readonly answer?: Answer<G> } & (
  | { readonly type: "recording"; readonly value: unknown }
  | { readonly type: "src"; readonly url: string }
  /** The board that the host's ghost ran on. */
  | { readonly type: "ghost" }
  | { readonly type: "autosave" | "save"; readonly storageKey?: string }
  /** A "fallback" deals with the default options, where the host's could not be dealt. */
  | {
      readonly type: "deal" | "newGame" | "fallback";
      readonly options: G["options"];
      readonly seed?: string;
    }
  | { readonly type: "file"; readonly text?: Result<string> }
  /** A race on the board of `from`. Until it has an answer, it waits for the solver's run. */
  | { readonly type: "race"; readonly from: Playthrough<G> }
  | { readonly type: "previous" }
);

export const pendingSources = <G extends GameTypes>({ board }: Model<G>): readonly Source<G>[] =>
  board.is === "loading" ? board.sources : [];

/** The host can name a game in three ways. A name counts if it is new, or is still being loaded. */
const namedSources = <G extends GameTypes>(
  before: Model<G>,
  now: Model<G>,
): readonly Source<G>[] => {
  const named = (source: Source<G>, was: unknown, value: unknown): readonly Source<G>[] => {
    if (value === undefined) return [];
    return value === was
      ? pendingSources(before).filter(({ type }) => type === source.type)
      : [source];
  };
  const recording = now.attributes?.recording;
  const { src, ghost } = now.settings;
  return [
    ...named({ type: "recording", value: recording }, before.attributes?.recording, recording),
    ...named({ type: "src", url: src ?? "" }, before.settings.src, src),
    ...named({ type: "ghost" }, before.settings.ghost, ghost),
  ];
};

/**
 * The sources to try now that the host has changed some attributes. The order is `recording`,
 * `src`, `ghost`, an autosave, a deal.
 */
export const sourcesAfter = <G extends GameTypes>(
  before: Model<G>,
  now: Model<G>,
): readonly Source<G>[] => {
  const named = namedSources(before, now);
  const shown = playthroughOf(before);
  // If a game that has to be fetched does not come, the one on the board stays, and none is dealt.
  if (shown && named.some(({ type }) => type !== "recording")) return named;

  const { options } = now;
  const { seed, storageKey, autosave } = now.settings;
  const was = before.settings;
  const resumed: Source<G>[] = autosave ? [{ type: "autosave", storageKey }] : [];
  const isNewSlot = autosave && (!was.autosave || storageKey !== was.storageKey);
  const isNewBoard = !before.attributes || !sameJson([options, seed], [before.options, was.seed]);
  if (isNewBoard || (isNewSlot && (was.autosave || !shown))) {
    return [...named, ...resumed, { type: "deal", options, seed }];
  }

  const others = pendingSources(before).filter(
    ({ type }) => !["recording", "src", "ghost"].includes(type),
  );
  // A framework may switch autosave on just after the first deal. The stored game must then be
  // resumed, or the first move on that deal would write over it.
  const isUntouchedDeal = shown?.origin.is === "dealt" && !isPlayed(shown);
  return [...named, ...(isNewSlot && isUntouchedDeal && others.length === 0 ? resumed : others)];
};
