// Turns a job into work that runs in slices. Jobs of different kinds run side by side, so that
// indexing does not delay a search.

import type { Work } from "../game/work.js";
import { findBranchDifference } from "./branches.js";
import { applyEditToLog } from "./edits.js";
import type { Job, Msg } from "./model.js";
import { importFile } from "./files.js";
import { compareRules } from "./revision.js";
import { searchLog } from "./search.js";
import { extendLogIndex } from "./log-index.js";

export function* runJob(job: Job): Work<Msg> {
  const { timeline } = job;
  switch (job.type) {
    case "edit":
      return {
        type: "edited",
        edit: job.edit,
        timeline: yield* applyEditToLog(timeline, job.edit),
      };
    case "compare":
      return { type: "compared", found: yield* findBranchDifference(timeline, job.other) };
    case "explain":
      return { type: "explained", differences: yield* compareRules(job.revision, job.tree) };
    case "search":
    case "watch": {
      const found = yield* searchLog(timeline, job.cursor, job.direction, job.condition);
      return { type: job.type === "search" ? "searched" : "watched", found };
    }

    case "import":
      return yield* importFile(job.game, job);
    case "index":
      return { type: "indexed", logIndex: yield* extendLogIndex(job.logIndex, timeline) };
  }
}
