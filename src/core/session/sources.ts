// Where a game can come from, and in which order the places are tried.

import type { Either } from "fp-ts/Either";
import type { Option } from "fp-ts/Option";
import { sameJson } from "../game/equality.js";
import type { GameTypes } from "../game/game.js";
import type { Result } from "../game/problem.js";
import type { Query } from "../history/requests.js";
import { isPlayed, type Playthrough, type Refusal } from "../log/playthrough.js";
import { playthroughOf, type Model } from "./model.js";

/** What a source has: a game, nothing, or a problem. */
export type Answer<G extends GameTypes> = Either<Refusal<G>, Option<Playthrough<G>>>;

interface Asking<G extends GameTypes> {
  /** There is none while the source has yet to be asked, or has yet to reply. */
  readonly answer?: Answer<G>;
  /** What the history is being asked for. `isUrgent` has it answer at once. */
  readonly query?: Query<G>;
  readonly isUrgent?: boolean;
  /** Whether, with `autosave`, a game that went on from this source's own comes in its place. */
  readonly mayResume?: boolean;
  /** The history's name for this source's game, once it has been asked for one that went on from that. */
  readonly given?: string;
}

export type Source<G extends GameTypes> = Asking<G> &
  (
    | { readonly type: "recording"; readonly value: unknown }
    | { readonly type: "src"; readonly url: string }
    /** The board that the host's ghost ran on. */
    | { readonly type: "ghost" }
    /** From the history: the "last" game, one chosen from the "earlier" ones, or an "outdated" one. */
    | { readonly type: "autosave" | "save" | "last" | "earlier" | "outdated" }
    /** A "fallback" deals with the default options, where the host's could not be dealt. */
    | {
        readonly type: "deal" | "newGame" | "fallback";
        readonly options: G["options"];
        readonly seed?: string;
      }
    | { readonly type: "file"; readonly text?: Result<string> }
    /** A race on the board of `from`. Until it has an answer, it waits for the solver's run. */
    | { readonly type: "race"; readonly from: Playthrough<G> }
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
    ...named(
      { type: "recording", value: recording, mayResume: !before.attributes },
      before.attributes?.recording,
      recording,
    ),
    ...named({ type: "src", url: src ?? "", mayResume: true }, before.settings.src, src),
    ...named({ type: "ghost", mayResume: true }, before.settings.ghost, ghost),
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
  const resumed: Source<G>[] = autosave ? [{ type: "autosave", query: { for: "autosave" } }] : [];
  const isNewSlot = autosave && (!was.autosave || storageKey !== was.storageKey);
  const isNewBoard = !before.attributes || !sameJson([options, seed], [before.options, was.seed]);
  if (isNewBoard || (isNewSlot && (was.autosave || !shown))) {
    return [...named, ...resumed, { type: "deal", options, seed }];
  }

  const others = pendingSources(before).filter(
    ({ type }) => !["recording", "src", "ghost"].includes(type),
  );
  // A framework may switch autosave on just after the first deal. The stored game must then be
  // resumed, as it would have been a moment sooner.
  const isUntouchedDeal = shown?.origin.is === "dealt" && !isPlayed(shown);
  return [...named, ...(isNewSlot && isUntouchedDeal && others.length === 0 ? resumed : others)];
};
