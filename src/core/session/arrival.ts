// Putting a game that has loaded onto the board.

import type { GameTypes } from "../game/game.js";
import { isLive, isPlayed, seek, type Playthrough } from "../log/playthrough.js";
import { gameChange, type Cause } from "./messages.js";
import { playthroughOf, STOPPED, type Model, type Next } from "./model.js";
import { notified, type NoticeKey } from "./notice.js";
import { withoutPlayersPilot } from "./playing.js";
import { afterReplacing, returnedTo, type Previous } from "./previous.js";
import { savingAfterArrival } from "./saving.js";
import { offers } from "./settings.js";
import type { Source } from "./sources.js";

/** For each source: the cause that the host hears, and the notice if the player asked for it. */
const ARRIVALS: Record<Source<never>["type"], readonly [Cause, NoticeKey?]> = {
  recording: ["open"],
  src: ["open"],
  ghost: ["deal"],
  autosave: ["resume"],
  deal: ["deal"],
  fallback: ["deal"],
  race: ["deal"],
  newGame: ["deal", "dealt"],
  file: ["open", "opened"],
  save: ["load", "loaded"],
  previous: ["resume", "broughtBack"],
};

const previousAfter = <G extends GameTypes>(
  model: Model<G>,
  { type }: Source<G>,
  found: Playthrough<G>,
): Previous<G> => {
  const left = playthroughOf(model);
  if (type === "previous") return { playthrough: afterReplacing({}, left).playthrough };
  if (type !== "autosave") return afterReplacing(model.previous, left);
  const playthrough = model.saving.storedPrevious;
  return { playthrough, isOnOffer: playthrough && !isPlayed(found) };
};

/** What to say of a game that the player did not ask for. A problem met on the way stays on show. */
const unaskedNotice = <G extends GameTypes>(
  { notice, previous, settings }: Model<G>,
  { type }: Source<G>,
  found: Playthrough<G>,
): NoticeKey | undefined => {
  if (notice?.problem) return undefined;
  if (type === "autosave") return isPlayed(found) ? "resumed" : undefined;
  return previous.isOnOffer && offers(settings, "any") ? "replaced" : undefined;
};

export const arrive = <G extends GameTypes>(
  model: Model<G>,
  source: Source<G>,
  found: Playthrough<G>,
): Next<G> => {
  const { settings, board } = model;
  const left = playthroughOf(model);
  const [cause, asked] = ARRIVALS[source.type];
  const isReturn = source.type === "save" || source.type === "previous";
  const options = "options" in source ? source.options : model.options;
  const kept = {
    ...(isReturn ? returnedTo(found, left, model.previous.playthrough) : found),
    origin: { is: found.origin.is, seed: settings.seed, options },
  };
  const playthrough = settings.readonly && isLive(kept) ? seek(kept, 0) : kept;
  // Requests that were waiting were meant for another game than one that has been opened by hand.
  const waiting =
    board.is === "loading" && (!asked || cause === "deal") ? board.waiting : undefined;
  const next: Model<G> = {
    ...withoutPlayersPilot(model),
    board: { is: "ready", playthrough, clock: STOPPED, waiting },
    findings: { run: model.findings.run },
    drifted: left ? undefined : model.drifted,
    previous: previousAfter(model, source, found),
  };
  const key = asked ?? unaskedNotice(next, source, found);
  const isChosen = asked !== undefined || source.type === "race";
  const [saving, writes] = savingAfterArrival(next, playthrough, source, isChosen);
  return [
    { ...(key ? notified(next, key) : next), saving },
    [...writes, gameChange(playthrough, cause)],
  ];
};
