import { distinctUntilChanged, EMPTY, map, merge, switchMap, type SchedulerLike } from "rxjs";
import { beatMs, TASKS } from "../../core/time-travel/jobs.js";
import type { Model, Msg } from "../../core/time-travel/model.js";
import { clock } from "../clock.js";
import { inSlices } from "../compute.js";
import type { Subscriptions } from "../runtime.js";

export const subscriptions =
  (scheduler: SchedulerLike): Subscriptions<Model, Msg> =>
  (model$) =>
    merge(
      model$.pipe(clock<Model, Msg>(beatMs, { type: "beat" }, scheduler)),
      ...TASKS.map((taskOf) =>
        model$.pipe(
          map(taskOf),
          distinctUntilChanged((a, b) => a?.request === b?.request),
          switchMap((task) => (task ? inSlices(task.start(), scheduler) : EMPTY)),
        ),
      ),
    );
