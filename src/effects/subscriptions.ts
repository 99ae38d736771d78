import { map, of, scheduled, switchMap, type SchedulerLike } from "rxjs";
import type { Game, GameTypes } from "../core/game/game.js";
import { answeringWithText } from "../core/program/answers.js";
import { beatMs, pendingSource, tickMs, type Msg } from "../core/program/model.js";
import { STAGES } from "../core/program/saving.js";
import { formattingStored } from "../core/program/stored.js";
import type { Wrapping } from "../core/program/wrapping.js";
import { clock } from "./clock.js";
import { fetchText } from "./files.js";
import { inSlices, withProgress } from "./jobs.js";
import type { Subscriptions } from "./runtime.js";
import { whileWanted } from "./while-wanted.js";

/** What any game's model may ask for: the clock, a file to be replayed, and a long autosave. */
export const sharedSubscriptions = <G extends GameTypes>(
  game: Game<G>,
  scheduler: SchedulerLike,
): Subscriptions<Wrapping<G>, Msg<G>> => [
  clock(({ shared }) => tickMs(shared), { type: "tick" }, scheduler),
  clock(({ shared }) => beatMs(shared), { type: "beat" }, scheduler),
  whileWanted(
    ({ shared }) => {
      const source = pendingSource(shared);
      if (source?.type === "file") return source.text;
      return source?.type === "src" ? source.value : undefined;
    },
    (wanted) => {
      const isUrl = typeof wanted === "string";
      return (isUrl ? fetchText(wanted, scheduler) : of(wanted)).pipe(
        switchMap((text) =>
          withProgress(
            answeringWithText(game, text),
            (answer): Msg<G> => ({ type: "answered", source: isUrl ? "src" : "file", answer }),
            scheduler,
          ),
        ),
      );
    },
  ),
  whileWanted(
    ({ shared }) => shared.saving.draft,
    (draft) =>
      inSlices(formattingStored(draft), scheduler).pipe(
        // Storage takes about 10 ms a megabyte, so each stage has a task of its own.
        switchMap((text) =>
          scheduled(STAGES, scheduler).pipe(
            map((stage): Msg<G> => ({ type: "drafted", text, stage })),
          ),
        ),
      ),
  ),
];
