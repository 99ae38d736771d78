import { EMPTY, of, switchMap, merge, type Observable, type SchedulerLike } from "rxjs";
import type { GameTypes, Solve } from "../core/game/game.js";
import type { Result } from "../core/game/problem.js";
import type { Work } from "../core/game/work.js";
import { answeringWithText } from "../core/session/answers.js";
import { jobOf, type Job } from "../core/session/findings.js";
import { working } from "../core/session/jobs.js";
import type { Msg } from "../core/session/messages.js";
import { pendingSource, type Declared, type Model } from "../core/session/model.js";
import type { Answer } from "../core/session/sources.js";
import { beatMs, tickMs } from "../core/session/update.js";
import { clock } from "./clock.js";
import { fetchText } from "./files.js";
import { jobs, withProgress } from "./jobs.js";
import { thinking } from "./opponent.js";
import type { Subscriptions } from "./runtime.js";
import { whileWanted } from "./while-wanted.js";

const wantedUrl = <G extends GameTypes>(model: Model<G>): string | undefined => {
  const source = pendingSource(model);
  return source?.type === "src" && !source.answer ? source.url : undefined;
};

const wantedFile = <G extends GameTypes>(model: Model<G>): Result<string> | undefined => {
  const source = pendingSource(model);
  return source?.type === "file" ? source.text : undefined;
};

type LoadSolver<G extends GameTypes> = (() => Promise<Solve<G>>) | undefined;

/** The work that runs a game's own code: files to fetch and replay, the opponent and the solver. */
const workUnder = <G extends GameTypes>(
  { game }: Declared<G>,
  loadSolver: LoadSolver<G>,
  scheduler: SchedulerLike,
): Subscriptions<Model<G>, Msg<G>> => {
  const replayed = (
    text$: Observable<Result<string>>,
    toMsg: (answer: Answer<G>) => Msg<G>,
  ): Observable<Msg<G>> =>
    text$.pipe(switchMap((text) => withProgress(answeringWithText(game, text), toMsg, scheduler)));

  const loadJobs = async (
    load: () => Promise<Solve<G>>,
  ): Promise<{ working(job: Job<G>): Work<Msg<G>> }> => {
    const solve = await load();
    return { working: (job) => working(game, solve, job) };
  };

  return [
    whileWanted(wantedUrl, (url) =>
      replayed(fetchText(url, scheduler), (answer) => ({
        type: "replayed",
        source: "src",
        answer,
      })),
    ),
    whileWanted(wantedFile, (text) =>
      replayed(of(text), (answer) => ({ type: "replayed", source: "file", answer })),
    ),
    whileWanted(
      ({ ghost }) => ghost.fetching,
      (url) => replayed(fetchText(url, scheduler), (answer) => ({ type: "ghostReplayed", answer })),
    ),
    thinking(scheduler),
    loadSolver ? jobs(jobOf, () => loadJobs(loadSolver), scheduler) : () => EMPTY,
  ];
};

/** All that a session's model can ask for. A new definition restarts the work, and not the timers. */
export const sessionSubscriptions = <G extends GameTypes>(
  solverOf: (declared: Declared<G>) => LoadSolver<G>,
  scheduler: SchedulerLike,
): Subscriptions<Model<G>, Msg<G>> => [
  clock(tickMs, { type: "tick" }, scheduler),
  clock(beatMs, { type: "beat" }, scheduler),
  (model$) =>
    model$.pipe(
      whileWanted(
        ({ declared }) => declared,
        (declared) =>
          merge(...workUnder(declared, solverOf(declared), scheduler).map((each) => each(model$))),
      ),
    ),
];
