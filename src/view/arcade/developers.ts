import { html, nothing, type TemplateResult } from "lit";
import { embedOf } from "../../core/arcade/embed.js";
import { copyStatus, type Part, type PageProps } from "./parts.js";

export const debuggerSwitch = ({ model, send }: PageProps): TemplateResult => html`
  <button
    class="switch"
    role="switch"
    aria-checked=${model.isDebugging}
    @click=${() => send({ type: "toggleDebugger" })}
  >
    <span>Time travel</span>
  </button>
`;

export const embedView = (props: PageProps): Part => {
  const { stage, send } = props;
  if (stage.is !== "dealt") return nothing;
  const text = embedOf(stage);
  return html`
    <details>
      <summary>Embed this game</summary>
      <p class="quiet">
        In a clone of Rewind Arcade, run <code>npm ci</code>. Copy its folder
        <code>dist/cdn</code> to your site as <code>/arcade</code>, and paste this in.
      </p>
      <pre><code>${text}</code></pre>
      <div class="row">
        <button @click=${() => send({ type: "copy", what: "embed", text })}>Copy HTML</button>
        ${copyStatus(props, "embed")}
      </div>
    </details>
  `;
};
