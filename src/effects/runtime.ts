import {
  BehaviorSubject,
  distinctUntilChanged,
  EMPTY,
  map,
  mergeMap,
  observeOn,
  queueScheduler,
  scan,
  Subject,
  switchMap,
  type Observable,
  type OperatorFunction,
  type Subscription,
} from "rxjs";
import type { Program, Step } from "../core/step.js";

export type Subscriptions<Model, Msg> = (model$: Observable<Model>) => Observable<Msg>;

export interface Runtime<Model, Msg> {
  /** The current model, then each new one. */
  readonly model$: Observable<Model>;
  readonly current: () => Model;
  readonly send: (msg: Msg) => void;
  /** Feeds sources in until it is unsubscribed. The model outlives any such connection. */
  readonly connect: (subscriptions: Subscriptions<Model, Msg>) => Subscription;
}

/** Folds messages through a program, and feeds the results of its commands back in. */
export const run = <Model, Msg, Cmd>(
  program: Program<Model, Msg, Cmd>,
  perform: (command: Cmd) => Observable<Msg>,
): Runtime<Model, Msg> => {
  const msg$ = new Subject<Msg>();
  const model$ = new BehaviorSubject(program.init);
  const send = (msg: Msg): void => msg$.next(msg);
  const start: Step<Model, Cmd> = [program.init, []];

  msg$
    .pipe(
      // Without the queue, a synchronous reply would reach later subscribers before its cause.
      observeOn(queueScheduler),
      scan(([model], msg) => program.update(model, msg), start),
      mergeMap(([model, commands]) => {
        if (model !== model$.value) model$.next(model);
        return commands;
      }),
      mergeMap(perform),
    )
    .subscribe(send);

  return {
    model$: model$.asObservable(),
    current: () => model$.value,
    send,
    connect: (subscriptions) => subscriptions(model$).subscribe(send),
  };
};

const fieldsOf = (value: unknown): readonly unknown[] =>
  value?.constructor === Object || Array.isArray(value) ? Object.values(value) : [value];

/** Whether two values are the same, or are plain objects or arrays whose fields are. */
export const sameFields = (a: unknown, b: unknown): boolean => {
  const [ours, theirs] = [fieldsOf(a), fieldsOf(b)];
  return (
    ours.length === theirs.length && ours.every((field, index) => Object.is(field, theirs[index]))
  );
};

/**
 * Runs a stream for as long as the model asks for it, and cancels it when the model stops. Only a
 * different request restarts it: otherwise every key press would reset the clock and starve it.
 */
export const whileWanted =
  <Model, Request, Msg>(
    wanted: (model: Model) => Request | undefined,
    serve: (request: Request) => Observable<Msg>,
  ): OperatorFunction<Model, Msg> =>
  (model$) =>
    model$.pipe(
      map(wanted),
      distinctUntilChanged<Request | undefined>(sameFields),
      switchMap((request) => (request === undefined ? EMPTY : serve(request))),
    );
