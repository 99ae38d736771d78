import { html, nothing, type TemplateResult } from "lit";
import { costOverPar, streakOf, weekEndingOn, type DailyResult } from "../../core/arcade/days.js";
import { isSameResult, unaidedStarsOf } from "../../core/arcade/records.js";
import { dailyResultOn } from "../../core/arcade/scoring.js";
import { hasWon } from "../../core/log/outcome.js";
import { line } from "../element/parts.js";
import {
  msgButtonView,
  copyStatusView,
  routeLinkView,
  starsView,
  copyFallbackView,
} from "./parts.js";
import type { OptionalTemplate, PageProps } from "./parts.js";
import { dateText, outcomeWithHelpText, hasClock, weekdayText } from "./words.js";

/** A bar is full at this many moves, or per cent, over par, unless the week has worse. */
const FULL_BAR_OVER_PAR = { moves: 5, percent: 100 };

const overParText = (props: PageProps, day: DailyResult | undefined): string => {
  if (!day) return "";
  const over = costOverPar(day, hasClock(props));
  if (over === undefined) return props.say.dayStatus(day.status);
  const unit = hasClock(props) ? "%" : "";
  return over === 0 ? props.say.par("") : `${over > 0 ? "+" : "−"}${Math.abs(over)}${unit}`;
};

const weekChartView = (props: PageProps): OptionalTemplate => {
  const { model, stage, say } = props;
  const week = weekEndingOn(model.today).map((date) => {
    const day = dailyResultOn(model, stage.listing.name, date);
    return { date, day, over: (day && costOverPar(day, hasClock(props))) ?? 0 };
  });
  if (week.every(({ day }) => !day?.par)) return nothing;
  const full = Math.max(
    FULL_BAR_OVER_PAR[hasClock(props) ? "percent" : "moves"],
    ...week.map(({ over }) => over),
  );
  const column = ({ date, day, over }: (typeof week)[number]): TemplateResult => {
    const height = day && !hasWon(day) ? 1 : Math.max(0, over) / full;
    const spoken = day
      ? `${overParText(props, day)}, ${outcomeWithHelpText(props, day)}`
      : say.notPlayed;
    return html`<li>
      <span
        role="img"
        aria-label="${dateText(say, date)}: ${spoken}"
        data-stars=${day ? unaidedStarsOf(day) : nothing}
      >
        ${line(overParText(props, day))}<i .style=${`--height: ${height}`}></i
        >${line(weekdayText(say, date))}
      </span>
    </li>`;
  };
  return html`
    <figure>
      <ol class="chart">
        ${week.map(column)}
      </ol>
      <figcaption .textContent=${`${say.week} ${say.parMeans(hasClock(props))}`}></figcaption>
    </figure>
  `;
};

const shareAndWatchButtons = (props: PageProps, day: DailyResult): TemplateResult => {
  const { model, say } = props;
  const { game } = day;
  const packed = model.playerData.games.find((entry) => isSameResult(entry, day))?.packed;
  const label = say.sendResult(model.hasShareSheet === true);
  return html`
    ${msgButtonView(props, label, { type: "shareDay", what: "daily", day }, "main")}
    ${packed ? routeLinkView(props, { is: "link", game, packed }, say.watch, { look: "button" }) : nothing}
  `;
};

/** The panel for today's daily board, which is shown whichever board is being played. */
export const dailyPanelView = (props: PageProps): OptionalTemplate => {
  const { model, stage, say } = props;
  const { name: game, daily } = stage.listing;
  if (daily.length === 0) return nothing;
  const { today, playerData } = model;
  const day = dailyResultOn(model, game, today);
  const streak = streakOf(playerData.days, game, today);
  const isOnStage = stage.is === "dealt" && stage.date === today;
  const route = { is: "daily", game, date: today } as const;
  const play = day
    ? routeLinkView(props, route, say.tryAgain, { look: "button", isRetry: true })
    : routeLinkView(props, route, say.playToday, { look: "button main" });
  const invitation = isOnStage ? say.finishToShare : say.sameForEveryone;
  return html`
    <section class="ticket">
      <time datetime=${today} .textContent=${dateText(say, today)}></time>
      <div>
        <div class="spread">
          <h2>${line(say.todaysBoard)}</h2>
          <b .textContent=${streak > 0 ? say.streak(streak) : ""}></b>
        </div>
        <p>
          ${line(day ? outcomeWithHelpText(props, day) : invitation)}
          ${day && unaidedStarsOf(day) ? starsView(props, unaidedStarsOf(day)) : nothing}
        </p>
        ${copyFallbackView(props, "daily")}
        <div class="row">
          ${day ? shareAndWatchButtons(props, day) : nothing} ${isOnStage ? nothing : play}
          ${copyStatusView(props, "daily")}
        </div>
        ${weekChartView(props)}
      </div>
    </section>
  `;
};
