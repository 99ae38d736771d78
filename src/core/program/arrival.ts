import type { GameTypes } from "../game/game.js";
import { isLive, seek } from "../log/playthrough.js";
import type { Arrived } from "./loading.js";
import type { Cmd, Model, Msg } from "./model.js";
import { notify, type NoticeKey } from "./notice.js";
import type { Cause, Changed } from "./playing.js";
import * as Previous from "./previous.js";
import { offers } from "./settings.js";
import type { Source } from "./sources.js";
import type { Step } from "./step.js";

// Putting a game that has loaded onto the board.

/** A source has a notice if the player or a method asked for it, and none if an attribute did. */
const ARRIVALS: Record<Source<never>["type"], readonly [Cause, NoticeKey?]> = {
  recording: ["open"],
  src: ["open"],
  external: ["deal"],
  autosave: ["resume"],
  deal: ["deal"],
  fallback: ["deal"],
  newGame: ["deal", "dealt"],
  file: ["open", "opened"],
  save: ["load", "loaded"],
  previous: ["resume", "broughtBack"],
};

/** The game that can be brought back, once the one on the board has been replaced. */
const previousAfter = <G extends GameTypes>(
  { previous, playthrough: left }: Model<G>,
  { source, playthrough: found }: Arrived<G>,
): Previous.Model<G> => {
  if (source.type === "previous") return { playthrough: Previous.replacing({}, left).playthrough };
  if (source.type !== "autosave") return Previous.replacing(previous, left);
  return { playthrough: found.previous, isOnOffer: found.previous && !Previous.isPlayed(found) };
};

export const arrive = <G extends GameTypes>(
  model: Model<G>,
  arrived: Arrived<G>,
): Step<Model<G>, Msg<G> | Changed<G> | Cmd<G>> => {
  const { settings, notice, playthrough: left } = model;
  const { source } = arrived;
  const [cause, key] = ARRIVALS[source.type];
  const found = { ...arrived.playthrough, previous: undefined };
  const isReturn = source.type === "save" || source.type === "previous";
  const kept = isReturn ? Previous.returnedTo(found, left, model.previous.playthrough) : found;
  const playthrough = settings.readonly && isLive(kept) ? seek(kept, 0) : kept;
  const previous = previousAfter(model, arrived);
  const origin = {
    options: "options" in source ? source.options : model.options,
    seed: settings.seed,
  };
  const isResumed = source.type === "autosave";
  const unasked = isResumed
    ? Previous.isPlayed(found) && "resumed"
    : previous.isOnOffer && offers(settings, "any") && "replaced";
  // A problem met on the way to a game that nobody asked for stays on show.
  const said = key ?? (!notice?.problem && unasked);
  return [
    { ...model, playthrough, previous, move: undefined, clock: "held", interlude: undefined },
    [
      { type: "began", origin, wasAskedFor: !!(key ?? found.rival), isResumed },
      { type: "changed", cause },
      ...(left ? [{ type: "movedOn" } as const] : []),
      ...(said ? [notify(said)] : []),
      ...(key && cause !== "deal" ? [{ type: "dropPostponed" } as const] : []),
    ],
  ];
};
