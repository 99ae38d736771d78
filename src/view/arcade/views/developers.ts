import { html, nothing, type TemplateResult } from "lit";
import { embedOf } from "../program/embed.js";
import { copyStatus, type Part, type Scene } from "./parts.js";

export const debuggerSwitch = ({ model, send }: Scene): TemplateResult => html`
  <button
    class="switch"
    role="switch"
    aria-checked=${model.isDebugging}
    @click=${() => send({ type: "toggleDebugger" })}
  >
    <span>Time travel</span>
  </button>
`;

export const embedView = (scene: Scene): Part => {
  const { model, stage, send } = scene;
  if (stage.is !== "dealt") return nothing;
  const text = embedOf(stage, model.player);
  return html`
    <details>
      <summary>Embed this game</summary>
      <p class="quiet">
        Run <code>npm run build</code>, put the folder <code>dist/cdn</code> beside your page, and
        paste this in.
      </p>
      <pre><code>${text}</code></pre>
      <div class="row">
        <button @click=${() => send({ type: "copy", what: "embed", text })}>Copy HTML</button>
        ${copyStatus(scene, "embed")}
      </div>
    </details>
  `;
};
