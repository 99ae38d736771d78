// The one line that says how the player stands.

import { html, type TemplateResult } from "lit";
import { isSameResult, starredOf, type Finish } from "../../core/arcade/records.js";
import { isNewBest, playedFor, recordFor } from "../../core/arcade/scoring.js";
import { line } from "../element/parts.js";
import type { PageProps } from "./parts.js";
import { entryText, solverHelp } from "./words.js";

const recordText = (props: PageProps): string => {
  const { model, stage, say } = props;
  const board = playedFor(model, stage);
  const record = recordFor(model, stage.listing.name, board);
  if (board.daily) return record ? say.yourResult(entryText(props, record)) : say.noResultYet;
  if (!board.preset) return "";
  return record ? say.best(entryText(props, record)) : say.noBestYet;
};

const inPlay = (props: PageProps): string => {
  const { model, stage, say } = props;
  if (model.isOffBoard) return say.anotherBoard;
  const isNewcomer = model.playerData.games.every(({ game }) => game !== stage.listing.name);
  if (isNewcomer && say.aim) return say.aim;
  const ways = { watch: say.whileWatching, play: say.whilePlaying, race: say.whileRacing };
  return recordText(props) || (stage.is === "link" ? ways[stage.way] : "");
};

const whyNoRecord = (props: PageProps, { aid, preset, daily }: Finish): string | undefined => {
  const { say } = props;
  if (aid === "hinted") return say.resultStands(solverHelp(props));
  if (aid === "opened") return say.openedSetsNoRecord;
  if (aid) return daily ? say.assistedTry : say.assistedGame;
  return preset || daily ? undefined : say.notThisPreset;
};

const cheer = ({ model, say }: PageProps, finish: Finish): string | undefined => {
  if (isNewBest(model, finish)) return say.newBest;
  const isStarred = starredOf(model.playerData.games, finish.game).some((each) =>
    isSameResult(each, finish),
  );
  return isStarred ? say.mostStars : undefined;
};

const atEnd = (props: PageProps, finish: Finish): string =>
  props.stage.is === "link"
    ? entryText(props, finish)
    : (whyNoRecord(props, finish) ?? recordText(props));

export const standingView = (props: PageProps, finished?: Finish): TemplateResult => {
  const cheered = finished && cheer(props, finished);
  const text = cheered ?? (finished ? atEnd(props, finished) : inPlay(props));
  return html`<p class="standing ${cheered ? "new" : finished?.aid ? "aided" : ""}" role="status">
    ${line(text)}
    <span class="detail" .textContent=${cheered ? entryText(props, finished) : ""}></span>
  </p>`;
};
