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
  onFault?: (error: unknown) => void,
): Runtime<Model, Msg> => {
  const model$ = new BehaviorSubject(program.init);
  // Without a queue, a synchronous reply would reach later subscribers before its cause. RxJS's
  // `queueScheduler` will not do: the whole page shares it, so a host's task would hold ours up.
  const queue: (Msg | Failed)[] = [];
  /** Postponed messages, of which the first `resumed` have been handled. A host may send very many. */
  const postponed: (Msg | Failed)[] = [];
  let resumed = 0;
  let isDraining = false;
  const ownFaults = new Set<unknown>();

  const fail = (error: unknown): void => {
    onFault?.(error);
    const msg = failed(faultOf(error));
    ownFaults.add(msg);
    send(msg);
  };

  const step = (msg: Msg | Failed): void => {
    const isFault = ownFaults.delete(msg);
    try {
      const [model, commands] = program.update(model$.value, msg);
      if (model !== model$.value) model$.next(model);
      for (const command of commands) {
        defer(() => perform(command)).subscribe({ next: send, error: fail });
      }
    } catch (error) {
      if (!isFault) fail(error);
    }
  };

  const mustWait = (msg: Msg | Failed): boolean => program.postpones?.(model$.value, msg) ?? false;

  const dropPostponed = (): void => void (postponed.length = resumed = 0);

  const next = (): Msg | Failed | undefined => {
    const first = postponed[resumed];
    if (first !== undefined && !mustWait(first)) {
      if (++resumed === postponed.length) dropPostponed();
      return first;
    }
    for (let msg; (msg = queue.shift()) !== undefined; postponed.push(msg)) {
      if (!mustWait(msg)) return msg;
    }
    return undefined;
  };

  const send = (sent: Msg | Failed): void => {
    queue.push(sent);
    if (isDraining) return;
    isDraining = true;
    for (let msg; (msg = next()) !== undefined;) step(msg);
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
    dropPostponed,
    connect: (subscriptions) => merge(...subscriptions.map(keptAlive)).subscribe(send),
  };
};
