import { GAME } from "../../core/game/definition.js";
import type { Recording } from "../../core/log/recording.js";
import { recordingOf } from "../../core/log/tree-file.js";
import type { Tree } from "../../core/log/tree.js";

/**
 * A copy that the host may change. A long log takes a while to write out, and a host often wants
 * only the seed or the setup, so that waits until `events` is first read.
 */
export const recordingForHost = (tree: Tree, player?: string): Recording => {
  let events: Recording["events"] | undefined;
  const recording = {
    ...recordingOf(tree, player, []),
    setup: structuredClone(tree.timeline.setup),
    get events() {
      return (events ??= recordingOf(tree).events);
    },
    set events(changed) {
      events = changed;
    },
  };
  // `packLink` needs the rules to work out a link's check. No copy or comparison sees this property.
  return Object.defineProperty(recording, GAME, { value: tree.timeline.game, configurable: true });
};
