import type { GameTypes } from "../../core/game/game.js";
import { recordingOf, type Playthrough } from "../../core/log/playthrough.js";
import type { Recording } from "../../core/log/recording.js";

/**
 * A copy that the host may change. A long log takes a while to write out, and a host often wants
 * only the seed or the setup, so that waits until `events` is first read.
 */
export const recordingForHost = <G extends GameTypes>(
  playthrough: Playthrough<G>,
  player?: string,
): Recording<G> => {
  let events: Recording<G>["events"] | undefined;
  return {
    ...recordingOf(playthrough, player, []),
    setup: structuredClone(playthrough.timeline.setup),
    get events() {
      return (events ??= recordingOf(playthrough).events);
    },
    set events(changed) {
      events = changed;
    },
  };
};
