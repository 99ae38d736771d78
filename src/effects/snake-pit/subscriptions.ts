import { left } from "fp-ts/Either";
import { map, merge, type Observable, type SchedulerLike } from "rxjs";
import { TICK } from "../../core/snake-pit/game.js";
import { clockMs, jobOf } from "../../core/snake-pit/model.js";
import type { GhostSource, Job, Model, Msg } from "../../core/snake-pit/model.js";
import type { Work } from "../../core/work.js";
import { clock } from "../clock.js";
import { jobs } from "../compute.js";
import { onDemand } from "../on-demand.js";
import { whileWanted, type Subscriptions } from "../runtime.js";

const load = async (job: Job): Promise<Work<Msg>> =>
  job.type === "level"
    ? (await import("../../core/snake-pit/level-job.js")).working(job)
    : (await import("../../core/snake-pit/autopilot-job.js")).working(job);

const ghostSource = ({ coming }: Model): GhostSource | undefined =>
  coming?.from === "autopilot" ? undefined : coming;

const ghost = (source: GhostSource): Observable<Msg> =>
  onDemand(import("./ghosts.js"), ({ loadGhost }) => loadGhost(source), left).pipe(
    map((loaded) => ({ type: "ghostLoaded", ghost: loaded })),
  );

export const subscriptions =
  (scheduler: SchedulerLike): Subscriptions<Model, Msg> =>
  (model$) =>
    merge(
      model$.pipe(clock<Model, Msg>(clockMs, { type: "play", event: TICK }, scheduler)),
      model$.pipe(jobs(jobOf, load, scheduler)),
      model$.pipe(whileWanted(ghostSource, ghost)),
    );
