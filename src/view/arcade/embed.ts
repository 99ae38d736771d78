import { html, nothing, type TemplateResult } from "lit";
import { iframeHtml, scriptTagHtml, standalonePageOf } from "../../core/arcade/embed.js";
import { handMadeSetupOf } from "../../core/arcade/loaded-game.js";
import type { ShareButton } from "../../core/arcade/model.js";
import type { DealtStage } from "../../core/arcade/stage.js";
import { line } from "../element/parts.js";
import {
  msgButtonView,
  copyStatusView,
  mutedTextView,
  statusTextView,
  type PageProps,
  type OptionalTemplate,
} from "./parts.js";
import { gameTitleOf } from "./site.js";

const copyableSnippetView = (
  props: PageProps,
  what: ShareButton,
  about: string,
  label: string,
  text: string,
): TemplateResult => html`
  ${mutedTextView(about)}
  <pre><code .textContent=${text}></code></pre>
  <div class="row">
    ${msgButtonView(props, label, { type: "copy", what, text })} ${copyStatusView(props, what)}
  </div>
`;

const downloadHtmlView = (props: PageProps, stage: DealtStage, url: string): TemplateResult => {
  const { model, siteGame, say } = props;
  const standalone = standalonePageOf(url, siteGame.tag, stage, gameTitleOf(model, siteGame));
  return html`
    ${mutedTextView(say.aboutFile)}
    <div class="row">
      ${msgButtonView(props, say.downloadFile, { type: "download", standalone })}
      ${statusTextView(model.download ? say[model.download] : "")}
    </div>
  `;
};

export const embedView = (props: PageProps): OptionalTemplate => {
  const { model, stage, siteGame, say } = props;
  const { publicHome: home, route } = model;
  if (stage.is !== "dealt" || !route || model.isOtherBoard || !home) return nothing;
  // No attribute can hold a hand-made level, so only a frame can show one.
  const { script, standalone } =
    (!handMadeSetupOf(props.game, stage.preset) && siteGame.embed) || {};
  const urlOf = (path: string): string => new URL(path, home).href;
  return html`
    <details>
      <summary>${line(say.embed)}</summary>
      ${copyableSnippetView(props, "embed", say.aboutFrame, say.copyFrame, iframeHtml(home, route, gameTitleOf(model, siteGame)))}
      ${script ? copyableSnippetView(props, "script", say.aboutScript, say.copyScript, scriptTagHtml(urlOf(script), siteGame.tag, stage)) : nothing}
      ${standalone ? downloadHtmlView(props, stage, urlOf(standalone)) : nothing}
    </details>
  `;
};
