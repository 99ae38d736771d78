import { BehaviorSubject, defer, EMPTY, merge, retry, skip } from "rxjs";
import type { Observable, Subscription } from "rxjs";
import { faultOf } from "../core/game/problem.js";
import { failed, type Failed, type Program } from "../core/program/step.js";

/** Streams of messages that depend on the model. Each is kept alive by itself. */
export type Subscriptions<Model, Msg> = readonly ((model$: Observable<Model>) => Observable<Msg>)[];

export interface Runtime<Model, Msg> {
  /** The current model, then each new one. */
  readonly model$: Observable<Model>;
  readonly current: () => Model;
  readonly send: (msg: Msg | Failed) => void;
  readonly dropPostponed: () => void;
  /** Feeds streams in until it is unsubscribed. The model outlives any such connection. */
  readonly connect: (subscriptions: Subscriptions<Model, Msg | Failed>) => Subscription;
}

/**
 * Folds messages through a program, and feeds the results of its commands back in. Whatever is
 * thrown on the way comes back as a `failed` message, and the fold goes on.
 */
export const run = <Model, Msg, Cmd>(
  program: Program<Model, Msg, Cmd>,
  perform: (command: Cmd) => Observable<Msg | Failed>,
): Runtime<Model, Msg> => {
  const model$ = new BehaviorSubject(program.init);
  // Without a queue, a synchronous reply would reach later subscribers before its cause. RxJS's
  // `queueScheduler` will not do: the whole page shares it, so a host's task would hold ours up.
  const queue: (Msg | Failed)[] = [];
  /** How many at the front of the queue the current model has postponed. */
  let postponed = 0;
  let isDraining = false;
  let lastFault: Failed | undefined;

  const fail = (error: unknown): void => send((lastFault = failed(faultOf(error))));

  const step = (msg: Msg | Failed): void => {
    const [model, commands] = program.update(model$.value, msg);
    const isNew = model !== model$.value;
    if (isNew) model$.next(model);
    for (const command of commands)
      defer(() => perform(command)).subscribe({ next: send, error: fail });
    if (isNew) postponed = 0;
  };

  const send = (sent: Msg | Failed): void => {
    queue.push(sent);
    if (isDraining) return;
    isDraining = true;
    for (let msg; (msg = queue[postponed]) !== undefined;) {
      if (program.postpones?.(model$.value, msg)) postponed++;
      else {
        queue.splice(postponed, 1);
        try {
          step(msg);
        } catch (error) {
          if (msg !== lastFault) fail(error);
        }
      }
    }
    isDraining = false;
  };

  /** A stream that fails starts again at the next model. While it cannot even start, that is said once. */
  const keptAlive = (
    subscription: Subscriptions<Model, Msg | Failed>[number],
  ): Observable<Msg | Failed> => {
    let isBroken = false;
    const started = defer(() => {
      isBroken = false;
      return EMPTY;
    });
    const report = (error: unknown): Observable<never> => {
      const wasBroken = isBroken;
      isBroken = true;
      if (!wasBroken) fail(error);
      return EMPTY;
    };
    return merge(
      defer(() => subscription(model$)),
      started,
    ).pipe(
      retry({
        delay: (error) =>
          merge(
            model$.pipe(skip(1)),
            defer(() => report(error)),
          ),
      }),
    );
  };

  return {
    model$: model$.asObservable(),
    current: () => model$.value,
    send,
    dropPostponed: () => {
      queue.splice(0, postponed);
      postponed = 0;
    },
    connect: (subscriptions) => merge(...subscriptions.map(keptAlive)).subscribe(send),
  };
};
