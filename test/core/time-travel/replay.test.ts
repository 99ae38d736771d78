import { editableBranchOf } from "../../../src/core/time-travel/edits.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sameJson } from "../../../src/core/game/equality.js";
import { emptyRecording } from "../../../src/core/log/recording.js";
import { PAUSE, START, TICK, TURN } from "../../../src/core/games/snake-pit/rules.js";
import { GAME } from "../../../src/core/game/definition.js";
import { snakePit } from "../../../src/core/games/snake-pit/game.js";

import { eventsOf } from "../../../src/core/log/timeline.js";
import { add, tally, WAIT } from "../../support/tiny-game.js";
import { listed, rig, tallyRig } from "./rig.js";

const pit = snakePit[GAME];

const PIT = {
  rows: 7,
  cols: 7,
  snake: [
    [3, 3],
    [3, 2],
    [3, 1],
  ],
  apples: [
    [3, 5],
    [0, 0],
  ],
  growth: 1,
  wrap: true,
  respawn: "seed",
};

const GAMES = [
  {
    game: tally,
    events: [WAIT, add(0), add(1), add(7)],
    start: () => tallyRig(9000),
  },
  {
    game: pit,
    events: [START, START, PAUSE, TICK, TICK, TICK, ...Object.values(TURN)],
    start: () => {
      const started = rig(snakePit, { recording: emptyRecording(pit, PIT) });
      started.play(START);
      return started;
    },
  },
];

const KINDS = [
  "play",
  "play",
  "seek",
  "seek",
  "edit",
  "insert",
  "skip",
  "delete",
  "restore",
  "playOn",
  "undo",
  "switch",
] as const;

const startsWith = (whole: unknown[], start: unknown[]) =>
  start.length <= whole.length && start.every((event, index) => sameJson(event, whole[index]));

test.each(GAMES)(
  "$game.name: after any mix of seeks, edits, skips and forks, the cursor's state is a replay's",
  ({ game, events, start }) => {
    const step = fc.record({
      kind: fc.constantFrom(...KINDS),
      event: fc.constantFrom(...events),
      // Long enough to cross pages, and to make jobs of edits and indexes.
      times: fc.constantFrom(1, 1, 2, 255, 1100),
      where: fc.nat(100_000),
    });
    const property = fc.property(fc.array(step, { minLength: 8, maxLength: 24 }), (steps) => {
      const { act, play, write, tree, inspection, branches, ...rest } = start();
      const { setup } = tree().timeline;
      // The expected log is a plain array, changed by hand and replayed from the start.
      let log = rest.log();
      let cursor = log.length;
      const replayed = () => log.slice(0, cursor).reduce(game.update, game.init(setup));
      const seen: unknown[][] = [];

      for (const { kind, event, times, where } of steps) {
        const { skipped } = editableBranchOf(tree());
        if (kind === "play") {
          const added = [];
          let state = replayed();
          while (added.length < times && state !== (state = game.update(state, event)))
            added.push(event);
          if (added.length > 0) log = [...log.slice(0, cursor), ...added];
          cursor += added.length;
          play(event, times);
        } else if (kind === "seek") {
          cursor = where % (log.length + 1);
          act({ type: "seek", index: cursor });
        } else if (kind === "insert" || (kind === "edit" && cursor > 0)) {
          log = kind === "edit" ? log.with(cursor - 1, event) : log.toSpliced(cursor++, 0, event);
          write(kind, event);
        } else if ((kind === "skip" || kind === "delete") && cursor > 0) {
          log = log.toSpliced(--cursor, 1);
          act({ type: "remove", cause: kind });
        } else if (kind === "restore" && skipped.length > 0) {
          const place = where % skipped.length;
          log = log.toSpliced(skipped[place].index, 0, skipped[place].event);
          cursor = skipped[place].index + 1;
          act({ type: "restore", place });
        } else if (kind === "playOn") {
          // A snake that is ready or paused is started, and one that is over stays as it is.
          const { status } = game.snapshot(replayed());
          if (!game.endings.includes(status)) log = log.slice(0, cursor);
          if (["ready", "paused"].includes(status))
            log = log.toSpliced(cursor++, 0, { type: "start" });
          act({ type: "playOn" });
        } else if (kind === "undo" && cursor > 0) {
          rest.game.send("undo");
          cursor = tree().cursor;
          log = log.slice(0, cursor);
        } else if (kind === "switch") {
          const { id, log: timeline } = branches()[where % branches().length];
          cursor = cursor === log.length ? timeline.length : Math.min(cursor, timeline.length);
          log = [...eventsOf(timeline)];
          act({ type: "switch", id });
        }
        expect(inspection().tree.cursor).toBe(cursor);
        expect(sameJson(rest.log(), log)).toBe(true);
        expect(game.snapshot(inspection().tree.state)).toEqual(game.snapshot(replayed()));
        seen.push(log);
      }

      const kept = branches().map((line) => [...eventsOf(line.log)]);
      const lost = seen.filter((each) => !kept.some((whole) => startsWith(whole, each)));
      expect(lost, "lines of play that were lost").toEqual([]);

      rest.scheduler.flush();
      let state = game.init(setup);
      const summaries = [state, ...log.map((event) => (state = game.update(state, event)))].map(
        game.summary,
      );
      const where = (holds: (index: number) => boolean) => [...log.keys()].filter(holds);
      const { length, runs, score, status } = inspection().logIndex;
      expect({ length, runs: listed(runs), score: listed(score), status: listed(status) }).toEqual({
        length: log.length,
        runs: where((index) => !sameJson(log[index], log[index - 1])),
        score: where((index) => summaries[index].score !== summaries[index + 1].score),
        status: where((index) => summaries[index].status !== summaries[index + 1].status),
      });
    });
    fc.assert(property, { seed: 4, numRuns: 100 });
  },
);
