import { isLeft, right } from "fp-ts/Either";
import { none, some } from "fp-ts/Option";
import type { Problem, Result } from "../game/problem.js";
import { begin, isLive, isOver } from "../log/playthrough.js";
import { answerWithSetup } from "../program/answers.js";
import { ignoresMoves, pendingSource, type Msg as SharedMsg } from "../program/model.js";
import { isPostponed, sharedProgram } from "../program/program.js";
import { defaultsOf, revise } from "../program/settings.js";
import { andThen, failed, inTurn, type Program, type Step } from "../program/step.js";
import { delegate } from "../program/wrapping.js";
import * as Autopilot from "./autopilot.js";
import { game, TICK, TURN, type SnakePit } from "./game.js";
import { isPlanning, jobOf, ownSettings, type Cmd, type Model, type Msg } from "./model.js";
import type { Ghost } from "./race.js";
import type { Event } from "./rules.js";

type Next = Step<Model, Cmd>;

// ColourMe's word is taken too, so that one list serves both games.
const shared = sharedProgram<SnakePit>({ game, controls: ["hint", "autopilot", "race"] });

const GO = { type: "go" } as const;

const play = (event: Event): SharedMsg<SnakePit> => ({ type: "play", event });

const pilot = (model: Model, msg: Autopilot.Msg): Model => {
  const autopilot = Autopilot.update(model.autopilot, msg);
  return autopilot === model.autopilot ? model : { ...model, autopilot };
};

const switched = (model: Model, isOn: boolean): Model => pilot(model, { type: "switched", isOn });

/** For the autopilot's own events, which leave its route good. */
const passOnRoute = delegate(shared);

/** Passes messages on, and drops any plan that they put out of date. */
const pass = inTurn((model: Model, msg: SharedMsg<SnakePit>): Next => {
  const [next, commands] = passOnRoute(model, msg);
  const [before, after] = [model.shared.playthrough, next.shared.playthrough];
  const isOnRoute =
    before?.state.pit === after?.state.pit &&
    before?.state.queued === after?.state.queued &&
    !pendingSource(next.shared) &&
    (!after || isLive(after));
  if (isOnRoute) return [next, commands];
  // A race that has yet to begin is off once the player has turned to something else.
  const { ghost, request } = next.race;
  const unraced = request?.from === "autopilot" ? { ...next, race: { ghost } } : next;
  const dropped: Cmd[] = model.autopilot.ticksDue > 0 ? [{ type: "dropPostponed" }] : [];
  return [pilot(unraced, { type: "leftRoute" }), [...commands, ...dropped]];
});

const configure = (model: Model, msg: Msg & { type: "configure" }): Next => {
  const was = model.settings;
  const [settings, failures] = revise(ownSettings, was, model.shared.attributes, msg.attributes);
  const { ghost: value, autopilot } = settings;
  const requested =
    value === undefined ? {} : { ...model.race, request: { from: "host", value } as const };
  const revised = { ...model, settings, race: value === was.ghost ? model.race : requested };
  const piloted =
    autopilot === was.autopilot || autopilot === model.autopilot.isOn
      ? revised
      : pilot(revised, { type: "switched", isOn: autopilot, isHosts: true });
  return pass(piloted, { ...msg, external: value }, ...failures);
};

/** Steering starts or resumes the game, and takes the snake back from the autopilot. */
const steer = (model: Model, event: Event): Next => {
  const { playthrough } = model.shared;
  if (!playthrough || isOver(playthrough) || ignoresMoves(model.shared)) return [model, []];
  const start = playthrough.state.status === "playing" ? [] : [GO];
  return pass(switched(model, false), ...start, { type: "input", event });
};

/** Another go is the player's own, though they had handed the last to the autopilot. */
const again = (model: Model, msg: SharedMsg<SnakePit>): Next => {
  const { playthrough } = model.shared;
  const isHandedBack = playthrough && isOver(playthrough) && !model.autopilot.isHosts;
  return pass(isHandedBack ? switched(model, false) : model, msg);
};

/** Plays ticks, each after any turn that the route calls for. Those beyond the route stay due. */
const fly = (model: Model, ticks: number): Next => {
  const commands: Cmd[] = [];
  let current = pilot(model, { type: "flown", ticksDue: 0 });
  for (let ticksDue = ticks; ticksDue > 0; ticksDue--) {
    const state = current.shared.playthrough?.state;
    if (state?.status !== "playing") break;
    const direction = Autopilot.nextOnRoute(current.autopilot, state);
    if (!direction) return [pilot(current, { type: "flown", ticksDue }), commands];
    const turn = state.queued.length === 0 ? [play(TURN[direction])] : [];
    const [next, more] = passOnRoute(current, { type: "assist" }, ...turn, play(TICK));
    commands.push(...more);
    current = next;
    if (next.shared.playthrough?.state.ticks === state.ticks) break;
  }
  return [current, commands];
};

