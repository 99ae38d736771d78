// Putting a game that has loaded onto the board.

import { isSameSetup, type GameTypes } from "../game/game.js";
import { firstLabel } from "../log/branch.js";
import { isLive, isPlayed, knowing, seek, type Playthrough } from "../log/playthrough.js";
import { makeWayFor, withKeeping, withoutOffer, type Coming } from "./keeping.js";
import { gameChange, type Cause } from "./messages.js";
import { playthroughOf, STOPPED, type Model, type Next } from "./model.js";
import { notified, type NoticeKey } from "./notice.js";
import { withoutPlayersPilot } from "./playing.js";
import { offers } from "./settings.js";
import type { Source } from "./sources.js";

/** For each source: the cause that the host hears, how the game has come, and what the notice says. */
const ARRIVALS: Record<Source<never>["type"], readonly [Cause, Coming, NoticeKey?]> = {
  recording: ["open", "unasked"],
  src: ["open", "unasked"],
  ghost: ["deal", "unasked"],
  deal: ["deal", "unasked"],
  fallback: ["deal", "unasked"],
  autosave: ["resume", "resumed"],
  race: ["deal", "chosen"],
  newGame: ["deal", "chosen", "dealt"],
  file: ["open", "chosen", "opened"],
  save: ["load", "chosen", "loaded"],
  last: ["resume", "chosen", "broughtBack"],
  earlier: ["resume", "chosen", "earlierOpened"],
  outdated: ["open", "chosen", "openedUnderNewRules"],
};

/** The game as this element's own, under the attributes that it has now. */
const asOwn = <G extends GameTypes>(
  model: Model<G>,
  source: Source<G>,
  found: Playthrough<G>,
): Playthrough<G> => {
  const { settings, declared } = model;
  const left = playthroughOf(model);
  const options = "options" in source ? source.options : model.options;
  const isVisiting = found.origin.storageKey !== undefined;
  const origin = isVisiting
    ? found.origin
    : { is: found.origin.is, seed: settings.seed, options, given: model.keeping.given };
  const isSameBoard = left && isSameSetup(declared.game, left.timeline.setup, found.timeline.setup);
  // A debugger lists a file beside the games that were played on its board, and must tell it from those.
  const label =
    source.type === "file" && isSameBoard && isPlayed(left) ? firstLabel("opened") : found.label;
  const own = knowing({ ...found, origin, label }, isSameBoard ? left.learnt : []);
  return settings.readonly && isLive(own) ? seek(own, 0) : own;
};

/** What to say of a game that the player did not ask for. Whatever was met on the way stays on show. */
const unaskedNotice = <G extends GameTypes>(
  { notice, keeping, settings }: Model<G>,
  coming: Coming,
  found: Playthrough<G>,
): NoticeKey | undefined => {
  if (notice?.problem || notice?.outdated) return undefined;
  if (coming === "resumed") return isPlayed(found) ? "resumed" : undefined;
  return keeping.earlier === "offered" && offers(settings, "any") ? "replaced" : undefined;
};

export const arrive = <G extends GameTypes>(
  model: Model<G>,
  source: Source<G>,
  found: Playthrough<G>,
): Next<G> => {
  const { board } = model;
  const left = playthroughOf(model);
  const [cause, coming, notice] = ARRIVALS[source.type];
  const named = coming === "chosen" ? model : withKeeping(model, { given: source.given });
  const [[cleared, writes], playthrough] = makeWayFor(named, asOwn(named, source, found), coming);
  // Requests that were waiting for another source are not meant for a game that was opened in its place.
  const isAwaited =
    board.is === "loading" &&
    (!notice || cause === "deal" || (source.isUrgent && board.sources.length === 1));
  const waiting = isAwaited ? board.waiting : undefined;
  const onBoard: Model<G> = {
    ...withoutPlayersPilot(cleared),
    board: { is: "ready", playthrough, clock: STOPPED, waiting },
    findings: { run: model.findings.run, isStale: model.findings.isStale },
    drifted: left ? undefined : model.drifted,
  };
  // The notice offers the last game only where the player may just have lost sight of it.
  const isOffered =
    cause === "resume" ? coming === "resumed" && !isPlayed(found) : left !== undefined;
  const offering = isOffered ? onBoard : withoutOffer(onBoard);
  const next = source.type === "save" ? withKeeping(offering, { saved: found.timeline }) : offering;
  const key = notice ?? unaskedNotice(next, coming, found);
  return [key ? notified(next, key) : next, [...writes, gameChange(playthrough, cause)]];
};
