import { BehaviorSubject, catchError, concatMap, defer, EMPTY, from, merge } from "rxjs";
import { mergeMap, of, retry, scan, skip, Subject, tap } from "rxjs";
import type { Observable, Subscription } from "rxjs";
import { faultOf } from "../core/game/problem.js";
import { failed, type Failed, type Program } from "../core/session/step.js";

/** Streams of messages that depend on the model. Each is kept alive by itself. */
export type Subscriptions<Model, Msg> = readonly ((model$: Observable<Model>) => Observable<Msg>)[];

export interface Runtime<Model, Msg> {
  /** The current model, then each new one. */
  readonly model$: Observable<Model>;
  readonly current: () => Model;
  readonly send: (msg: Msg | Failed) => void;
  /** Feeds streams in until it is unsubscribed. The model outlives any such connection. */
  readonly connect: (subscriptions: Subscriptions<Model, Msg | Failed>) => Subscription;
}

interface Folded<Model, Cmd> {
  readonly model: Model;
  readonly commands: readonly Cmd[];
  /** Whether the message was itself the report of a fault. A fault in handling that is dropped. */
  readonly isReport?: boolean;
}

/**
 * Folds messages through a program, and feeds the results of its commands back in. Whatever is
 * thrown on the way comes back as a `failed` message, and the fold goes on.
 */
export const run = <Model, Msg, Cmd>(
  program: Program<Model, Msg, Cmd>,
  perform: (command: Cmd) => Observable<Msg | Failed>,
  onFault?: (error: unknown) => void,
): Runtime<Model, Msg> => {
  const msg$ = new Subject<Msg | Failed>();
  const model$ = new BehaviorSubject(program.init);
  const send = (msg: Msg | Failed): void => msg$.next(msg);

  const reports = new Set<unknown>();
  const report = (error: unknown): void => {
    onFault?.(error);
    const msg = failed(faultOf(error));
    reports.add(msg);
    send(msg);
  };

  const step = ({ model }: Folded<Model, Cmd>, msg: Msg | Failed): Folded<Model, Cmd> => {
    const isReport = reports.delete(msg);
    try {
      const [next, commands] = program.update(model, msg);
      return { model: next, commands, isReport };
    } catch (error) {
      if (!isReport) report(error);
      return { model, commands: [] };
    }
  };

  const performed = ({ commands, isReport }: Folded<Model, Cmd>): Observable<Msg | Failed> =>
    from(commands).pipe(
      mergeMap((command) =>
        defer(() => perform(command)).pipe(
          catchError((error) => {
            if (!isReport) report(error);
            return EMPTY;
          }),
        ),
      ),
    );

  msg$
    .pipe(
      // One at a time: a message that is sent while another is being handled waits for it. RxJS's
      // `queueScheduler` will not do, since the page shares it and a host's task would hold ours up.
      concatMap((msg) => of(msg)),
      scan(step, { model: program.init, commands: [] }),
      tap(({ model }) => model !== model$.value && model$.next(model)),
      mergeMap(performed),
    )
    .subscribe(send);

  /** A stream that fails starts again at the next model. While it cannot even start, that is said once. */
  const keptAlive = (
    subscription: Subscriptions<Model, Msg | Failed>[number],
  ): Observable<Msg | Failed> => {
    let isBroken = false;
    const started$ = defer(() => {
      isBroken = false;
      return EMPTY;
    });
    const reported = (error: unknown): Observable<never> =>
      defer(() => {
        const wasBroken = isBroken;
        isBroken = true;
        if (!wasBroken) report(error);
        return EMPTY;
      });
    return merge(
      defer(() => subscription(model$)),
      started$,
    ).pipe(retry({ delay: (error) => merge(model$.pipe(skip(1)), reported(error)) }));
  };

  return {
    model$: model$.asObservable(),
    current: () => model$.value,
    send,
    connect: (subscriptions) => merge(...subscriptions.map(keptAlive)).subscribe(send),
  };
};
