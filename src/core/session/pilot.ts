// Hints, Show me and the autopilot. All three follow one route, which the solver finds for the
// position on show: a hint shows its first move, and the pilot plays it.

import { isTick, MOVE_MS, type GameTypes, type Solution } from "../game/game.js";
import { helped, isLive, isOver, statusOf } from "../log/playthrough.js";
import { isUnderWay, pause, playOn } from "./clock.js";
import { emit, type Cmd } from "./messages.js";
import { isInPlay, withBoard, type InPlay, type Model, type NextInPlay } from "./model.js";
import { notified, withoutNotice } from "./notice.js";
import { nextOnRoute, play } from "./playing.js";
import { enqueued } from "./queue.js";
import { andThen } from "./step.js";

/** The word in `controls` that offers this game's pilot. */
export const pilotControl = <G extends GameTypes>({ declared }: Model<G>): "autopilot" | "hint" =>
  declared.game.clock ? "autopilot" : "hint";

/** Whether a hint or the pilot is waiting for the solver to find a route. */
export const isPlanning = <G extends GameTypes>(model: Model<G>): boolean => {
  if (!isInPlay(model) || model.board.route) return false;
  const { playthrough, wantsHint } = model.board;
  return (wantsHint || (model.pilot !== "off" && isLive(playthrough))) && !isOver(playthrough);
};

/** Whether the pilot is making moves, or is about to. */
export const isPiloting = <G extends GameTypes>(model: Model<G>): boolean =>
  model.pilot !== "off" &&
  isInPlay(model) &&
  (model.declared.game.clock ? isUnderWay(model) : !isOver(model.board.playthrough));

/** What is left of the route, if the player has asked to see it. */
export const hintOf = <G extends GameTypes>({
  board,
  pilot,
}: Model<G>): Solution<G["event"]> | undefined => {
  if (board.is !== "ready" || !board.route || !(board.wantsHint || pilot !== "off"))
    return undefined;
  const { solution, played } = board.route;
  const fewestMoves = solution.fewestMoves && Math.max(solution.fewestMoves - played, 0);
  return { ...solution, events: solution.events.slice(played), fewestMoves };
};

/** The time between moves, while Show me has a route to play. */
export const showingMs = <G extends GameTypes>({
  declared,
  board,
  pilot,
}: InPlay<G>): number | undefined =>
  pilot !== "off" && !declared.game.clock && board.route ? MOVE_MS : undefined;

const withHelp = <G extends GameTypes>(model: InPlay<G>, help: "hint" | "solver"): InPlay<G> => {
  const playthrough = helped(model.board.playthrough, help);
  return playthrough === model.board.playthrough ? model : withBoard(model, { playthrough });
};

/** The help is noted as soon as it is asked for, so that the host hears of it before it is seen. */
const ask = <G extends GameTypes>(model: InPlay<G>, help: "hint" | "solver"): NextInPlay<G> => [
  withHelp(withoutNotice(model), help),
  [emit({ name: "game-hint", detail: null })],
];

export const hint = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> =>
  isOver(model.board.playthrough)
    ? [model, []]
    : ask(withBoard({ ...model, pilot: "off" }, { wantsHint: true }), "hint");

export const startPilot = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> =>
  isOver(model.board.playthrough)
    ? [model, []]
    : andThen(playOn(model), (live) =>
        ask(withBoard({ ...live, pilot: "player" }, { wantsHint: false }), "solver"),
      );

/** A game with a clock pauses too, so that it does not run on with nobody steering. */
export const stopPilot = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> => {
  const stopped = { ...model, pilot: "off" } as const;
  return isUnderWay(model) ? pause(stopped) : [stopped, []];
};

export const withoutAdvice = <G extends GameTypes>(model: InPlay<G>): InPlay<G> =>
  withBoard({ ...model, pilot: "off" }, { wantsHint: false });

export const routeFound = <G extends GameTypes>(
  model: InPlay<G>,
  solution: Solution<G["event"]>,
): NextInPlay<G> => {
  const { game } = model.declared;
  const { state } = model.board.playthrough;
  const [first] = solution.events;
  // To ask again from the same position would only give the same answer.
  const isStuck = !first || (!game.clock && game.update(state, first) === state);
  if (isStuck) return [notified(withoutAdvice(model), "noMoveFound"), []];
  const findings = { ...model.findings, hasFailed: false };
  return [withBoard({ ...model, findings }, { route: { solution, played: 0 } }), []];
};

/** One move of Show me. */
export const showNext = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> => {
  const event = nextOnRoute(model.board.route);
  return event ? play(model, event) : [model, []];
};

/** Plays the route up to and including its next tick. */
const flyOneTick = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> => {
  const event = nextOnRoute(model.board.route);
  if (!event) return [model, []];
  const played = play(withHelp(model, "solver"), event);
  return isTick(model.declared.game, event) ? played : andThen(played, flyOneTick);
};

/** Ticks with the autopilot steering. Ticks that go beyond its route wait until it has more. */
const fly = <G extends GameTypes>(
  start: InPlay<G>,
  tick: G["event"],
  times: number,
): NextInPlay<G> => {
  const commands: Cmd<G>[] = [];
  let model = start;
  for (let left = times; left > 0 && statusOf(model.board.playthrough) === "playing"; left--) {
    if (isPlanning(model)) {
      const waiting = enqueued(undefined, { type: "play", event: tick, times: left } as const);
      return [withBoard(model, { waiting }), commands];
    }
    const [next, more] = flyOneTick(model);
    commands.push(...more);
    const hasMoved = next.board.playthrough.cursor !== model.board.playthrough.cursor;
    model = next;
    if (!hasMoved) break;
  }
  return [model, commands];
};

/** Plays an event from the host or the clock. With the autopilot on, that steers before each tick. */
export const playSteered = <G extends GameTypes>(
  model: InPlay<G>,
  event: G["event"],
  times = 1,
): NextInPlay<G> => {
  const { playthrough } = model.board;
  if (model.pilot === "off" || !isTick(model.declared.game, event))
    return play(model, event, times);
  const isInThePast = !isLive(playthrough) && statusOf(playthrough) === "playing";
  return andThen(isInThePast ? playOn(model) : [model, []], (live) => fly(live, event, times));
};
