import { html, nothing } from "lit";
import { cache } from "lit/directives/cache.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { dailySeed, isDailySeed } from "../../core/arcade/days.js";
import { settingsOf } from "../../core/arcade/memory.js";
import type { Model } from "../../core/arcade/model.js";

import {
  isOneBoard,
  isWatching,
  keyOf,
  playerOn,
  storageKeyOf,
  type Stage,
} from "../../core/arcade/stage.js";
import { isHinted } from "../../core/arcade/tries.js";
import type { Part, PageProps } from "./parts.js";
import { SOLVER_HELP } from "./words.js";

/** For a board that is the point of the visit, which a new deal, a save or a file would replace. */
const SAME_BOARD = "restart undo hint autopilot sound";

/** A link's heading names its author, so no other ghost may run under it. */
const controlsOf = (stage: Stage): string => {
  if (stage.is === "link") return SAME_BOARD;
  return stage.date ? `${SAME_BOARD} race history` : "all";
};

const OWN_SAVES = {
  nothingSaved: "This board has no save yet; each choice of board keeps its own.",
};

const TRIES = { playAgain: "Try again", replaced: "A fresh try." };

/** In a link's race, the ghost is a friend's game. */
const RIVALS = {
  ...TRIES,
  raceWon: "You beat your rival!",
  raceTied: "You tied with your rival.",
  raceLost: "Your rival did better.",
};

/** A daily board may also come in a friend's link, or in a file. */
const hintWarning = (model: Model, { game }: Stage): string => {
  const { seed, memory } = model;
  if (!isDailySeed(seed) || isHinted(model, seed)) return "";
  const hasResult = memory.days.some(({ game, daily }) => dailySeed(game, daily) === seed);
  const effect = hasResult
    ? "the day’s result will stand as it is"
    : "this try is your result for the day";
  return `After ${SOLVER_HELP[game]}, ${effect}. Press again to have it.`;
};

const messagesOf = (model: Model, stage: Stage): unknown => {
  const own = stage.is === "link" ? RIVALS : isOneBoard(stage) ? TRIES : OWN_SAVES;
  const beforeHint = hintWarning(model, stage);
  return guard([own, beforeHint], () => ({ ...own, beforeHint }));
};

const element = ({ model, stage }: PageProps): Part => {
  const { palette, symbols, sound } = settingsOf(model.memory);
  const { preset, seed } = stage.is === "dealt" ? stage : {};
  const link = stage.is === "link" ? stage : undefined;
  const isWatched = isWatching(stage);
  const src = isWatched ? link?.url : undefined;
  const watched = src ? undefined : link?.recording;
  const recording = isWatched ? watched : link?.board;
  const ghost = link?.way === "race" ? (link.url ?? link.recording) : undefined;
  if (stage.game === "colour-me") {
    const { options, par } = preset?.game === "colour-me" ? preset : {};
    return html`<colour-me
      id="game"
      autosave
      ?readonly=${isWatched}
      storage-key=${storageKeyOf(stage)}
      controls=${controlsOf(stage)}
      .messages=${messagesOf(model, stage)}
      .player=${playerOn(model, stage)}
      .sound=${sound}
      .palette=${palette}
      .symbols=${symbols}
      .src=${src}
      .recording=${recording}
      .ghost=${ghost}
      .seed=${seed}
      .rows=${options?.rows}
      .cols=${options?.cols}
      .colours=${options?.colours}
      .turns=${par}
    ></colour-me>`;
  }
  const options = preset?.game === "snake-pit" ? preset.options : {};
  return html`<snake-pit
    id="game"
    autosave
    ?readonly=${isWatched}
    storage-key=${storageKeyOf(stage)}
    controls=${controlsOf(stage)}
    .messages=${messagesOf(model, stage)}
    .player=${playerOn(model, stage)}
    .sound=${sound}
    .src=${src}
    .recording=${recording}
    .ghost=${ghost}
    .seed=${seed}
    .rows=${options.rows}
    .cols=${options.cols}
    .apples=${options.apples}
    .length=${options.length}
    .level=${options.level}
    .tickMs=${options.tickMs}
    ?wrap=${options.wrap}
    ?endless=${options.endless}
  ></snake-pit>`;
};

/** The game, with a play button and a scrubber if it is being watched. */
export const gameView = (props: PageProps): unknown => {
  const { model, stage } = props;
  const hasScrubber = isWatching(stage) && !model.isDebugging;
  return keyed(
    keyOf(stage),
    html`
      <div class="stage">
        ${hasScrubber ? html`<time-travel for="game" compact></time-travel>` : nothing}
        ${element(props)}
      </div>
    `,
  );
};

/** Switched off, it leaves the page and so lets go of the game, but `cache` keeps what was chosen in it. */
export const debuggerView = ({ model, stage, send }: PageProps): unknown =>
  keyed(
    keyOf(stage),
    html`${cache(model.isDebugging ? html`<time-travel class="debugger" for="game"></time-travel><button class="undock" @click=${() => send({ type: "toggleDebugger" })}>Close</button>` : nothing)}`,
  );
