import { html, nothing, type TemplateResult } from "lit";
import { dailyResultOn } from "../../core/arcade/scoring.js";
import { line } from "../element/parts.js";
import { routeLinkView, type HeaderProps, type OptionalTemplate } from "./parts.js";
import { gameTitleOf, type ResolvedArcade } from "./site.js";

export const siteTitleView = ({ icon, title }: ResolvedArcade): TemplateResult => html`
  <h1>${icon ? html`<img src=${icon} alt="" width="36" height="36" />` : nothing}${line(title)}</h1>
`;

const wayBackAndGameTitle = (props: HeaderProps): TemplateResult => html`
  ${routeLinkView(props, { is: "gallery" }, props.say.games, { look: "button to-gallery" })}
  <h1>${line(gameTitleOf(props.model, props.siteGame))}</h1>
`;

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
      ${site.catalogue.length > 1 ? wayBackAndGameTitle(props) : siteTitleView(site)}${dailyLink(props)}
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
