import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { dayOf } from "../../core/arcade/days.js";
import { chosenPreset } from "../../core/arcade/navigation.js";
import type { Listing } from "../../core/arcade/presets.js";
import { line } from "../element/parts.js";
import { linkTo, type FrameProps, type Part } from "./parts.js";
import { titleOf } from "./site.js";

/** On a phone, the tabs of many games scroll, and the current one must not start out of sight. */
const scrollToCurrentTab = (tabs?: Element): void =>
  queueMicrotask(() =>
    tabs
      ?.querySelector('[aria-current="true"]')
      ?.scrollIntoView({ block: "nearest", inline: "center" }),
  );

const tabs = (props: FrameProps): Part => {
  const { site, model, siteGame, say } = props;
  if (site.catalogue.length < 2) return nothing;
  const tab = (game: Listing): TemplateResult =>
    linkTo(
      props,
      { is: "preset", preset: chosenPreset(model, game) },
      titleOf(model, site.gameNamed(game.name)),
      { isCurrent: game === siteGame.listing },
    );
  return html`<nav class="tabs" aria-label=${say.games} ${ref(scrollToCurrentTab)}>
    ${site.catalogue.map(tab)}
  </nav>`;
};

const dailyLink = (props: FrameProps): Part => {
  const { name: game, daily } = props.siteGame.listing;
  const { today, playerData, route } = props.model;
  if (daily.length === 0) return nothing;
  const isCurrent = route?.is === "daily" && route.date === today;
  const look = dayOf(playerData.days, game, today) ? "button daily" : "button daily unplayed";
  return linkTo(props, { is: "daily", game, date: today }, props.say.daily, { look, isCurrent });
};

export const header = (props: FrameProps): TemplateResult => {
  const { site, model, say, send } = props;
  return html`
    <header>
      <h1>
        ${site.icon ? html`<img src=${site.icon} alt="" width="36" height="36" />` : nothing}${line(site.title)}
      </h1>
      ${tabs(props)}${dailyLink(props)}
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
