import { isLeft, left, map } from "fp-ts/Either";
import { sameJson } from "../game/equality.js";
import type { Result } from "../game/problem.js";
import { isOver } from "../log/playthrough.js";
import { answerWithSetup } from "../program/answers.js";
import { pendingSource, type Msg as SharedMsg } from "../program/model.js";
import { notify } from "../program/notice.js";
import { isPostponed, sharedProgram } from "../program/program.js";
import { defaultsOf, revise } from "../program/settings.js";
import { andThen, failed, inTurn, type Program, type Step } from "../program/step.js";
import { delegate } from "../program/wrapping.js";
import * as Advice from "./advice.js";
import { formatClassicSave } from "./classic-save.js";
import { advises, hintOf, ownSettings } from "./model.js";
import type { Cmd, Model, Msg, ParDeal } from "./model.js";
import { gameAtPar, type ColourMeAtPar } from "./par.js";
import { init, type State } from "./rules.js";

type Next = Step<Model, Cmd>;

const shared = sharedProgram<ColourMeAtPar>({
  game: gameAtPar,
  dealsSlowly: ({ overPar }) => overPar !== undefined,
  // SnakePit's words are taken too, so that one list serves both games.
  controls: ["hint", "autopilot", "race"],
});

const advise = (model: Model, msg: Advice.Msg): Model => ({
  ...model,
  advice: Advice.update(model.advice, msg),
});

/** Passes messages on, and drops whatever advice each has put out of date. */
const pass = inTurn((model: Model, msg: SharedMsg<ColourMeAtPar>): Next => {
  const [next, commands] = delegate(shared)(model, msg);
  const [before, after] = [model.shared.playthrough, next.shared.playthrough];
  if (!before || !after) return [next, commands];
  if (before.timeline.setup !== after.timeline.setup) {
    return [{ ...next, advice: Advice.init }, commands];
  }
  const hasMoved = before.state !== after.state;
  if (!hasMoved && !pendingSource(next.shared) && advises(next) && msg.type !== "suspend")
    return [next, commands];
  const unasked = advise(next, { type: "ask", help: undefined });
  const isPick = hasMoved && (msg.type === "play" || msg.type === "input");
  const moved = { type: "moved", before: before.state, after: after.state } as const;
  return [isPick ? advise(unasked, moved) : unasked, commands];
});

const askFor = (model: Model, help: "hint" | "show"): Next => {
  const { playthrough } = model.shared;
  if (!playthrough || isOver(playthrough)) return [model, []];
  const [next, commands] = pass(advise(model, { type: "ask", help }), notify(), { type: "assist" });
  return [next, [...commands, { type: "emit", event: { name: "game-hint", detail: null } }]];
};

const showNext = (model: Model): Next => {
  const colour = hintOf(model)?.moves[0];
  if (colour === undefined) return [model, []];
  const played = pass(model, { type: "play", event: { type: "pick", colour } });
  return andThen(played, (next) => askFor(next, "show"));
};

const dealtAtPar = (model: Model, deal: Result<ParDeal>): Next => {
  const source = pendingSource(model.shared);
  if (!source || !("options" in source)) return [model, []];
  const setup = map((dealt: ParDeal) => dealt.setup)(deal);
  const answer = answerWithSetup(gameAtPar, setup, source.seed);
  const [next, commands] = pass(model, { type: "answered", source: source.type, answer });
  if (isLeft(deal)) return [next, commands];
  const { solution, setup: dealt } = deal.right;
  return [advise(next, { type: "solved", cells: dealt.cells, solution }), commands];
};

const download = (model: Model, name: string, state: State | undefined): Next => {
  const text = state && formatClassicSave(state);
  if (text && isLeft(text)) return pass(model, failed(text.left));
  return [model, text ? [{ type: "saveFile", name, text: text.right }] : []];
};

const update = (model: Model, msg: Msg): Next => {
  const { playthrough, attributes } = model.shared;
  switch (msg.type) {
    case "configure": {
      const [settings, failures] = revise(ownSettings, model.settings, attributes, msg.attributes);
      return pass({ ...model, settings }, msg, ...failures);
    }
    case "hint":
      return askFor(model, "hint");
    case "show":
      return model.advice.help === "show"
        ? [advise(model, { type: "ask", help: undefined }), []]
        : askFor(model, "show");
    case "showNext":
      return showNext(model);
    case "solved":
    case "reviewed":
      return [advise(model, msg), []];
    case "artwork": {
      const artwork = msg.artwork.some(Boolean) ? msg.artwork : [];
      return [sameJson(artwork, model.artwork) ? model : { ...model, artwork }, []];
    }
    case "dealtAtPar":
      return dealtAtPar(model, msg.deal);
    case "jobFailed":
      return pendingSource(model.shared)
        ? dealtAtPar(model, left(msg.problem))
        : pass(advise(model, { type: "solverFailed" }), failed(msg.problem));
    case "downloadPosition":
      return download(model, "currentGameState.txt", playthrough?.state);
    case "downloadBoard":
      return download(model, "restartGame.txt", playthrough && init(playthrough.timeline.setup));
    default:
      return pass(model, msg);
  }
};

export const program: Program<Model, Msg, Cmd> = {
  init: {
    shared: shared.init,
    settings: defaultsOf(ownSettings),
    advice: Advice.init,
    artwork: [],
  },
  update,
  postpones: (model, msg) => isPostponed(model.shared, msg),
};
