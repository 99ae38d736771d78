import { of, switchMap, type Observable, type SchedulerLike } from "rxjs";
import type { Result } from "../../core/game/problem.js";
import { finish, flatMapWork } from "../../core/game/work.js";
import { parsingFile } from "../../core/log/file.js";
import { opening, type Playthrough } from "../../core/log/playthrough.js";
import { decodingRecording } from "../../core/log/recording.js";
import { game, type SnakePit } from "../../core/snake-pit/game.js";
import { jobOf, type Model, type Msg } from "../../core/snake-pit/model.js";
import { ghostOf } from "../../core/snake-pit/race.js";
import { fetchText } from "../files.js";
import { jobs, withProgress } from "../jobs.js";
import type { Subscriptions } from "../runtime.js";
import { whileWanted } from "../while-wanted.js";

const arrived = (opened: Result<Playthrough<SnakePit>>): Msg => ({
  type: "ghostArrived",
  ghost: ghostOf(opened),
});

const hostGhost = (
  { value }: { readonly value: unknown },
  scheduler: SchedulerLike,
): Observable<Msg> =>
  typeof value === "string"
    ? fetchText(value, scheduler).pipe(
        switchMap((text) => {
          const reading = flatMapWork(text, (file) => parsingFile(game, file));
          return withProgress(opening(game, reading), arrived, scheduler);
        }),
      )
    : of(arrived(finish(opening(game, decodingRecording(game, value)))));

export const subscriptions = (scheduler: SchedulerLike): Subscriptions<Model, Msg> => [
  jobs(jobOf, () => import("../../core/solvers/snake/jobs.js"), scheduler),
  whileWanted(
    ({ race: { request } }) => (request?.from === "host" ? request : undefined),
    (request) => hostGhost(request, scheduler),
  ),
];
