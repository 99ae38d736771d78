import { map, type SchedulerLike } from "rxjs";
import type { Game, GameTypes } from "../core/game/game.js";
import { answerWithText } from "../core/program/answers.js";
import { beatMs, pendingSource, tickMs, type Msg } from "../core/program/model.js";
import type { Wrapping } from "../core/program/wrapping.js";
import { clock } from "./clock.js";
import { fetchText } from "./files.js";
import type { Subscriptions } from "./runtime.js";
import { whileWanted } from "./while-wanted.js";

/** What any game's model may ask for: the clock, and the file at `src`. */
export const sharedSubscriptions = <G extends GameTypes>(
  game: Game<G>,
  scheduler: SchedulerLike,
): Subscriptions<Wrapping<G>, Msg<G>> => [
  clock(({ shared }) => tickMs(shared), { type: "tick" }, scheduler),
  clock(({ shared }) => beatMs(shared), { type: "beat" }, scheduler),
  whileWanted(
    ({ shared }) => {
      const source = pendingSource(shared);
      return source?.type === "src" ? source.value : undefined;
    },
    (url) =>
      fetchText(url, scheduler).pipe(
        map((text) => ({ type: "answered", source: "src", answer: answerWithText(game, text) })),
      ),
  ),
];
