// Turns a job into work that runs in slices. Jobs of different kinds run side by side, so that
// indexing does not delay a search.

import type { Work } from "../game/work.js";
import { comparing } from "./branches.js";
import { applying } from "./edits.js";
import type { Job, Msg } from "./model.js";
import { importing } from "./files.js";
import { comparingRules } from "./revision.js";
import { searching } from "./search.js";
import { indexing } from "./log-index.js";

export function* working(job: Job): Work<Msg> {
  const { timeline } = job;
  switch (job.type) {
    case "edit":
      return { type: "edited", edit: job.edit, timeline: yield* applying(timeline, job.edit) };
    case "compare":
      return { type: "compared", found: yield* comparing(timeline, job.other) };
    case "explain":
      return { type: "explained", differences: yield* comparingRules(job.revision, job.tree) };
    case "search":
    case "watch": {
      const found = yield* searching(timeline, job.cursor, job.direction, job.condition);
      return { type: job.type === "search" ? "searched" : "watched", found };
    }

    case "import":
      return yield* importing(job.game, job);
    case "index":
      return { type: "indexed", logIndex: yield* indexing(job.logIndex, timeline) };
  }
}
