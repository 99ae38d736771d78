import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { courseOf, MAX_STARS, type Level } from "../../core/arcade/course.js";
import { DIALS, turned, type Dial, type GameName, type Preset } from "../../core/arcade/presets.js";
import { bestsOf } from "../../core/arcade/records.js";
import { line } from "../element/parts.js";
import { chosenPreset, linkTo, starsView, type Part, type PageProps } from "./parts.js";
import { capital, PAR_MEANS } from "./words.js";

const STARS_MEAN: Readonly<Record<GameName, string>> = {
  "colour-me": "A win earns a star, two within 2 turns of par, and three at par.",
  "snake-pit":
    "A win earns a star, and up to three the nearer it is to par. Endless counts apples.",
};

const optionText = (preset: Preset, word: string): string =>
  capital(word) + (preset.game === "colour-me" ? `: ${preset.par?.replace("+", " + ")}` : "");

/** `word` is absent where the dial does not apply, as with the turns of ColourMe's classic board. */
const dialView = ({ send }: PageProps, preset: Preset, dial: Dial, word?: string): Part => {
  if (!word) return nothing;
  const choose = ({ target }: Event): void => {
    if (!(target instanceof HTMLSelectElement)) return;
    const route = { is: "preset", preset: turned(preset, dial, target.value) } as const;
    send({ type: "go", route, keepsFocus: true });
  };
  const option = (each: string): TemplateResult =>
    html`<option
      value=${each}
      .selected=${live(each === word)}
      .textContent=${optionText(turned(preset, dial, each), each)}
    ></option>`;
  return html`
    <label for=${dial.name}>${line(capital(dial.name))}</label>
    <select id=${dial.name} @change=${choose}>
      ${dial.words.map(option)}
    </select>
  `;
};

const raceBest = (props: PageProps, { game, id }: Preset): Part => {
  const best = bestsOf(props.model.memory.games, game).find(({ preset }) => preset === id);
  if (!best) return nothing;
  const route = { is: "link", game, packed: best.packed, way: "race" } as const;
  return linkTo(props, route, "Race your best", { look: "button" });
};

export const courseView = (props: PageProps): TemplateResult => {
  const { model, stage } = props;
  const preset = chosenPreset(model, stage.game);
  const course = courseOf(model.memory.games, preset);
  const won = course.reduce((sum, { stars }) => sum + stars, 0);
  const isOnCourse = model.route?.is === "preset" && !model.isOffBoard;
  const levelView = (level: Level): TemplateResult => {
    const label = html`${line(capital(level.name))} ${starsView(level.stars)}`;
    const isCurrent = isOnCourse && level.name === preset.words[0];
    return html`<li>
      ${linkTo(props, { is: "preset", preset: level.preset }, label, { isCurrent })}
    </li>`;
  };
  const [, ...dials] = DIALS[stage.game];
  return html`
    <section id="course">
      <div class="spread">
        <h2>Boards</h2>
        <span class="quiet" .textContent=${`${won} of ${course.length * MAX_STARS} stars`}></span>
      </div>
      <ol class="course">
        ${course.map(levelView)}
      </ol>
      <div class="row dials">
        ${dials.map((dial, index) => dialView(props, preset, dial, preset.words[index + 1]))}
        ${isOnCourse ? raceBest(props, preset) : nothing}
      </div>
      <p class="quiet" .textContent=${`${STARS_MEAN[stage.game]} ${PAR_MEANS[stage.game]}`}></p>
    </section>
  `;
};
