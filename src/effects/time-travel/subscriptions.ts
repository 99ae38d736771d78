import { distinctUntilChanged, EMPTY, map, pipe, switchMap, type SchedulerLike } from "rxjs";
import { beatMs, TASKS } from "../../core/time-travel/jobs.js";
import type { Model, Msg } from "../../core/time-travel/model.js";
import { clock } from "../clock.js";
import { inSlices } from "../jobs.js";
import type { Subscriptions } from "../runtime.js";

export const subscriptions = (scheduler: SchedulerLike): Subscriptions<Model, Msg> => [
  clock(beatMs, { type: "beat" }, scheduler),
  ...TASKS.map((taskOf) =>
    pipe(
      map(taskOf),
      distinctUntilChanged((a, b) => a?.request === b?.request),
      switchMap((task) => (task ? inSlices(task.start(), scheduler) : EMPTY)),
    ),
  ),
];
