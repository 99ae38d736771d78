import type { Work } from "../game/work.js";
import { comparing } from "./branches.js";
import { applying } from "./edits.js";
import type { Job, Model, Msg, Session } from "./model.js";
import { beatOf } from "./playback.js";
import { searching } from "./search.js";
import { indexing } from "./log-index.js";

// What the model asks of the subscriptions: long work, and the beat of playback.

function* work(job: Job): Work<Msg> {
  const { timeline } = job;
  switch (job.type) {
    case "edit":
      return { type: "edited", edit: job.edit, timeline: yield* applying(timeline, job.edit) };
    case "compare":
      return { type: "compared", found: yield* comparing(timeline, job.other) };
    case "search": {
      const { cursor, direction, condition } = job;
      return { type: "searched", found: yield* searching(timeline, cursor, direction, condition) };
    }
  }
}

function* logIndex(request: NonNullable<Session["indexing"]>): Work<Msg> {
  return { type: "indexed", logIndex: yield* indexing(request.logIndex, request.timeline) };
}

function* watch({ timeline, cursor, condition }: NonNullable<Session["watching"]>): Work<Msg> {
  return { type: "watched", found: yield* searching(timeline, cursor, "next", condition) };
}

/** Work that is wanted for as long as the session holds this very `request`. */
export interface Task {
  readonly request: object;
  start(): Work<Msg>;
}

const task =
  <Request extends object>(
    wanted: (session: Session) => Request | undefined,
    start: (request: Request) => Work<Msg>,
  ) =>
  ({ session }: Model): Task | undefined => {
    const request = session && wanted(session);
    return request && { request, start: () => start(request) };
  };

/** Each runs beside the others, so that a long index does not hold up a search. */
export const TASKS: readonly ((model: Model) => Task | undefined)[] = [
  task(({ job }) => job, work),
  task(({ indexing }) => indexing, logIndex),
  task(({ watching }) => watching, watch),
];

export const beatMs = ({ session }: Model): number | undefined =>
  session?.isPlaying ? beatOf(session.playthrough, session.speed).ms : undefined;
