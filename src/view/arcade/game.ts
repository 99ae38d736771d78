import { html, nothing, type TemplateResult } from "lit";
import { cache } from "lit/directives/cache.js";
import { keyed } from "lit/directives/keyed.js";
import { storageKeyOf } from "../../core/arcade/slots.js";
import {
  isWatching,
  keyOf,
  playerOn,
  type LinkStage,
  type DealtStage,
} from "../../core/arcade/stage.js";
import type { PageProps } from "./parts.js";

/** For a board that is the point of the visit, which a new deal, a save or a file would replace. */
const SAME_BOARD = "restart undo hint autopilot race";

const OWN_SAVES = {
  nothingSaved: "This board has no save yet; each choice of board keeps its own.",
};

const dealt = (stage: DealtStage, player: string): TemplateResult => {
  const { preset, seed, date } = stage;
  const controls = date ? SAME_BOARD : "all";
  return preset.game === "colour-me"
    ? html`<colour-me
        id="game"
        autosave
        storage-key=${storageKeyOf(stage)}
        controls=${controls}
        .messages=${OWN_SAVES}
        .player=${player}
        .seed=${seed}
        .rows=${preset.options.rows}
        .cols=${preset.options.cols}
        .colours=${preset.options.colours}
        .turns=${preset.par}
      ></colour-me>`
    : html`<snake-pit
        id="game"
        autosave
        storage-key=${storageKeyOf(stage)}
        controls=${controls}
        .messages=${OWN_SAVES}
        .player=${player}
        .seed=${seed}
        .rows=${preset.options.rows}
        .cols=${preset.options.cols}
        .apples=${preset.options.apples}
        .length=${preset.options.length}
        .level=${preset.options.level}
        .tickMs=${preset.options.tickMs}
        ?wrap=${preset.options.wrap}
        ?endless=${preset.options.endless}
      ></snake-pit>`;
};

const linked = (
  { game, way, recording, board, url }: LinkStage,
  player: string,
): TemplateResult => {
  const src = way === "watch" ? url : undefined;
  const watched = src ? undefined : recording;
  return game === "colour-me"
    ? html`<colour-me
        id="game"
        controls=${SAME_BOARD}
        ?readonly=${way === "watch"}
        .player=${player}
        .src=${src}
        .recording=${way === "watch" ? watched : board}
      ></colour-me>`
    : html`<snake-pit
        id="game"
        controls=${SAME_BOARD}
        ?readonly=${way === "watch"}
        .player=${player}
        .src=${src}
        .recording=${{ watch: watched, play: board, race: undefined }[way]}
        .ghost=${way === "race" ? (url ?? recording) : undefined}
      ></snake-pit>`;
};

/** The game, with a play button and a scrubber if it is being watched. */
export const gameView = ({ model, stage }: PageProps): unknown => {
  const player = playerOn(model, stage);
  const hasScrubber = isWatching(stage) && !model.isDebugging;
  return keyed(
    keyOf(stage),
    html`
      <div class="stage">
        ${hasScrubber ? html`<time-travel for="game" compact></time-travel>` : nothing}
        ${stage.is === "dealt" ? dealt(stage, player) : linked(stage, player)}
      </div>
    `,
  );
};

/** Switched off, it leaves the page and so lets go of the game, but `cache` keeps its branches. */
export const debuggerView = ({ model, stage }: PageProps): unknown =>
  keyed(
    keyOf(stage),
    html`${cache(model.isDebugging ? html`<time-travel class="debugger" for="game"></time-travel>` : nothing)}`,
  );
