import { isLeft, isRight, left, map } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { none, some } from "fp-ts/Option";
import { object, oneOf, type Codec } from "../codec.js";
import { quoted, refuse, type Result } from "../problem.js";
import { delegate, sharedProgram } from "../program.js";
import { failed, type Msg as SharedMsg } from "../program/model.js";
import { changesBetween, revise, type Given } from "../program/settings.js";
import { andThen, inTurn, type Program, type Step } from "../step.js";
import { formatClassicSave } from "./classic-save.js";
import { deal, decodeOptions } from "./deal.js";
import { game } from "./game.js";
import { advises, hintOf, isPlaying } from "./model.js";
import type { Cmd, ElementOptions, Look, Model, Msg, Played } from "./model.js";
import { floodColour, init, type State } from "./rules.js";
import type { Solution } from "./solver/solve.js";

type Next = Step<Model, Cmd>;

/** A "+" in a URL's query arrives as a space, so either joins par to its number. */
const PAR = /^par(?:[\s+]+(\d{1,3}))?$/i;

const decodeElementOptions = (given: Given): Result<ElementOptions> => {
  const { turns } = given;
  if (typeof turns !== "string") return decodeOptions(given);
  const par = PAR.exec(turns.trim());
  return par
    ? pipe(
        decodeOptions({ ...given, turns: undefined }),
        map((options) => ({ ...options, overPar: Number(par[1] ?? 0) })),
      )
    : refuse("invalid", `turns must be a number, "par" or "par+N", but it is ${quoted(turns)}.`);
};

const look: Codec<Look> = object(
  {},
  { palette: oneOf(["accessible", "classic"]), symbols: oneOf(["on", "off"]) },
);

const shared = sharedProgram<Played>({
  game,
  noOptions: {},
  decodeOptions: decodeElementOptions,
  dealAtOnce: (seed, options) => (options.overPar === undefined ? some(deal(seed, options)) : none),
});

const withSolution = (model: Model, cells: string, solution: Solution): Model => ({
  ...model,
  solutions: new Map(model.solutions).set(cells, solution),
});

/** The rest of a solution solves the position after its first move, so hints stay on one line. */
const followSolution = (model: Model, before: State, after: State): Model => {
  const known = model.solutions.get(before.position.cells);
  if (known?.moves[0] !== floodColour(after)) return model;
  const rest = { ...known, moves: known.moves.slice(1), lowerBound: known.lowerBound - 1 };
  return withSolution(model, after.position.cells, rest);
};

/** Passes a message on, then drops whatever advice it has put out of date. */
const passOne = (model: Model, msg: SharedMsg<Played>): Next => {
  const [next, commands] = delegate(shared)(model, msg);
  const [before, after] = [model.shared.line, next.shared.line];
  if (before?.timeline.setup !== after?.timeline.setup) {
    return [{ shared: next.shared, look: next.look, solutions: new Map() }, commands];
  }
  if (!before || !after) return [next, commands];
  const hasMoved = before.state !== after.state;
  if (!hasMoved && !next.shared.pending && advises(next)) return [next, commands];
  const followed =
    hasMoved && msg.type === "play" ? followSolution(next, before.state, after.state) : next;
  return [{ ...followed, help: undefined }, commands];
};

const pass = inTurn(passOne);

const configure = (model: Model, given: Given): Next => {
  const [revised, problems] = revise(look, model.look, changesBetween(model.shared.given, given));
  return pass({ ...model, look: revised }, { type: "configure", given }, ...problems.map(failed));
};

const askFor = (model: Model, help: "hint" | "show"): Next => {
  const { line } = model.shared;
  if (!line || !isPlaying(line.state)) return [model, []];
  const quiet = { ...model.shared, notice: undefined };
  return pass({ ...model, shared: quiet, help, solverMissing: false }, { type: "assist" });
};

const showNext = (model: Model): Next => {
  const colour = hintOf(model)?.moves[0];
  if (colour === undefined) return [model, []];
  return andThen(pass(model, { type: "play", event: { type: "pick", colour } }), (played) =>
    askFor(played, "show"),
  );
};

const download = (model: Model, name: string, state: State | undefined): Next => {
  if (!state) return [model, []];
  const text = formatClassicSave(state);
  return isLeft(text)
    ? pass(model, failed(text.left))
    : [model, [{ type: "download", file: { name, text: text.right } }]];
};

const update = (model: Model, msg: Msg): Next => {
  const { line, pending } = model.shared;
  switch (msg.type) {
    case "configure":
      return configure(model, msg.given);
    case "hint":
      return askFor(model, "hint");
    case "show":
      return model.help === "show" ? [{ ...model, help: undefined }, []] : askFor(model, "show");
    case "showNext":
      return showNext(model);
    case "solved":
      return [withSolution(model, msg.cells, msg.solution), []];
    case "reviewed":
      return [{ ...model, review: { timeline: msg.timeline, moves: msg.moves } }, []];
    case "dealtAtPar": {
      const { seed, deal: dealt } = msg;
      const setup = pipe(
        dealt,
        map((each) => each.setup),
      );
      return andThen(pass(model, { type: "dealt", setup, seed }), (begun) => [
        isRight(dealt) ? withSolution(begun, dealt.right.setup.cells, dealt.right.solution) : begun,
        [],
      ]);
    }
    case "jobFailed":
      return pending?.type === "deal"
        ? pass(model, { type: "dealt", setup: left(msg.problem) })
        : pass({ ...model, help: undefined, solverMissing: true }, failed(msg.problem));
    case "downloadPosition":
      return download(model, "currentGameState.txt", line?.state);
    case "downloadBoard":
      return download(model, "restartGame.txt", line && init(line.timeline.setup));
    default:
      return pass(model, msg);
  }
};

export const program: Program<Model, Msg, Cmd> = {
  init: { shared: shared.init, look: {}, solutions: new Map() },
  update,
};
