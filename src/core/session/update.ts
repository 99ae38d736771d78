// The update of every game's element. Each message leads to one plain function, and none to
// another message.

import { isRight, left, map, right } from "fp-ts/Either";
import { some } from "fp-ts/Option";
import type { GameTypes } from "../game/game.js";
import type { Problem, Result } from "../game/problem.js";
import { isPlayed } from "../log/playthrough.js";
import type { Dealt } from "../search/dealing.js";
import { answerWithSetup, answerWithText } from "./answers.js";
import * as Clock from "./clock.js";
import { configure, ghostReplayed } from "./configure.js";
import { control } from "./control.js";
import { found } from "./found.js";
import { askerOf, autosave, keep, markOutplayedSave, withKeeping, written } from "./keeping.js";
import { answered, newGame, tryFirst, trySources } from "./loading.js";
import type { Cmd, Msg } from "./messages.js";
import { isInPlay, pendingSource, playthroughOf, takesInput } from "./model.js";
import type { Model, Next } from "./model.js";
import { report } from "./notice.js";
import { nameOpponent } from "./opponent.js";
import * as Pilot from "./pilot.js";
import { withoutPlayersPilot } from "./playing.js";
import { catchUp, request } from "./requests.js";
import { pendingSources } from "./sources.js";
import { andThen } from "./step.js";

const ASKING_FOR_ANOTHER = [
  "newGame",
  "load",
  "bringBack",
  "openOutdated",
  "openHistory",
  "closeHistory",
];

/** A read-only game takes nothing from its player. One that is loading can be given up for another. */
export const acceptsFromPlayer = <G extends GameTypes>(
  model: Model<G>,
  { type }: Msg<G>,
): boolean => takesInput(model) || (!model.settings.readonly && ASKING_FOR_ANOTHER.includes(type));

/** The time between ticks, while there should be any. The game stands still while its pilot plans. */
export const tickMs = <G extends GameTypes>(model: Model<G>): number | undefined =>
  isInPlay(model) && takesInput(model) && !Pilot.isPlanning(model)
    ? Clock.runningMs(model)
    : undefined;

export const beatMs = <G extends GameTypes>(model: Model<G>): number | undefined =>
  isInPlay(model) ? (Clock.countingMs(model) ?? Pilot.showingMs(model)) : undefined;

const dealt = <G extends GameTypes>(model: Model<G>, result: Result<Dealt<G>>): Next<G> => {
  const source = pendingSource(model);
  if (!source || !("options" in source)) return [model, []];
  const setup = map((each: Dealt<G>) => each.setup)(result);
  const findings = isRight(result) ? { run: result.right.run } : model.findings;
  const answer = answerWithSetup(model.declared.game, setup, source.seed);
  return answered({ ...model, findings }, source.type, answer);
};

const solverFailed = <G extends GameTypes>(model: Model<G>, problem: Problem): Next<G> => {
  const source = pendingSource(model);
  if (source) return answered(model, source.type, left(problem));
  const next = { ...model, findings: { ...model.findings, hasFailed: true } };
  if (isInPlay(next) && Pilot.isPlanning(next)) {
    return andThen(Clock.hold(Pilot.withoutAdvice(next)), (held) => report(held, problem));
  }
  // Nobody asked for par or the review, so a player who is offline just goes without them.
  return problem.code === "network" ? [next, []] : report(next, problem);
};

/** A tick or a move of the pilot that has thrown twice will throw for ever, so then play stops. */
const fail = <G extends GameTypes>(model: Model<G>, problem: Problem): Next<G> => {
  const isRepeat = problem.code === "fault" && model.notice?.problem?.message === problem.message;
  return andThen<Model<G>, Cmd<G>>(report(model, problem), (next) =>
    isRepeat && isInPlay(next) ? Clock.hold(withoutPlayersPilot(next)) : [next, []],
  );
};

