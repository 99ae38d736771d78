import { toRuns } from "../log/events.js";
import { FORMAT } from "../log/recording.js";
import { eventAt, eventsOf, truncate } from "../log/timeline.js";
import type { Playthrough } from "./log.js";
import { treeAt, type Node } from "./tree.js";

const assertion = ({ label, before, after, isChanged, children }: Node): string => {
  const field = /^[a-z_]\w*$/i.test(label) ? `.${label}` : `[${JSON.stringify(label)}]`;
  const was = isChanged && !children ? ` // was ${JSON.stringify(before)}` : "";
  return `  expect(snapshot${field}).toEqual(${JSON.stringify(after)});${was}`;
};

/**
 * A Vitest file that replays the log up to the cursor and asserts each field that the last event
 * changed, or every field where it changed none. The recording is written inside the call, where
 * it needs no type, so the file is both JavaScript and TypeScript.
 */
export const testFileOf = (playthrough: Playthrough): string => {
  const { timeline, cursor } = playthrough;
  const { game, setup } = timeline;
  const events = toRuns(eventsOf(truncate(timeline, cursor)));
  const last = eventAt(timeline, cursor - 1);
  const title = `${game.name} ${last ? `after event ${cursor}, ${last.type}` : "at its setup"}`;
  const fields = treeAt(playthrough);
  const changed = fields.filter(({ isChanged }) => isChanged);
  return `import { replay } from "rewind-arcade/core";
import { expect, test } from "vitest";

test(${JSON.stringify(title)}, () => {
  const snapshot = replay({
    format: ${FORMAT},
    game: ${JSON.stringify(game.name)},
    setup: ${JSON.stringify(setup)},
    events: [${events.map((event) => `\n      ${JSON.stringify(event)},`).join("")}
    ],
  });

${(changed.length > 0 ? changed : fields).map(assertion).join("\n")}
});
`;
};
