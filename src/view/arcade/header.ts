import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { dailyResultOn } from "../../core/arcade/scoring.js";
import { lastChosenPreset } from "../../core/arcade/navigation.js";
import type { GameListing } from "../../core/arcade/presets.js";
import { line } from "../element/parts.js";
import { routeLinkView, type HeaderProps, type OptionalTemplate } from "./parts.js";
import { gameTitleOf } from "./site.js";

/** On a phone, the tabs of many games scroll, and the current one must not start out of sight. */
const scrollToCurrentTab = (tabs?: Element): void =>
  queueMicrotask(() =>
    tabs
      ?.querySelector('[aria-current="true"]')
      ?.scrollIntoView({ block: "nearest", inline: "center" }),
  );

const gameTabsView = (props: HeaderProps): OptionalTemplate => {
  const { site, model, siteGame, say } = props;
  if (site.catalogue.length < 2) return nothing;
  const tab = (game: GameListing): TemplateResult =>
    routeLinkView(
      props,
      { is: "preset", preset: lastChosenPreset(model, game) },
      gameTitleOf(model, site.gameNamed(game.name)),
      { isCurrent: game === siteGame.listing },
    );
  return html`<nav class="tabs" aria-label=${say.games} ${ref(scrollToCurrentTab)}>
    ${site.catalogue.map(tab)}
  </nav>`;
};

const dailyLink = (props: HeaderProps): OptionalTemplate => {
  const { name: game, daily } = props.siteGame.listing;
  const { today, route } = props.model;
  if (daily.length === 0) return nothing;
  const isCurrent = route?.is === "daily" && route.date === today;
  const look = dailyResultOn(props.model, game, today) ? "button daily" : "button daily unplayed";
  return routeLinkView(props, { is: "daily", game, date: today }, props.say.daily, {
    look,
    isCurrent,
  });
};

export const headerView = (props: HeaderProps): TemplateResult => {
  const { site, model, say, send } = props;
  return html`
    <header>
      <h1>
        ${site.icon ? html`<img src=${site.icon} alt="" width="36" height="36" />` : nothing}${line(site.title)}
      </h1>
      ${gameTabsView(props)}${dailyLink(props)}
      <button
        class="switch"
        role="switch"
        aria-checked=${model.isDebugging}
        @click=${() => send({ type: "toggleDebugger" })}
      >
        ${line(say.timeTravel)}
      </button>
    </header>
  `;
};
