import { left } from "fp-ts/Either";
import { flag, object, oneOf, type Codec } from "../codec.js";
import { isOver } from "../game.js";
import type { Problem } from "../problem.js";
import { isLive } from "../program/line.js";
import { failed, type Msg as SharedMsg } from "../program/model.js";
import { changesBetween, revise, type Given } from "../program/settings.js";
import { andThen, inTurn, type Program } from "../step.js";
import type { Direction } from "./field.js";
import { PAUSE, START, TICK, TURN } from "./game.js";
import { isManual, isUnderWay, jobOf, nextOnRoute } from "./model.js";
import type { Cmd, Handling, Model, Msg, Play, Played } from "./model.js";
import { dealIfAwaited, ghostLoaded, setGhost } from "./race.js";
import type { Event } from "./rules.js";
import { pass, passOnRoute, shared, type Next } from "./shared.js";

const handling: Codec<Handling> = object(
  {},
  { steerOn: oneOf(["keydown", "keyup"]), clock: oneOf(["auto", "manual"]), autopilot: flag },
);

const play = (event: Event): SharedMsg<Played> => ({ type: "play", event });

const RESUME: SharedMsg<Played> = { type: "resume" };

const configure = (model: Model, given: Given): Next => {
  const changes = changesBetween(model.shared.given, given);
  const [revised, problems] = revise(handling, model.handling, changes);
  return andThen(
    pass({ ...model, handling: revised }, { type: "configure", given }, ...problems.map(failed)),
    (configured) => ("ghost" in changes ? setGhost(configured, changes.ghost) : [configured, []]),
  );
};

/** The element reflects this in its attribute, which must not then pass for a change by the host. */
const withAutopilot = (model: Model, autopilot: true | undefined): Model => ({
  ...model,
  shared: { ...model.shared, given: { ...model.shared.given, autopilot } },
  handling: { ...model.handling, autopilot },
});

/** Starts, or goes on after a pause or a hold. In the past, that forks. */
const go = (model: Model): Next => {
  const { line } = model.shared;
  return !line || isOver(line.state.status) ? [model, []] : pass(model, RESUME, play(START));
};

const steer = (model: Model, direction: Direction): Next => {
  const { line } = model.shared;
  const status = line?.state.status;
  if (!line || (status !== "ready" && status !== "playing")) return [model, []];
  const lead = status === "ready" ? [RESUME, play(START)] : isLive(line) ? [RESUME] : [];
  return pass(withAutopilot(model, undefined), ...lead, play(TURN[direction]));
};

/** A host's `start` lets a held clock run, as the player's does. */
const start = (model: Model): Next =>
  andThen(pass(model, play(START)), (started) => {
    const { line, pending } = started.shared;
    return line && !pending && isLive(line) ? pass(started, RESUME) : [started, []];
  });

/** Plays ticks, each after any turn that the route calls for. Those beyond the route are owed. */
const fly = (model: Model, ticks: number): Next => {
  const commands: Cmd[] = [];
  let current = model;
  for (let left = ticks; left > 0; left--) {
    const before = current.shared.line;
    if (before?.state.status !== "playing") break;
    const direction = nextOnRoute(current);
    if (!direction) return [{ ...current, owed: [{ event: TICK, times: left }] }, commands];
    const turn = before.state.queued.length === 0 ? [play(TURN[direction])] : [];
    const [next, more] = passOnRoute(current, { type: "assist" }, ...turn, play(TICK));
    commands.push(...more);
    current = next;
    if (next.shared.line?.state.ticks === before.state.ticks) break;
  }
  return [current, commands];
};

/** A run of ticks is kept as one, so that a host that ticks in a loop builds no long list. */
const owe = (owed: readonly Play[], { event, times = 1 }: Play): readonly Play[] => {
  const last = owed.at(-1);
  return last?.event === event
    ? owed.with(-1, { event, times: times + (last.times ?? 1) })
    : [...owed, { event, times }];
};

const playEvent = (model: Model, msg: Play): Next => {
  const { event, times = 1 } = msg;
  const { line, pending } = model.shared;
  if (model.owed.length > 0) return [{ ...model, owed: owe(model.owed, msg) }, []];
  if (event.type === "start") return start(model);
  const isFlying = model.handling.autopilot && line && !pending && event.type === "tick";
  if (!isFlying) return pass(model, { type: "play", event, times });
  const forks = !isLive(line) && line.state.status === "playing";
  return andThen(forks ? pass(model, RESUME) : [model, []], (live) => fly(live, times));
};

/** Once the autopilot has its route, or is switched off, the events that waited for it are played. */
const payOwed = (model: Model): Next =>
  model.owed.length > 0 && (nextOnRoute(model) || !model.handling.autopilot)
    ? inTurn(playEvent)({ ...model, owed: [] }, ...model.owed)
    : [model, []];

/** A game that the host has interrupted, with `readonly` or another game that then fails to come, waits for the player. */
const holdIfInterrupted = (before: Model, model: Model): Next => {
  const { line } = model.shared;
  return line && line === before.shared.line && isUnderWay(before) && !isUnderWay(model)
    ? [{ ...model, shared: { ...model.shared, line: { ...line, held: true } } }, []]
    : [model, []];
};

const jobFailed = (model: Model, problem: Problem): Next => {
  const job = jobOf(model)?.type;
  if (job === "level") return pass(model, { type: "dealt", setup: left(problem) });
  const given = job === "ghost" ? { ...model, coming: undefined } : withAutopilot(model, undefined);
  return pass(given, { type: "hold" }, failed(problem));
};

const handle = (model: Model, msg: Msg): Next => {
  const { line } = model.shared;
  switch (msg.type) {
    case "configure":
      return configure(model, msg.given);
    case "play":
      return playEvent(model, msg);
    case "steer":
      return steer(model, msg.direction);
    case "resume":
      return go(model);
    case "startOrPause":
      return isUnderWay(model) ? pass(model, play(PAUSE)) : go(model);
    case "away":
      return isUnderWay(model) && !isManual(model)
        ? pass(model, play(PAUSE), msg)
        : pass(model, msg);
    case "toggleAutopilot":
      return model.handling.autopilot
        ? [withAutopilot(model, undefined), []]
        : go(withAutopilot(model, true));
    case "planned": {
      const route = { firstTick: line?.state.ticks ?? 0, directions: msg.directions };
      return [{ ...model, route }, []];
    }
    case "raceRun":
      return [{ ...model, coming: line && { from: "run", timeline: line.timeline } }, []];
    case "raceAutopilot":
      return [{ ...model, coming: line && { from: "autopilot", setup: line.timeline.setup } }, []];
    case "flown":
      return [{ ...model, coming: { from: "run", timeline: msg.timeline } }, []];
    case "ghostLoaded":
      return ghostLoaded(model, msg.ghost);
    case "jobFailed":
      return jobFailed(model, msg.problem);
    default:
      return pass(model, msg);
  }
};

export const program: Program<Model, Msg, Cmd> = {
  init: { shared: shared.init, handling: {}, owed: [] },
  update: (model, msg) =>
    andThen(handle(model, msg), dealIfAwaited, payOwed, (next) => holdIfInterrupted(model, next)),
};
