import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { courseProgressOf, type CourseLevel } from "../../core/arcade/course.js";
import { isPersonalPreset } from "../../core/arcade/loaded-game.js";
import {
  BOARD_KEY,
  presetForChoices,
  type Preset,
  type DialChoices,
} from "../../core/arcade/presets.js";
import { hasRecording } from "../../core/arcade/records.js";
import { personalBestsOf } from "../../core/arcade/scoring.js";
import { currentDialChoices } from "../../core/arcade/stage.js";
import { MAX_STARS } from "../../core/search/stars.js";
import { line } from "../element/parts.js";
import {
  gameAwardsStars,
  routeLinkView,
  levelProgressView,
  mutedTextView,
  type OptionalTemplate,
  type PageProps,
} from "./parts.js";
import { hasClock } from "./words.js";

const dialSelectView = (
  { send, say, stage }: PageProps,
  words: DialChoices,
  dial: string,
  chosen: string,
): TemplateResult => {
  const choose = ({ target }: Event): void => {
    if (!(target instanceof HTMLSelectElement)) return;
    const preset = presetForChoices(stage.listing, { ...words, [dial]: target.value });
    send({ type: "go", route: { is: "preset", preset }, keepsFocus: true });
  };
  const option = (word: string): TemplateResult =>
    html`<option
      value=${word}
      .selected=${live(word === chosen)}
      .textContent=${say.option(word) || say.label(word)}
    ></option>`;
  return html`
    <label for="dial-${dial}">${line(say.label(dial))}</label>
    <select id="dial-${dial}" @change=${choose}>
      ${Object.keys(stage.listing.dials[dial] ?? {}).map(option)}
    </select>
  `;
};

const raceBestButton = (props: PageProps, { game, id }: Preset): OptionalTemplate => {
  const best = personalBestsOf(props.model, game).find(({ preset }) => preset === id);
  if (!best || !hasRecording(best) || !props.game.score) return nothing;
  const route = { is: "link", game, packed: best.packed, mode: "race" } as const;
  return routeLinkView(props, route, props.say.raceYourBest, { look: "button" });
};

const courseProgressText = (props: PageProps, levels: readonly CourseLevel[]): string => {
  const course = levels.filter(({ preset }) => isPersonalPreset(props.game, preset));
  const stars = course.reduce((sum, level) => sum + level.stars, 0);
  const won = course.filter(({ isWon }) => isWon).length;
  if (gameAwardsStars(props) && (stars > 0 || won === 0))
    return props.say.stars(stars, course.length * MAX_STARS);
  return course.length > 1 ? props.say.boardsWon(won, course.length) : "";
};

export const courseView = (props: PageProps): TemplateResult => {
  const { model, stage, say } = props;
  const words = currentDialChoices(model, stage.listing);
  const preset = presetForChoices(stage.listing, words);
  const course = courseProgressOf(stage.listing, model.playerData.games, words);
  const isOnCourse = model.route?.is === "preset" && !model.isOtherBoard;
  const levelView = (level: CourseLevel): TemplateResult => {
    const label = html`${line(say.label(level.name))} ${levelProgressView(props, level)}`;
    const isCurrent = isOnCourse && level.name === preset.words[BOARD_KEY];
    return html`<li>
      ${routeLinkView(props, { is: "preset", preset: level.preset }, label, { isCurrent })}
    </li>`;
  };
  const dials = Object.entries(preset.words).filter(([dial]) => dial !== BOARD_KEY);
  const parMeans = stage.loaded.loadSolver ? say.parMeans(hasClock(props)) : "";
  return html`
    <section id="course">
      <div class="spread">
        <h2>${line(say.boards)}</h2>
        <span class="quiet" .textContent=${courseProgressText(props, course)}></span>
      </div>
      <ol class="course">
        ${course.map(levelView)}
      </ol>
      <div class="row dials">
        ${dials.map(([dial, word]) => dialSelectView(props, words, dial, word))}
        ${isOnCourse ? raceBestButton(props, preset) : nothing}
      </div>
      ${gameAwardsStars(props) ? mutedTextView(`${say.starsMean} ${parMeans}`) : nothing}
    </section>
  `;
};
