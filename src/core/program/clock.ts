import type { GameTypes } from "../game/game.js";
import { isLive, isOver, statusOf, type Playthrough } from "../log/playthrough.js";
import type { Msg as PlayingMsg } from "./playing.js";
import type { Step } from "./step.js";

// Whether a game that declares a clock may tick. It never starts or goes on by itself.

/** While "suspended", the player's moves are ignored too, in any game, until play is resumed. */
export type Model = "held" | "released" | "suspended";

export type Msg<G extends GameTypes> =
  /** Only "resume" counts the player in. */
  | { readonly type: "tick" | "go" | "resume" | "pause" | "hold" | "suspend" }
  /** The playing reducer has taken this message, which found the playthrough as `before`. */
  | { readonly type: "played"; readonly msg: PlayingMsg<G>; readonly before: Playthrough<G> };

export const isTicking = <G extends GameTypes>(playthrough: Playthrough<G>): boolean =>
  playthrough.timeline.game.clock !== undefined &&
  isLive(playthrough) &&
  statusOf(playthrough) === "playing";

/** Play that gets under way releases the clock, and any other move along the log holds it. */
const after = <G extends GameTypes>(
  model: Model,
  msg: PlayingMsg<G>,
  before: Playthrough<G>,
  now: Playthrough<G>,
): Model => {
  if (msg.type === "assist") return model;
  if (msg.type === "fork") return "released";
  if (msg.type !== "play") return now === before && msg.type !== "seek" ? model : "held";
  if (model !== "held" || !isTicking(now)) return model;
  const start = now.timeline.game.clock?.start;
  const begins = start
    ? msg.event.type === start.type || !isTicking(before)
    : statusOf(before) !== "playing";
  return begins ? "released" : model;
};

export const update = <G extends GameTypes>(
  model: Model,
  msg: Msg<G>,
  playthrough: Playthrough<G>,
): Step<Model, PlayingMsg<G>> => {
  const { clock } = playthrough.timeline.game;
  const play = (event?: G["event"]): PlayingMsg<G>[] => (event ? [{ type: "play", event }] : []);
  switch (msg.type) {
    case "tick":
      return [model, play(clock?.tick)];
    case "go":
    case "resume":
      return isOver(playthrough)
        ? ["held", []]
        : [model, [{ type: "fork" }, ...play(clock?.start)]];
    case "pause":
      return ["held", play(clock?.pause)];
    case "hold":
      return [model === "released" ? "held" : model, []];
    case "suspend":
      return [isOver(playthrough) ? model : "suspended", []];
    case "played":
      return [after(model, msg.msg, msg.before, playthrough), []];
  }
};
