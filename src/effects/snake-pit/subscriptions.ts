import { flatMap } from "fp-ts/Either";
import { map, of, type Observable, type SchedulerLike } from "rxjs";
import { parseFile } from "../../core/log/file.js";
import { decodeRecording } from "../../core/log/recording.js";
import { game } from "../../core/snake-pit/game.js";
import { jobOf, type Model, type Msg } from "../../core/snake-pit/model.js";
import { ghostOf } from "../../core/snake-pit/race.js";
import { fetchText } from "../files.js";
import { jobs } from "../jobs.js";
import type { Subscriptions } from "../runtime.js";
import { whileWanted } from "../while-wanted.js";

const hostGhost = (
  { value }: { readonly value: unknown },
  scheduler: SchedulerLike,
): Observable<Msg> =>
  (typeof value === "string"
    ? fetchText(value, scheduler).pipe(map(flatMap((text: string) => parseFile(game, text))))
    : of(decodeRecording(game, value))
  ).pipe(map((recording) => ({ type: "ghostArrived", ghost: ghostOf(recording) })));

export const subscriptions = (scheduler: SchedulerLike): Subscriptions<Model, Msg> => [
  jobs(jobOf, () => import("../../core/solvers/snake/jobs.js"), scheduler),
  whileWanted(
    ({ race: { request } }) => (request?.from === "host" ? request : undefined),
    (request) => hostGhost(request, scheduler),
  ),
];
