import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { courseOf, type Level } from "../../core/arcade/course.js";
import { BOARD, presetWith, type Preset, type Words } from "../../core/arcade/presets.js";
import { bestsOf, hasRecording } from "../../core/arcade/records.js";
import { dialWordsOf } from "../../core/arcade/stage.js";
import { MAX_STARS } from "../../core/search/stars.js";
import { line } from "../element/parts.js";
import { hasStars, linkTo, progressView, mutedText, type Part, type PageProps } from "./parts.js";
import { hasClock } from "./words.js";

const dialView = (
  { send, say, stage }: PageProps,
  words: Words,
  dial: string,
  chosen: string,
): TemplateResult => {
  const choose = ({ target }: Event): void => {
    if (!(target instanceof HTMLSelectElement)) return;
    const preset = presetWith(stage.listing, { ...words, [dial]: target.value });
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

const raceBestButton = (props: PageProps, { game, id }: Preset): Part => {
  const best = bestsOf(props.model.playerData.games, game).find(({ preset }) => preset === id);
  if (!best || !hasRecording(best) || !props.game.score) return nothing;
  const route = { is: "link", game, packed: best.packed, mode: "race" } as const;
  return linkTo(props, route, props.say.raceYourBest, { look: "button" });
};

const starTotalView = (props: PageProps, course: readonly Level[]): string => {
  const stars = course.reduce((sum, level) => sum + level.stars, 0);
  const won = course.filter(({ isWon }) => isWon).length;
  if (hasStars(props) && (stars > 0 || won === 0))
    return props.say.stars(stars, course.length * MAX_STARS);
  return course.length > 1 ? props.say.boardsWon(won, course.length) : "";
};

export const courseView = (props: PageProps): TemplateResult => {
  const { model, stage, say } = props;
  const words = dialWordsOf(model, stage.listing);
  const preset = presetWith(stage.listing, words);
  const course = courseOf(stage.listing, model.playerData.games, words);
  const isOnCourse = model.route?.is === "preset" && !model.isOtherBoard;
  const levelView = (level: Level): TemplateResult => {
    const label = html`${line(say.label(level.name))} ${progressView(props, level)}`;
    const isCurrent = isOnCourse && level.name === preset.words[BOARD];
    return html`<li>
      ${linkTo(props, { is: "preset", preset: level.preset }, label, { isCurrent })}
    </li>`;
  };
  const dials = Object.entries(preset.words).filter(([dial]) => dial !== BOARD);
  const parMeans = stage.loaded.loadSolver ? say.parMeans(hasClock(props)) : "";
  return html`
    <section id="course">
      <div class="spread">
        <h2>${line(say.boards)}</h2>
        <span class="quiet" .textContent=${starTotalView(props, course)}></span>
      </div>
      <ol class="course">
        ${course.map(levelView)}
      </ol>
      <div class="row dials">
        ${dials.map(([dial, word]) => dialView(props, words, dial, word))}
        ${isOnCourse ? raceBestButton(props, preset) : nothing}
      </div>
      ${hasStars(props) ? mutedText(`${say.starsMean} ${parMeans}`) : nothing}
    </section>
  `;
};
