import type { SchedulerLike } from "rxjs";
import { runJob } from "../../core/time-travel/jobs.js";
import type { Model, Msg } from "../../core/time-travel/model.js";
import { playbackIntervalMs } from "../../core/time-travel/playback.js";
import { clock } from "../clock.js";
import { inSlices } from "../jobs.js";
import type { Subscriptions } from "../runtime.js";
import { whileWanted } from "../while-wanted.js";

export const subscriptions = (scheduler: SchedulerLike): Subscriptions<Model, Msg> => [
  clock(playbackIntervalMs, { type: "beat" }, scheduler),
  ...(["job", "indexing", "watching", "importing", "explaining"] as const).map((kind) =>
    whileWanted(
      ({ inspection }: Model) => inspection?.[kind],
      (job) => inSlices(runJob(job), scheduler),
    ),
  ),
];
