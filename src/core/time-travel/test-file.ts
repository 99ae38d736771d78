import { LATEST_EDITION } from "../game/edition.js";
import type { Game } from "../game/game.js";
import { toRuns } from "../log/events.js";
import { emptyRecording } from "../log/recording.js";
import { eventAt, eventsOf, truncate } from "../log/timeline.js";
import { wordsFor } from "../log/words.js";
import type { Tree } from "../log/tree.js";
import { nodesAt, type Node } from "./nodes.js";

/**
 * A value as source code. JSON leaves U+2028 and U+2029 as they are, but either ends a `//` comment.
 * And in source code, a field named `__proto__` sets the prototype unless its name is in brackets.
 */
const literal = (value: unknown): string =>
  String(JSON.stringify(value))
    .replace(/[\u2028\u2029]/g, (separator) => `\\u${separator.charCodeAt(0).toString(16)}`)
    .replace(/([{,])"__proto__":/g, '$1["__proto__"]:');

const assertion = ({ label, before, after, isChanged, children }: Node): string => {
  const field = /^[a-z_]\w*$/i.test(label) ? `.${label}` : `[${literal(label)}]`;
  const was = isChanged && !children ? ` // was ${literal(before)}` : "";
  return `  expect(snapshot${field}).toEqual(${literal(after)});${was}`;
};

/**
 * The test's imports. If the game does not name its module, the test searches a module's exports,
 * since the game may be exported under any name.
 */
const preamble = ({ name, module }: Game): string =>
  module
    ? `import { replay } from ${literal(module)};
import { expect, test } from "vitest";`
    : `import { expect, test } from "vitest";
// Point this at the module that exports the game.
import * as rules from ${literal(`./${name}.js`)};

const { replay } = Object.values(rules).map(Object).find((each) => each.replay && each.name === ${literal(name)});`;

/**
 * A Vitest file that replays the log up to the cursor and asserts each field that the last event
 * changed, or every field where it changed none. The recording is written inside the call, where
 * it needs no type, so the file is both JavaScript and TypeScript.
 */
export const testFileOf = (tree: Tree): string => {
  const { timeline, cursor } = tree;
  const { game, setup } = timeline;
  const events = toRuns(eventsOf(truncate(timeline, cursor)));
  const last = eventAt(timeline, cursor - 1);
  const title = `${game.name} ${last ? `after event ${cursor}, ${game.describe ? wordsFor(timeline.game, last) : last.type}` : "at its setup"}`;
  const fields = nodesAt(tree);
  const changed = fields.filter(({ isChanged }) => isChanged);
  // A recording that is written by hand needs to name only an earlier edition.
  const heading = Object.entries(emptyRecording(game, setup))
    .filter(
      ([name]) => name !== "events" && (name !== "edition" || game.edition !== LATEST_EDITION),
    )
    .map(([name, value]) => `\n    ${name}: ${literal(value)},`);
  return `${preamble(game)}

test(${literal(title)}, () => {
  const snapshot = replay({${heading.join("")}
    events: [${events.map((event) => `\n      ${literal(event)},`).join("")}
    ],
  });

${(changed.length > 0 ? changed : fields).map(assertion).join("\n")}
});
`;
};
