// The status line in the heading: the game's aim, the player's best, or what the last result counts
// for.

import { html, type TemplateResult } from "lit";
import { isPersonalPreset } from "../../core/arcade/loaded-game.js";
import { findPreset } from "../../core/arcade/presets.js";
import { isSameResult, mostStarsPerPreset, type GameResult } from "../../core/arcade/records.js";
import { isNewBest, recordCategoryOfStage, personalBestFor } from "../../core/arcade/scoring.js";
import { isPersonal } from "../../core/log/outcome.js";
import { line } from "../element/parts.js";
import type { PageProps } from "./parts.js";
import { outcomeWithHelpText, solverHelpText } from "./words.js";

const bestResultText = (props: PageProps): string => {
  const { model, stage, say } = props;
  const board = recordCategoryOfStage(model, stage);
  const record = personalBestFor(model, stage.listing.name, board);
  if (board.daily)
    return record ? say.yourResult(outcomeWithHelpText(props, record)) : say.noResultYet;
  const preset = board.preset && findPreset(stage.listing, board.preset);
  if (!preset || !isPersonalPreset(props.game, preset)) return "";
  return record ? say.best(outcomeWithHelpText(props, record)) : say.noBestYet;
};

const textDuringPlay = (props: PageProps): string => {
  const { model, stage, say } = props;
  if (model.isOtherBoard) return say.anotherBoard;
  const isNewcomer = model.playerData.games.every(({ game }) => game !== stage.listing.name);
  if (isNewcomer && say.aim) return say.aim;
  const modes = { watch: say.whileWatching, play: say.whilePlaying, race: say.whileRacing };
  return bestResultText(props) || (stage.is === "link" ? modes[stage.mode] : "");
};

const whyNoRecordText = (
  props: PageProps,
  { aid, preset, daily }: GameResult,
): string | undefined => {
  const { say } = props;
  if (aid === "hinted") return say.resultStands(solverHelpText(props));
  if (aid === "opened") return say.openedSetsNoRecord;
  if (aid) return daily ? say.assistedTry : say.assistedGame;
  return preset || daily ? undefined : say.notThisPreset;
};

const newRecordText = ({ model, say }: PageProps, finish: GameResult): string | undefined => {
  if (isNewBest(model, finish)) return say.newBest;
  const isStarred = mostStarsPerPreset(model.playerData.games, finish.game).some((each) =>
    isSameResult(each, finish),
  );
  return isStarred ? say.mostStars : undefined;
};

const textAfterGameOver = (props: PageProps, finish: GameResult): string =>
  props.stage.is === "link" || !isPersonal(finish)
    ? outcomeWithHelpText(props, finish)
    : (whyNoRecordText(props, finish) ?? bestResultText(props));

export const statusLineView = (props: PageProps, finished?: GameResult): TemplateResult => {
  const praised = finished && newRecordText(props, finished);
  const text = praised ?? (finished ? textAfterGameOver(props, finished) : textDuringPlay(props));
  return html`<p class="standing ${praised ? "new" : finished?.aid ? "aided" : ""}" role="status">
    ${line(text)}
    <span class="detail" .textContent=${praised ? outcomeWithHelpText(props, finished) : ""}></span>
  </p>`;
};
