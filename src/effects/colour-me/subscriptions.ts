import type { SchedulerLike } from "rxjs";
import { hintOf, jobOf, type Model, type Msg } from "../../core/colour-me/model.js";
import { MOVE_MS } from "../../core/game/game.js";
import { clock } from "../clock.js";
import { jobs } from "../jobs.js";
import type { Subscriptions } from "../runtime.js";

const showingMs = (model: Model): number | undefined =>
  model.advice.help === "show" && hintOf(model) ? MOVE_MS : undefined;

export const subscriptions = (scheduler: SchedulerLike): Subscriptions<Model, Msg> => [
  clock(showingMs, { type: "showNext" }, scheduler),
  jobs(jobOf, () => import("../../core/solvers/flood/jobs.js"), scheduler),
];
