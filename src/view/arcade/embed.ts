import { html, nothing } from "lit";
import { embedOf, standaloneOf } from "../../core/arcade/embed.js";
import { copyStatus, type PageProps, type Part } from "./parts.js";
import { NAMES } from "./words.js";

const DOWNLOAD_STATUS = {
  fetching: "Fetching the game…",
  saved: "Downloaded.",
  failed: "The game could not be fetched. Try again once you are online.",
};

export const embedView = (props: PageProps): Part => {
  const { model, stage, send } = props;
  if (stage.is !== "dealt" || model.isOffBoard) return nothing;
  const text = embedOf(model.home, stage);
  const download = (): void =>
    send({ type: "download", standalone: standaloneOf(model.home, stage, NAMES[stage.game]) });
  return html`
    <details>
      <summary>Embed this game</summary>
      <p class="quiet">Paste this into your page. It loads the game from this site.</p>
      <pre><code .textContent=${text}></code></pre>
      <div class="row">
        <button @click=${() => send({ type: "copy", what: "embed", text })}>Copy HTML</button>
        ${copyStatus(props, "embed")}
      </div>
      <p class="quiet">Or take it as one file, which needs no server and plays offline.</p>
      <div class="row">
        <button @click=${download}>Download HTML file</button>
        <span
          class="quiet"
          role="status"
          .textContent=${model.download ? DOWNLOAD_STATUS[model.download] : ""}
        ></span>
      </div>
    </details>
  `;
};
