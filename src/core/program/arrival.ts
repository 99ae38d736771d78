import { isSameSetup, type GameTypes } from "../game/game.js";
import { isLive, seek, type Playthrough } from "../log/playthrough.js";
import type { Arrived } from "./loading.js";
import type { Cmd, Model, Msg } from "./model.js";
import { notify, type NoticeKey } from "./notice.js";
import type { Cause, Changed } from "./playing.js";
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
};

/** Going back to a save does not take back help that was had on the same board. */
const loadedOver = <G extends GameTypes>(
  saved: Playthrough<G>,
  left: Playthrough<G> | undefined,
): Playthrough<G> => {
  const { game, setup } = saved.timeline;
  const wasHelped = left?.assisted && isSameSetup(game, left.timeline.setup, setup);
  return wasHelped ? { ...saved, assisted: true } : saved;
};

export const arrive = <G extends GameTypes>(
  model: Model<G>,
  { source, playthrough: found }: Arrived<G>,
): Step<Model<G>, Msg<G> | Changed<G> | Cmd<G>> => {
  const { settings, notice } = model;
  const [cause, key] = ARRIVALS[source.type];
  const kept = cause === "load" ? loadedOver(found, model.playthrough) : found;
  const playthrough = settings.readonly && isLive(kept) ? seek(kept, 0) : kept;
  const options = "options" in source ? source.options : model.options;
  // A problem met on the way to this game stays on show.
  const isResumed = cause === "resume" && found.timeline.length > 0 && !notice?.problem;
  return [
    { ...model, playthrough, clock: "held" },
    [
      { type: "began", origin: { options, seed: settings.seed }, wasAskedFor: key !== undefined },
      { type: "changed", cause },
      ...(model.playthrough ? [{ type: "movedOn" } as const] : []),
      ...(key ? [notify(key)] : isResumed ? [notify("resumed")] : []),
      ...(key && cause !== "deal" ? [{ type: "dropPostponed" } as const] : []),
    ],
  ];
};
