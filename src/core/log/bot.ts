import { flatMap, isLeft, left, right, tryCatch, type Either } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { isEndState, type Game, type GameTypes } from "../game/game.js";
import { catching, grouped, refuse, type Problem, type Result } from "../game/problem.js";
import { jsonCopy } from "../game/plain-json.js";
import { byContent, decodeRun, toRuns, type Run } from "./events.js";
import { decodeMaxEvents } from "./judge.js";
import { emptyRecording, type Recording } from "./recording.js";
import { sizeOfSetup, sizeWith } from "./size.js";

/**
 * A function that chooses the next event. In a game with a clock it may return `undefined`, to
 * let the clock tick.
 * @example
 * const bot = ({ snapshot }) => ({ type: "add", amount: Math.min(3, snapshot.left) });
 */
export type Bot<G extends GameTypes> = (position: {
  readonly snapshot: G["snapshot"];
  readonly setup: G["setup"];
}) => G["event"] | undefined;

/** The options of `playBot`. */
export interface BotOptions {
  /**
   * The most events to log, and the most times to ask the bot. A longer game is refused as
   * `unfinished`.
   * @defaultValue `100_000`
   * @example
   * maxEvents: 500
   */
  readonly maxEvents?: number;
}

/** Why a bot's game did not reach its end. It has a recording unless play never began. */
export type BotProblem<G extends GameTypes> = Problem & { readonly recording?: Recording<G> };

type AskBot<G extends GameTypes> = (
  state: G["state"],
  index: number,
) => Result<G["event"] | undefined>;

const decodeBotAnswer = <G extends GameTypes>(
  decodeEvent: (value: unknown) => Result<Run<G["event"]>>,
  answer: unknown,
  at: string,
): Result<G["event"] | undefined> => {
  const bad = (reason: string): Result<never> =>
    refuse("invalid", `${at}, the bot gave a bad event: ${reason}`);
  if (answer === undefined) return right(undefined);
  if (answer instanceof Promise) return bad("it is a promise, but a bot must answer at once.");
  const run = decodeEvent(answer);
  if (isLeft(run)) return bad(run.left.message);
  return run.right.times === undefined ? run : bad("it has times, but a bot plays one at a time.");
};

/** A snapshot may be the very state, so the bot gets copies, which it is free to sort or change. */
const createBotAsker = <G extends GameTypes>(
  game: Game<G>,
  dealt: G["setup"],
  bot: Bot<G>,
): AskBot<G> => {
  const setup = jsonCopy(dealt);
  const once = byContent<Result<Run<G["event"]>>>();
  const decodeEvent = (value: unknown): Result<Run<G["event"]>> =>
    once(value, () => decodeRun(game, value, "event"));
  return (state, index) => {
    const snapshot = jsonCopy(game.snapshot(state));
    const at = `At event ${grouped(index + 1)}`;
    return pipe(
      tryCatch(
        () => bot({ snapshot, setup }),
        (error): Problem => ({
          code: "fault",
          message: `${at}, the bot threw (${String(error)}).`,
        }),
      ),
      flatMap((answer) => decodeBotAnswer<G>(decodeEvent, answer, at)),
    );
  };
};

/** Adds to `log` as it goes, so that whatever stops the game, the events so far are there. */
const playBotToEnd = <G extends GameTypes>(
  game: Game<G>,
  setup: G["setup"],
  ask: AskBot<G>,
  maxEvents: number,
  log: G["event"][],
): Result<unknown> => {
  const { clock } = game;
  let state = game.init(setup);
  let size = sizeOfSetup(setup);
  const play = (event?: G["event"]): void => {
    const next = event && log.length < maxEvents ? game.update(state, event) : state;
    if (!event || next === state) return;
    size = sizeWith(size, [event]);
    if (size.limit) return;
    log.push(event);
    state = next;
  };
  const dueTick = (): G["event"] | undefined =>
    clock && game.summary(state).status === "playing" ? clock.tick : undefined;

  play(clock?.start);
  for (let asked = 0; !isEndState(game, state); asked++) {
    if (size.limit)
      return refuse("too-large", `The bot was stopped at the limit of ${size.limit}.`);
    if (log.length === maxEvents || asked === maxEvents) {
      const cause = log.length < maxEvents ? "answers, some of which changed nothing" : "events";
      return refuse("unfinished", `The bot was stopped after ${grouped(maxEvents)} ${cause}.`);
    }
    const answer = ask(state, log.length);
    if (isLeft(answer)) return answer;
    if (!answer.right && !dueTick()) {
      return refuse(
        "unfinished",
        `At event ${grouped(log.length + 1)}, the bot gave no event, and no clock is running.`,
      );
    }
    play(answer.right);
    play(dueTick());
  }
  return right(state);
};

export const playWithBot = <G extends GameTypes>(
  game: Game<G>,
  given: G["setup"],
  bot: Bot<G>,
  options: BotOptions = {},
): Either<BotProblem<G>, Recording<G>> => {
  const maxEvents = decodeMaxEvents(options);
  if (isLeft(maxEvents)) return maxEvents;
  return flatMap(
    catching(() => game.decodeSetup(given)),
    (setup) => {
      const log: G["event"][] = [];
      const ask = createBotAsker(game, setup, bot);
      const result = catching(() => playBotToEnd(game, setup, ask, maxEvents.right, log));
      const recording = { ...emptyRecording(game, setup), events: toRuns(log) };
      return isLeft(result) ? left({ ...result.left, recording }) : right(recording);
    },
  );
};