/** In the past, the first of them forks. */
const hostTicks = (model: Model, times: number): Next => {
  const { playthrough } = model.shared;
  if (!model.autopilot.isOn) return pass(model, { type: "play", event: TICK, times });
  const forks = playthrough?.state.status === "playing" && !isLive(playthrough);
  return andThen(pass(model, ...(forks ? [GO] : [])), (live) => fly(live, times));
};

/** Once the autopilot has its route, or is switched off, the ticks that waited for it are played. */
const catchUp = (model: Model): Next =>
  model.autopilot.ticksDue > 0 && !isPlanning(model)
    ? hostTicks(pilot(model, { type: "flown", ticksDue: 0 }), model.autopilot.ticksDue)
    : [model, []];

/** The player's own race begins at once, on the board that has just been played. */
const beginRace = (model: Model, rival: Ghost): Next => {
  const answer = right(
    some({ ...begin(game, rival.setup, model.shared.playthrough?.seed), rival }),
  );
  const sources = [{ type: "external", value: rival, answer } as const];
  return pass(switched({ ...model, race: { ghost: model.race.ghost } }, false), {
    type: "try",
    sources,
  });
};

/** The host's ghost is a source; where an earlier one decides the game, it only runs beside it. */
const ghostArrived = (model: Model, ghost: Result<Ghost>): Next => {
  const answered = { type: "answered", source: "external" } as const;
  if (isLeft(ghost)) {
    const race = { ghost: model.race.ghost };
    return pass({ ...model, race }, failed(ghost.left), { ...answered, answer: right(none) });
  }
  if (model.race.request?.from !== "host") return beginRace(model, ghost.right);
  const answer = answerWithSetup(game, right(ghost.right.setup));
  return pass({ ...model, race: { ghost: ghost.right } }, { ...answered, answer });
};

const jobFailed = (model: Model, problem: Problem): Next => {
  const job = jobOf(model);
  // The game has been won all the same, and only goes without its stars.
  if (job?.type === "par") return [{ ...model, par: { setup: job.setup } }, []];
  const { ghost, request } = model.race;
  const without =
    request?.from === "autopilot" ? { ...model, race: { ghost } } : switched(model, false);
  return pass(without, { type: "hold" }, failed(problem));
};

const handle = (model: Model, msg: Msg): Next => {
  const timeline = model.shared.playthrough?.timeline;
  const { isOn } = model.autopilot;
  switch (msg.type) {
    case "configure":
      return configure(model, msg);
    case "input":
      return steer(model, msg.event);
    case "play":
      return msg.event.type === "tick" ? hostTicks(model, msg.times ?? 1) : pass(model, msg);
    case "tick":
      // The snake stands still while the autopilot plans.
      return isPlanning(model) ? [model, []] : hostTicks(model, 1);
    case "toggleAutopilot":
      return pass(switched(model, !isOn), ...(isOn ? [] : [GO]));
    case "newGame":
    case "restart":
      return again(model, msg);
    case "timed":
      return [{ ...model, par: msg.par }, []];
    case "planned":
      return [pilot(model, msg), []];
    case "raceRun":
      return timeline ? beginRace(model, timeline) : [model, []];
    case "raceAutopilot": {
      const request = timeline && ({ from: "autopilot", setup: timeline.setup } as const);
      return [{ ...model, race: { ...model.race, request } }, []];
    }
    case "ghostArrived":
      return ghostArrived(model, msg.ghost);
    case "jobFailed":
      return jobFailed(model, msg.problem);
    default:
      return pass(model, msg);
  }
};

const notingMeal = (model: Model): Next => {
  const { move, playthrough } = model.shared;
  const hasEaten = move?.moments.at(-1)?.type === "ate" && model.eater !== playthrough?.state;
  return [hasEaten ? { ...model, eater: playthrough?.state } : model, []];
};

export const program: Program<Model, Msg, Cmd> = {
  init: {
    shared: shared.init,
    settings: defaultsOf(ownSettings),
    autopilot: Autopilot.init,
    race: {},
  },
  update: (model, msg) => andThen(handle(model, msg), catchUp, notingMeal),
  postpones: (model, msg) =>
    isPostponed(model.shared, msg) || (model.autopilot.ticksDue > 0 && msg.type === "play"),
};
