import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { settingsOf, type Settings } from "../../core/arcade/memory.js";
import type { PageProps } from "./parts.js";

export const settingsView = ({ model, stage, send }: PageProps): TemplateResult => {
  const { palette, symbols, sound } = settingsOf(model.memory);
  const checkbox = (label: string, isOn: boolean, toggled: Settings): TemplateResult => html`
    <label class="check">
      <input
        type="checkbox"
        .checked=${live(isOn)}
        @change=${() => send({ type: "set", settings: toggled })}
      />
      ${label}
    </label>
  `;
  const isClassic = palette === "classic";
  const looks = html`
    ${checkbox("Symbols", symbols === "on", { symbols: symbols === "on" ? "off" : "on" })}
    ${checkbox("Classic colours", isClassic, { palette: isClassic ? "accessible" : "classic" })}
  `;
  return html`
    <section>
      <h2>Settings</h2>
      <div class="row">
        ${checkbox("Sound", sound, { sound: !sound })}
        ${stage.game === "colour-me" ? looks : nothing}
      </div>
    </section>
  `;
};
