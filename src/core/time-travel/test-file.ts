import type { Game } from "../game/game.js";
import { toRuns } from "../log/events.js";
import { emptyRecording } from "../log/recording.js";
import { eventAt, eventsOf, truncate } from "../log/timeline.js";
import { wordsFor } from "../log/words.js";
import type { Tree } from "../log/tree.js";
import { outlineAtCursor, type OutlineNode } from "./nodes.js";

/**
 * A value as source code. JSON leaves U+2028 and U+2029 as they are, but either ends a `//` comment.
 * And in source code, a field named `__proto__` sets the prototype unless its name is in brackets.
 */
const sourceLiteralText = (value: unknown): string =>
  String(JSON.stringify(value))
    .replace(/[\u2028\u2029]/g, (separator) => `\\u${separator.charCodeAt(0).toString(16)}`)
    .replace(/([{,])"__proto__":/g, '$1["__proto__"]:');

const fieldAssertionText = ({ label, before, after, isChanged, children }: OutlineNode): string => {
  const field = /^[a-z_]\w*$/i.test(label) ? `.${label}` : `[${sourceLiteralText(label)}]`;
  const was = isChanged && !children ? ` // was ${sourceLiteralText(before)}` : "";
  return `  expect(snapshot${field}).toEqual(${sourceLiteralText(after)});${was}`;
};

/**
 * The test's imports. If the game does not name its module, the test searches a module's exports,
 * since the game may be exported under any name.
 */
const testImportsText = ({ name, module }: Game): string =>
  module
    ? `import { replay } from ${sourceLiteralText(module)};
import { expect, test } from "vitest";`
    : `import { expect, test } from "vitest";
// Point this at the module that exports the game.
import * as rules from ${sourceLiteralText(`./${name}.js`)};

const { replay } = Object.values(rules).map(Object).find((each) => each.replay && each.name === ${sourceLiteralText(name)});`;

/**
 * A Vitest file that replays the log up to the cursor and asserts each field that the last event
 * changed, or every field where it changed none. The recording is written inside the call, where
 * it needs no type, so the file is both JavaScript and TypeScript.
 */
export const testFileText = (tree: Tree): string => {
  const { timeline, cursor } = tree;
  const { game, setup } = timeline;
  const events = toRuns(eventsOf(truncate(timeline, cursor)));
  const last = eventAt(timeline, cursor - 1);
  const title = `${game.name} ${last ? `after event ${cursor}, ${game.describe ? wordsFor(timeline.game, last) : last.type}` : "at its setup"}`;
  const fields = outlineAtCursor(tree);
  const changed = fields.filter(({ isChanged }) => isChanged);
  const heading = Object.entries(emptyRecording(game, setup))
    .filter(([name]) => name !== "events")
    .map(([name, value]) => `\n    ${name}: ${sourceLiteralText(value)},`);
  return `${testImportsText(game)}

test(${sourceLiteralText(title)}, () => {
  const snapshot = replay({${heading.join("")}
    events: [${events.map((event) => `\n      ${sourceLiteralText(event)},`).join("")}
    ],
  });

${(changed.length > 0 ? changed : fields).map(fieldAssertionText).join("\n")}
});
`;
};
