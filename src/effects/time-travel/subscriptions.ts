import type { SchedulerLike } from "rxjs";
import { working } from "../../core/time-travel/jobs.js";
import type { Model, Msg } from "../../core/time-travel/model.js";
import { beatOf } from "../../core/time-travel/playback.js";
import { clock } from "../clock.js";
import { inSlices } from "../jobs.js";
import type { Subscriptions } from "../runtime.js";
import { whileWanted } from "../while-wanted.js";

const beatMs = ({ session }: Model): number | undefined =>
  session?.isPlaying ? beatOf(session.playthrough, session.speed).ms : undefined;

export const subscriptions = (scheduler: SchedulerLike): Subscriptions<Model, Msg> => [
  clock(beatMs, { type: "beat" }, scheduler),
  ...(["job", "indexing", "watching", "rebuilding", "importing"] as const).map((kind) =>
    whileWanted(
      ({ session }: Model) => session?.[kind],
      (job) => inSlices(working(job), scheduler),
    ),
  ),
];
