import type { Game, GameTypes } from "../game/game.js";
import { toRuns } from "../log/events.js";
import { FORMAT } from "../log/recording.js";
import { eventAt, eventsOf, truncate } from "../log/timeline.js";
import { described } from "./describe.js";
import type { Playthrough } from "./log.js";
import { treeAt, type Node } from "./tree.js";

const assertion = ({ label, before, after, isChanged, children }: Node): string => {
  const field = /^[a-z_]\w*$/i.test(label) ? `.${label}` : `[${JSON.stringify(label)}]`;
  const was = isChanged && !children ? ` // was ${JSON.stringify(before)}` : "";
  return `  expect(snapshot${field}).toEqual(${JSON.stringify(after)});${was}`;
};

/** A game's module may export it under any name. */
const preamble = ({ name, module }: Game<GameTypes>): string =>
  module
    ? `import { replay } from "${module}";
import { expect, test } from "vitest";`
    : `import { expect, test } from "vitest";
// Point this at the module that exports the game.
import * as rules from ${JSON.stringify(`./${name}.js`)};

const { replay } = Object.values(rules).map(Object).find((each) => each.replay && each.name === ${JSON.stringify(name)});`;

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
  const title = `${game.name} ${last ? `after event ${cursor}, ${game.describe ? described(timeline, last) : last.type}` : "at its setup"}`;
  const fields = treeAt(playthrough);
  const changed = fields.filter(({ isChanged }) => isChanged);
  const version =
    game.version === undefined ? "" : `\n    version: ${JSON.stringify(game.version)},`;
  return `${preamble(game)}

test(${JSON.stringify(title)}, () => {
  const snapshot = replay({
    format: ${FORMAT},
    game: ${JSON.stringify(game.name)},${version}
    setup: ${JSON.stringify(setup)},
    events: [${events.map((event) => `\n      ${JSON.stringify(event)},`).join("")}
    ],
  });

${(changed.length > 0 ? changed : fields).map(assertion).join("\n")}
});
`;
};
