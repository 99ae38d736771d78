import { merge, type SchedulerLike } from "rxjs";
import { PICK_MS } from "../../core/colour-me/game.js";
import { hintOf, jobOf, type Job, type Model, type Msg } from "../../core/colour-me/model.js";
import type { Work } from "../../core/work.js";
import { clock } from "../clock.js";
import { jobs } from "../compute.js";
import type { Subscriptions } from "../runtime.js";

const showingMs = (model: Model): number | undefined =>
  model.help === "show" && hintOf(model) ? PICK_MS : undefined;

const load = async (job: Job): Promise<Work<Msg>> =>
  (await import("../../core/colour-me/jobs.js")).working(job);

export const subscriptions =
  (scheduler: SchedulerLike): Subscriptions<Model, Msg> =>
  (model$) =>
    merge(
      model$.pipe(clock<Model, Msg>(showingMs, { type: "showNext" }, scheduler)),
      model$.pipe(jobs(jobOf, load, scheduler)),
    );
