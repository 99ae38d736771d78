// The status line in the heading: the game's aim, the player's best, or what the last result counts
// for.

import { html, type TemplateResult } from "lit";
import { isSameResult, bestStarredResults, type GameResult } from "../../core/arcade/records.js";
import { isNewBest, recordKeyForStage, recordFor } from "../../core/arcade/scoring.js";
import { line } from "../element/parts.js";
import type { PageProps } from "./parts.js";
import { entryText, solverHelp } from "./words.js";

const recordText = (props: PageProps): string => {
  const { model, stage, say } = props;
  const board = recordKeyForStage(model, stage);
  const record = recordFor(model, stage.listing.name, board);
  if (board.daily) return record ? say.yourResult(entryText(props, record)) : say.noResultYet;
  if (!board.preset) return "";
  return record ? say.best(entryText(props, record)) : say.noBestYet;
};

const textDuringPlay = (props: PageProps): string => {
  const { model, stage, say } = props;
  if (model.isOtherBoard) return say.anotherBoard;
  const isNewcomer = model.playerData.games.every(({ game }) => game !== stage.listing.name);
  if (isNewcomer && say.aim) return say.aim;
  const modes = { watch: say.whileWatching, play: say.whilePlaying, race: say.whileRacing };
  return recordText(props) || (stage.is === "link" ? modes[stage.mode] : "");
};

const whyNoRecord = (props: PageProps, { aid, preset, daily }: GameResult): string | undefined => {
  const { say } = props;
  if (aid === "hinted") return say.resultStands(solverHelp(props));
  if (aid === "opened") return say.openedSetsNoRecord;
  if (aid) return daily ? say.assistedTry : say.assistedGame;
  return preset || daily ? undefined : say.notThisPreset;
};

const newRecordText = ({ model, say }: PageProps, finish: GameResult): string | undefined => {
  if (isNewBest(model, finish)) return say.newBest;
  const isStarred = bestStarredResults(model.playerData.games, finish.game).some((each) =>
    isSameResult(each, finish),
  );
  return isStarred ? say.mostStars : undefined;
};

const textAtEnd = (props: PageProps, finish: GameResult): string =>
  props.stage.is === "link"
    ? entryText(props, finish)
    : (whyNoRecord(props, finish) ?? recordText(props));

export const statusLine = (props: PageProps, finished?: GameResult): TemplateResult => {
  const praised = finished && newRecordText(props, finished);
  const text = praised ?? (finished ? textAtEnd(props, finished) : textDuringPlay(props));
  return html`<p class="standing ${praised ? "new" : finished?.aid ? "aided" : ""}" role="status">
    ${line(text)}
    <span class="detail" .textContent=${praised ? entryText(props, finished) : ""}></span>
  </p>`;
};
