// The front page of an arcade that has several games.

import { html, nothing, type TemplateResult } from "lit";
import {
  courseSummaryOf,
  todaySummaryOf,
  type CourseSummary,
  type TodaySummary,
} from "../../core/arcade/gallery.js";
import { lastChosenPreset } from "../../core/arcade/navigation.js";
import type { Preset } from "../../core/arcade/presets.js";
import { line } from "../element/parts.js";
import { siteTitleView } from "./header.js";
import {
  mutedTextView,
  routeLinkView,
  starsOrTickView,
  starsView,
  type FrameProps,
  type HeaderProps,
  type OptionalTemplate,
} from "./parts.js";
import { gameTitleOf } from "./site.js";
import { dateText, presetWordsText } from "./words.js";

/** The game's name is beside its picture, so a screen reader passes over that. */
const pictureView = ({ model, siteGame }: HeaderProps): TemplateResult =>
  siteGame.picture
    ? html`<img class="picture" src=${siteGame.picture} alt="" />`
    : html`<span
        class="picture"
        aria-hidden="true"
        .textContent=${[...gameTitleOf(model, siteGame)][0] ?? ""}
      ></span>`;

const winningsView = (
  { say, siteGame }: HeaderProps,
  { stars, boardsWon }: CourseSummary,
): OptionalTemplate => {
  if (stars > 0) return starsOrTickView(say.starsWon(stars), `★ ${stars}`);
  const boards = Object.keys(siteGame.listing.boards).length;
  return boardsWon > 0
    ? starsOrTickView(say.boardsWon(boardsWon, boards), `✓ ${boardsWon}`)
    : nothing;
};

const continueLink = (props: HeaderProps, preset: Preset): TemplateResult => {
  const { model, siteGame, say } = props;
  const board =
    siteGame.listing.presets.length > 1 ? presetWordsText(say, Object.values(preset.words)) : "";
  const label = html`${line(say.continueGame)}
    <span class="spoken" .textContent=${gameTitleOf(model, siteGame)}></span>
    <small .textContent=${board}></small>`;
  return routeLinkView(props, { is: "preset", preset }, label, { look: "continue" });
};

const cardView = (props: HeaderProps): TemplateResult => {
  const { model, siteGame, say } = props;
  const { listing } = siteGame;
  const summary = courseSummaryOf(model, listing);
  const route = { is: "preset", preset: lastChosenPreset(model, listing) } as const;
  return html`
    <li class="card" data-game=${listing.name}>
      ${pictureView(props)}
      <div class="caption">
        <h2>${routeLinkView(props, route, gameTitleOf(model, siteGame), { isRetry: true })}</h2>
        ${winningsView(props, summary)}${mutedTextView(say.aim)}
      </div>
      ${summary.unfinished ? continueLink(props, summary.unfinished) : nothing}
    </li>
  `;
};

const todayStatusView = (
  props: HeaderProps,
  { status, stars, scoreWithoutWin, isUnfinished }: TodaySummary,
): TemplateResult => {
  const { say } = props;
  if (stars > 0) return starsView(props, stars);
  // Some games can only be lost, so their score says more than their status.
  if (scoreWithoutWin > 0) return line(say.points(scoreWithoutWin));
  if (status !== undefined) return line(say.dayStatus(status));
  return line(isUnfinished ? say.inProgress : say.notPlayed);
};

const dailyBoardView = (props: HeaderProps): TemplateResult => {
  const { model, siteGame, say } = props;
  const summary = todaySummaryOf(model, siteGame.listing);
  const label = html`<b .textContent=${gameTitleOf(model, siteGame)}></b>
    <small>${todayStatusView(props, summary)}</small>
    <small .textContent=${summary.streak > 1 ? say.streak(summary.streak) : ""}></small>`;
  const route = { is: "daily", game: siteGame.listing.name, date: model.today } as const;
  const look = summary.status === undefined ? "unplayed" : "";
  return html`<li>${routeLinkView(props, route, label, { look })}</li>`;
};

const todayView = ({ model, say }: FrameProps, games: readonly HeaderProps[]): OptionalTemplate =>
  games.length === 0
    ? nothing
    : html`
        <section class="today" aria-labelledby="today">
          <div class="spread">
            <h2 id="today">${line(say.todaysBoards)}</h2>
            <time datetime=${model.today} .textContent=${dateText(say, model.today)}></time>
          </div>
          <ul>
            ${games.map(dailyBoardView)}
          </ul>
        </section>
      `;

export const galleryView = (props: FrameProps, banner: OptionalTemplate): TemplateResult => {
  const { site, say } = props;
  const games = site.catalogue.map(({ name }): HeaderProps => {
    const siteGame = site.gameNamed(name);
    return { ...props, siteGame, say: siteGame.say };
  });
  const withDaily = games.filter(({ siteGame }) => siteGame.listing.daily.length > 0);
  return html`
    <header>${siteTitleView(site)}</header>
    <main>
      ${banner}
      <ul class="cards" aria-label=${say.games}>
        ${games.map(cardView)}
      </ul>
      ${todayView(props, withDaily)}${mutedTextView(say.privacy)}
    </main>
  `;
};
