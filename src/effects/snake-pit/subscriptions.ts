import { map, merge, type SchedulerLike } from "rxjs";
import { TICK } from "../../core/snake-pit/game.js";
import { clockMs, jobOf, type Job, type Model, type Msg } from "../../core/snake-pit/model.js";
import type { Work } from "../../core/work.js";
import { clock } from "../clock.js";
import { jobs } from "../compute.js";
import { fetchText } from "../files.js";
import { whileWanted, type Subscriptions } from "../runtime.js";

const load = async (job: Job): Promise<Work<Msg>> =>
  job.type === "level"
    ? (await import("../../core/snake-pit/level-job.js")).working(job)
    : (await import("../../core/snake-pit/autopilot-job.js")).working(job);

const ghostUrl = ({ ghost }: Model): string | undefined =>
  ghost?.is === "fetching" ? ghost.url : undefined;

export const subscriptions =
  (scheduler: SchedulerLike): Subscriptions<Model, Msg> =>
  (model$) =>
    merge(
      model$.pipe(clock<Model, Msg>(clockMs, { type: "play", event: TICK }, scheduler)),
      model$.pipe(jobs(jobOf, load, scheduler)),
      model$.pipe(
        whileWanted(ghostUrl, fetchText),
        map((text): Msg => ({ type: "ghostFetched", text })),
      ),
    );
