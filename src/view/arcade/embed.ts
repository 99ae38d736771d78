import { html, nothing, type TemplateResult } from "lit";
import { iframeHtml, scriptTagHtml, standaloneOf } from "../../core/arcade/embed.js";
import { levelOf } from "../../core/arcade/loaded-game.js";
import type { ShareButton } from "../../core/arcade/model.js";
import type { DealtStage } from "../../core/arcade/stage.js";
import { line } from "../element/parts.js";
import { button, copyStatus, mutedText, status, type PageProps, type Part } from "./parts.js";
import { titleOf } from "./site.js";

const snippet = (
  props: PageProps,
  what: ShareButton,
  about: string,
  label: string,
  text: string,
): TemplateResult => html`
  ${mutedText(about)}
  <pre><code .textContent=${text}></code></pre>
  <div class="row">
    ${button(props, label, { type: "copy", what, text })} ${copyStatus(props, what)}
  </div>
`;

const fileView = (props: PageProps, stage: DealtStage, url: string): TemplateResult => {
  const { model, siteGame, say } = props;
  const standalone = standaloneOf(url, siteGame.tag, stage, titleOf(model, siteGame));
  return html`
    ${mutedText(say.aboutFile)}
    <div class="row">
      ${button(props, say.downloadFile, { type: "download", standalone })}
      ${status(model.download ? say[model.download] : "")}
    </div>
  `;
};

export const embedView = (props: PageProps): Part => {
  const { model, stage, siteGame, say } = props;
  const { publicHome: home, route } = model;
  if (stage.is !== "dealt" || !route || model.isOtherBoard || !home) return nothing;
  // No attribute can hold a hand-made level, so only a frame can show one.
  const { script, standalone } = (!levelOf(props.game, stage.preset) && siteGame.embed) || {};
  const urlOf = (path: string): string => new URL(path, home).href;
  return html`
    <details>
      <summary>${line(say.embed)}</summary>
      ${snippet(props, "embed", say.aboutFrame, say.copyFrame, iframeHtml(home, route, titleOf(model, siteGame)))}
      ${script ? snippet(props, "script", say.aboutScript, say.copyScript, scriptTagHtml(urlOf(script), siteGame.tag, stage)) : nothing}
      ${standalone ? fileView(props, stage, urlOf(standalone)) : nothing}
    </details>
  `;
};
