// Gets a game from the first source of a list that has one, and puts it on the board.

import { isLeft, isRight, right } from "fp-ts/Either";
import { fromNullable, isSome, some } from "fp-ts/Option";
import { sameJson } from "../game/equality.js";
import type { GameTypes } from "../game/game.js";
import { assertValid } from "../game/problem.js";
import { drawSeed } from "../game/random.js";
import { begin } from "../log/playthrough.js";
import { answerWithRecording, answerWithSetup } from "./answers.js";
import { arrive } from "./arrival.js";
import { solverRunOf } from "./findings.js";
import { askerOf, keep } from "./keeping.js";
import { playthroughOf, STOPPED, type Model, type Next } from "./model.js";
import { report } from "./notice.js";
import { withoutPlayersPilot } from "./playing.js";
import { raceAgainst } from "./race.js";
import { pendingSources, type Answer, type Source } from "./sources.js";
import { andThen } from "./step.js";

/** A source's answer, unless it has to be waited for. */
const answerAtOnce = <G extends GameTypes>(
  model: Model<G>,
  source: Source<G>,
): Answer<G> | undefined => {
  const { game } = model.declared;
  switch (source.type) {
    case "recording":
      return answerWithRecording(game, source.value);
    case "ghost": {
      const { timeline, fetching } = model.ghost;
      return fetching ? undefined : right(fromNullable(timeline && begin(game, timeline.setup)));
    }
    case "deal":
    case "newGame":
    case "fallback":
      return game.fittingFor(source.options)
        ? undefined
        : answerWithSetup(game, game.deal(source.seed ?? "", source.options), source.seed);
    case "race": {
      const run = solverRunOf(model);
      return run && right(some(raceAgainst(source.from, run.timeline)));
    }
    default:
      return undefined;
  }
};

const waitFor = <G extends GameTypes>(
  model: Model<G>,
  source: Source<G>,
  rest: readonly Source<G>[],
): Next<G> => {
  const { board } = model;
  const earlier = board.is === "loading" ? board : undefined;
  const loading = {
    is: "loading",
    sources: [source, ...rest],
    progress: earlier?.sources[0] === source ? earlier.progress : undefined,
    playthrough: playthroughOf(model),
    waiting: earlier?.waiting,
  } as const;
  const next: Model<G> = { ...withoutPlayersPilot(model), board: loading };
  const { query, isUrgent } = source;
  if (!query || earlier?.sources[0] === source) return [next, []];
  const shownId = loading.playthrough?.id;
  return andThen(keep(next), (kept) => [
    kept,
    [{ type: "find", query, isUrgent, shownId, asker: askerOf(model) }],
  ]);
};

/** No source had a game, so the one that was on the board stays, and waits for its player. */
const giveUp = <G extends GameTypes>(model: Model<G>): Model<G> => {
  if (model.board.is !== "loading") return model;
  const { playthrough, waiting } = model.board;
  return {
    ...model,
    board: playthrough ? { is: "ready", playthrough, clock: STOPPED, waiting } : { is: "empty" },
  };
};

/** A fallback fails in silence, since the deal that it stands in for has given the reason. */
const miss = <G extends GameTypes>(
  model: Model<G>,
  { type }: Source<G>,
  answer: Answer<G>,
): Next<G> => {
  if (isRight(answer) || type === "fallback") return [model, []];
  return report({ ...model, drifted: answer.left.drifted ?? model.drifted }, answer.left);
};

export const trySources = <G extends GameTypes>(
  model: Model<G>,
  [source, ...rest]: readonly Source<G>[],
): Next<G> => {
  if (!source) return [giveUp(model), []];
  if ("options" in source && source.seed === undefined) {
    const [seed, random] = drawSeed(model.random);
    return trySources({ ...model, random }, [{ ...source, seed }, ...rest]);
  }
  const answer = source.answer ?? answerAtOnce(model, source);
  if (!answer || source.query) return waitFor(model, source, rest);
  if (!isLeft(answer) && isSome(answer.right)) {
    const found = answer.right.value;
    if (!source.mayResume || !model.settings.autosave) return arrive(model, source, found);
    const query = { for: "autosave", given: found.timeline } as const;
    return waitFor(model, { ...source, answer, query, mayResume: false }, rest);
  }
  return andThen(miss(model, source, answer), (next) => trySources(next, rest));
};

/** With nothing on the board, a deal gets a fallback, so that there is a game under the message. */
export const withFallback = <G extends GameTypes>(
  model: Model<G>,
  sources: readonly Source<G>[],
): readonly Source<G>[] => {
  const last = sources.at(-1);
  if (playthroughOf(model) || !last || !("options" in last)) return sources;
  const options = assertValid(model.declared.game.decodeOptions({}));
  return sameJson(last.options, options)
    ? sources
    : [...sources, { ...last, type: "fallback", options }];
};

/** Tries a source ahead of the others. If it has no game, whatever was on its way still comes. */
export const tryFirst = <G extends GameTypes>(model: Model<G>, source: Source<G>): Next<G> =>
  trySources(model, [source, ...pendingSources(model).filter(({ type }) => type !== source.type)]);

/** Takes the answer that a source of this type was being waited for. */
export const answered = <G extends GameTypes>(
  model: Model<G>,
  type: Source<G>["type"],
  answer: Answer<G>,
): Next<G> =>
  trySources(
    model,
    pendingSources(model).map((source) => (source.type === type ? { ...source, answer } : source)),
  );

/** Gives up whatever is on its way, with the requests that were waiting for it, and deals afresh. */
export const newGame = <G extends GameTypes>(model: Model<G>): Next<G> => {
  const board = model.board.is === "loading" ? { ...model.board, waiting: undefined } : model.board;
  const sources = withFallback(model, [{ type: "newGame", options: model.options }]);
  return trySources({ ...model, board, notice: undefined }, sources);
};
