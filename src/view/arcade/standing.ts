import { html, nothing, type TemplateResult } from "lit";
import type { Way } from "../../core/arcade/address.js";
import { connectedAfter } from "../../core/arcade/link.js";
import type { Model } from "../../core/arcade/model.js";
import { betterFirst } from "../../core/arcade/outcome.js";
import { starredOf, type Finish } from "../../core/arcade/records.js";
import { isNewBest, playedFor, recordFor } from "../../core/arcade/scoring.js";
import type { LinkStage, Stage } from "../../core/arcade/stage.js";
import { counted } from "../element/messages.js";
import { line } from "../element/parts.js";
import { starsView, type PageProps } from "./parts.js";
import { AIMS, entryText } from "./words.js";

// The one line that says how the player stands.

const recordText = (model: Model, stage: Stage): string => {
  const board = playedFor(model, stage);
  const record = recordFor(model, stage.game, board);
  if (board.daily) return record ? `Your result: ${entryText(record)}` : "No result yet.";
  if (!board.preset) return "";
  return record ? `Best: ${entryText(record)}` : "No best yet.";
};

/** ColourMe has no ghost to draw, so its race is the rival's flood after as many turns. */
const pace = ({ position }: Model, stage: LinkStage): string => {
  const { recording, way } = stage;
  if (way !== "race" || recording.game !== "colour-me") return "";
  const allowed = recording.setup.turns;
  const turns = Math.max(0, allowed - (position?.turnsRemaining ?? allowed));
  const cells = counted(connectedAfter(stage, turns), "cell");
  return `Your rival had ${cells} after ${counted(turns, "turn")}.`;
};

const WAYS: Readonly<Record<Way, string>> = {
  watch: "Press play, or drag along the game.",
  play: "The very same board, with no rival on it.",
  race: "Your rival runs beside you, as a ghost.",
};

const inPlay = (model: Model, stage: Stage): string => {
  if (model.isOffBoard) return "This is another board.";
  const isNewcomer = model.memory.games.every(({ game }) => game !== stage.game);
  const race = stage.is === "link" ? pace(model, stage) : "";
  if (isNewcomer && !(race && model.position?.eventCount)) return AIMS[stage.game];
  return race || recordText(model, stage) || (stage.is === "link" ? WAYS[stage.way] : "");
};

export const verdict = (order: number): string => {
  if (order === 0) return "You tied with your rival.";
  return order < 0 ? "You beat your rival!" : "Your rival did better.";
};

const whyNoRecord = ({ aid, preset, daily }: Finish): string | undefined => {
  if (aid === "hinted") return "After a hint, the day’s result stands.";
  if (aid === "opened") return "Opened or loaded games set no record.";
  if (aid)
    return daily ? "Assisted. Your next try starts clean." : "With help, no stars or record.";
  return preset || daily ? undefined : "Not this preset’s board, so no record.";
};

const cheer = (model: Model, finish: Finish): string | undefined => {
  if (isNewBest(model, finish)) return "New best!";
  const isStarred = starredOf(model.memory.games, finish.game).some(({ at }) => at === finish.at);
  return isStarred ? "Most stars yet!" : undefined;
};

const atEnd = (model: Model, stage: Stage, finish: Finish): string => {
  if (stage.is !== "link") return whyNoRecord(finish) ?? recordText(model, stage);
  if (stage.recording.events.length === 0) return entryText(finish);
  return verdict(betterFirst(finish, stage.outcome));
};

export const standingView = ({ model, stage }: PageProps): TemplateResult => {
  const { finished } = model;
  const cheered = finished && cheer(model, finished);
  const text = cheered ?? (finished ? atEnd(model, stage, finished) : inPlay(model, stage));
  // A link's SnakePit offers no autopilot to race, and so works out no stars of its own.
  const stars = stage.is === "link" && stage.game === "snake-pit" && finished?.stars;
  return html`<p class="standing ${cheered ? "new" : finished?.aid ? "aided" : ""}" role="status">
    ${stars ? starsView(stars) : nothing} ${line(text)}
    <span class="detail" .textContent=${cheered ? entryText(finished) : ""}></span>
  </p>`;
};
