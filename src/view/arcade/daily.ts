import { html, nothing, type TemplateResult } from "lit";
import { addressOf } from "../../core/arcade/address.js";
import { dayOf, overPar, streakOf, weekTo, type Day } from "../../core/arcade/days.js";
import type { Copyable, Model, Msg } from "../../core/arcade/model.js";
import { isSameResult } from "../../core/arcade/records.js";
import type { GameName } from "../../core/arcade/presets.js";
import { line } from "../element/parts.js";
import { copyStatus, linkTo, sendVerb, starsView, uncopied } from "./parts.js";
import type { Part, PageProps } from "./parts.js";
import { dateText, dayText, entryText, PAR_MEANS, streakText, weekdayText } from "./words.js";

export const sendDay = (
  { home, memory, today }: Model,
  day: Omit<Day, "isOnTime">,
  what: Copyable,
): Msg => {
  const { game, daily: date } = day;
  const streak = date === today ? streakOf(memory.days, game, today) : 0;
  const text = dayText(day, streak, addressOf(home, { is: "daily", game, date }));
  return { type: "copy", what, text };
};

/** A bar is full at this much over par, unless the week has worse. */
const FULL_BAR: Readonly<Record<GameName, number>> = { "colour-me": 5, "snake-pit": 100 };

const barLabel = (day: Day | undefined): string => {
  if (!day) return "";
  const over = overPar(day);
  if (over === undefined) return day.status;
  const unit = day.game === "snake-pit" ? "%" : "";
  return over === 0 ? "par" : `${over > 0 ? "+" : "−"}${Math.abs(over)}${unit}`;
};

const chart = ({ model: { memory, today }, stage: { game } }: PageProps): Part => {
  const week = weekTo(today).map((date) => ({ date, day: dayOf(memory.days, game, date) }));
  if (week.every(({ day }) => !day)) return nothing;
  const overs = week.map(({ day }) => (day && overPar(day)) ?? 0);
  const full = Math.max(FULL_BAR[game], ...overs);
  const column = ({ date, day }: (typeof week)[number], index: number): TemplateResult => {
    const height = day?.status === "lost" ? 1 : Math.max(0, overs[index] ?? 0) / full;
    const spoken = day ? `${barLabel(day)}, ${entryText(day)}` : "not played";
    return html`<li>
      <span
        role="img"
        aria-label="${dateText(date)}: ${spoken}"
        data-stars=${day?.stars ?? nothing}
      >
        ${line(barLabel(day))}<i style="--height: ${height}"></i>${line(weekdayText(date))}
      </span>
    </li>`;
  };
  return html`
    <figure>
      <ol class="chart">
        ${week.map(column)}
      </ol>
      <figcaption
        .textContent=${`Your week against par; lower is better. ${PAR_MEANS[game]}`}
      ></figcaption>
    </figure>
  `;
};

const resultButtons = (props: PageProps, day: Day): TemplateResult => {
  const { model, send } = props;
  const { game } = day;
  const packed = model.memory.games.find((entry) => isSameResult(entry, day))?.packed;
  return html`
    <button class="main" @click=${() => send(sendDay(model, day, "daily"))}>
      ${line(`${sendVerb(model)} result`)}
    </button>
    ${packed ? linkTo(props, { is: "link", game, packed }, "Watch", { look: "button" }) : nothing}
  `;
};

/** It is always today's, whichever board is on the stage. */
export const ticketView = (props: PageProps): TemplateResult => {
  const { model, stage } = props;
  const { game } = stage;
  const { today, memory } = model;
  const day = dayOf(memory.days, game, today);
  const streak = streakOf(memory.days, game, today);
  const isOnStage = stage.is === "dealt" && stage.date === today;
  const route = { is: "daily", game, date: today } as const;
  const play = day
    ? linkTo(props, route, "Try again", { look: "button", isRetry: true })
    : linkTo(props, route, "Play today’s board", { look: "button main" });
  const invitation = isOnStage
    ? "Finish it for a result to share."
    : "The same for everyone, all day.";
  return html`
    <section class="ticket">
      <time datetime=${today} .textContent=${dateText(today)}></time>
      <div>
        <div class="spread">
          <h2>Today’s board</h2>
          <b .textContent=${streak > 0 ? streakText(streak) : ""}></b>
        </div>
        <p>
          ${line(day ? entryText(day) : invitation)} ${day?.stars ? starsView(day.stars) : nothing}
        </p>
        ${uncopied(props, "daily")}
        <div class="row">
          ${day ? resultButtons(props, day) : nothing} ${isOnStage ? nothing : play}
          ${copyStatus(props, "daily")}
        </div>
        ${chart(props)}
      </div>
    </section>
  `;
};
