import { asyncScheduler, filter, fromEvent, ignoreElements, map, merge, tap } from "rxjs";
import type { Observable } from "rxjs";
import { failed } from "../../core/program/model.js";
import type { Direction } from "../../core/snake-pit/field.js";
import { game } from "../../core/snake-pit/game.js";
import { isManual, isPlanning, isUnderWay } from "../../core/snake-pit/model.js";
import type { Model, Msg, Played } from "../../core/snake-pit/model.js";
import { program } from "../../core/snake-pit/program.js";
import { summary } from "../../core/snake-pit/rules.js";
import { onDemand } from "../../effects/on-demand.js";
import type * as Pointer from "../../effects/pointer.js";
import { whileWanted } from "../../effects/runtime.js";
import { subscriptions } from "../../effects/snake-pit/subscriptions.js";
import { sharedActions } from "../actions.js";
import type { Screen } from "../screen.js";
import { painting } from "./canvas.js";
import { messages, type SnakePitMessages } from "./messages.js";
import { isWaiting, outcomeOf, render } from "./view.js";

const STEERING = new Map<string, Direction>([
  ["arrowup", "up"],
  ["arrowdown", "down"],
  ["arrowleft", "left"],
  ["arrowright", "right"],
  ["w", "up"],
  ["s", "down"],
  ["a", "left"],
  ["d", "right"],
]);

/** Apples, pauses and the outcome; a tick changes none of it, so ticks are not spoken. */
const announce = (model: Model, say: SnakePitMessages): readonly string[] => {
  const { line } = model.shared;
  const score = line ? summary(line.state).score : 0;
  return [
    score > 0 ? say.ate(score) : "",
    isWaiting(model) ? say.paused : outcomeOf(model, say).join(" "),
  ];
};

/** After a click on a button, Space should start the game and not press that button again. */
const refocusing = (root: ParentNode, board: HTMLElement): Observable<never> =>
  fromEvent<MouseEvent>(root, "click", { capture: true }).pipe(
    filter(({ detail }) => detail > 0),
    tap(() => board.focus({ preventScroll: true })),
    ignoreElements(),
  );

const swiping = (board: HTMLElement): Observable<Msg> =>
  onDemand<typeof Pointer, Msg>(
    import("../../effects/pointer.js"),
    ({ swipes }) => swipes(board).pipe(map((direction): Msg => ({ type: "steer", direction }))),
    failed,
  );

const boardSources = (root: ParentNode, rendered$: Observable<Model>): Observable<Msg> =>
  rendered$.pipe(
    whileWanted(
      () => root.querySelector<HTMLElement>(".board") ?? undefined,
      (board) =>
        merge(
          painting(board, rendered$),
          refocusing(root, board),
          rendered$.pipe(
            whileWanted(
              (model) => isUnderWay(model) || undefined,
              () => swiping(board),
            ),
          ),
        ),
    ),
  );

export const screen: Screen<Played, Model, Msg, SnakePitMessages> = {
  game,
  program,
  messages,
  render,
  announce,
  actions: (model, say) => [
    ...sharedActions(model.shared, say, { new: "n", restart: "r" }),
    {
      control: "autopilot",
      label: say.autopilot,
      msg: { type: "toggleAutopilot" },
      pressed: model.handling.autopilot === true,
    },
  ],
  playKey: (model, key) => {
    const direction = STEERING.get(key);
    if (direction) return { msg: { type: "steer", direction }, on: model.handling.steerOn };
    return key === " " ? { msg: { type: "startOrPause" } } : undefined;
  },
  subscriptions: ({ model$, rendered$, root }) =>
    merge(subscriptions(asyncScheduler)(model$), boardSources(root, rendered$)),
  isBusy: (model) => model.coming !== undefined || (isManual(model) && isPlanning(model)),
};