const leave = <G extends GameTypes>(model: Model<G>): Next<G> =>
  andThen<Model<G>, Cmd<G>>(
    isInPlay(model) ? Clock.leave(model) : [model, []],
    (left) => autosave(left, true),
    (left) => [left, [{ type: "flush" }]],
  );

const handle = <G extends GameTypes>(model: Model<G>, msg: Msg<G>): Next<G> => {
  const { settings, board } = model;
  switch (msg.type) {
    case "configure":
      // What is unsaved belongs to the old storage key.
      return andThen(autosave(model, true), (saved) => configure(saved, msg.attributes));
    case "redefined":
      return [{ ...model, incoming: msg.declared }, []];
    case "revised":
      return msg.from === model ? msg.step : [model, []];
    case "toggleSound":
      return [{ ...model, settings: { ...settings, sound: !settings.sound } }, []];
    case "away":
      return leave(model);
    case "failed":
      return fail(model, msg.problem);

    case "play":
    case "seek":
    case "undo":
    case "redo":
    case "restart":
    case "resume":
    case "playOn":
    case "save":
    case "download":
      return request(model, msg);

    case "newGame":
      return newGame(model);
    case "load":
      return tryFirst(model, { type: "save", query: { for: "save" }, isUrgent: msg.isUrgent });
    case "bringBack": {
      const { id, isUrgent } = msg;
      const source = {
        type: id === undefined ? "last" : "earlier",
        query: { for: "earlier", id },
        isUrgent,
      } as const;
      return tryFirst(withKeeping(model, { list: undefined }), source);
    }
    case "openOutdated":
      return tryFirst(
        { ...model, notice: undefined },
        { type: "outdated", query: { for: "outdated", key: msg.key } },
      );
    case "open":
      return tryFirst(model, {
        type: "file",
        answer: answerWithText(model.declared.game, msg.text),
      });
    case "fileChosen":
      return andThen(leave(model), (left) => tryFirst(left, { type: "file", text: msg.text }));
    case "imported": {
      const answer = right(some(msg.playthrough));
      const shown = playthroughOf(model);
      // If the game had refused the host's own recording, that now arrives as if it had been accepted.
      const isOverPlay = !model.drifted || (shown !== undefined && isPlayed(shown));
      return tryFirst(
        model,
        isOverPlay ? { type: "file", answer } : { type: "recording", value: null, answer },
      );
    }

    case "progressed":
      return [
        board.is === "loading" ? { ...model, board: { ...board, progress: msg.share } } : model,
        [],
      ];
    case "replayed":
      return answered(model, msg.source, msg.answer);
    case "ghostReplayed":
      return ghostReplayed(model, msg.answer);
    case "dealt":
      return dealt(model, msg.dealt);
    case "solverRan":
      return trySources(
        { ...model, findings: { ...model.findings, run: msg.run, isStale: false } },
        pendingSources(model),
      );
    case "jobFailed":
      return solverFailed(model, msg.problem);
    case "found":
      return found(model, msg.query, msg.found);
    case "written":
      return written(model, msg);
    case "keep":
      return keep(model);
    case "openHistory":
      return andThen<Model<G>, Cmd<G>>(leave(model), keep, (kept) => [
        kept,
        [{ type: "list", asker: askerOf(kept) }],
      ]);
    case "listed":
      return [withKeeping(model, { list: msg.games }), []];
    case "closeHistory":
      return [withKeeping(model, { list: undefined }), []];
    case "gathered":
      return [
        model.keeping.tries?.id === msg.id
          ? withKeeping(model, { tries: { id: msg.id, games: msg.tries } })
          : model,
        [],
      ];

    default:
      return isInPlay(model) ? control(model, msg) : [model, []];
  }
};

export const update = <G extends GameTypes>(model: Model<G>, msg: Msg<G>): Next<G> =>
  andThen(handle(model, msg), catchUp, nameOpponent, markOutplayedSave, (next) =>
    autosave(next, false),
  );
