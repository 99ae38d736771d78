import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { PlayerSettings } from "../../core/arcade/player-data.js";
import { line } from "../element/parts.js";
import type { PageProps, OptionalTemplate } from "./parts.js";

const settingChoicesOf = ({ stage }: PageProps): PageProps["stage"]["loaded"]["ownSettings"] => ({
  sound: [false, true],
  ...stage.loaded.ownSettings,
});

/**
 * The value of each setting for this game. Games share stored settings by name, so a value that this
 * game does not have is replaced by its default.
 */
export const currentSettingsOf = (props: PageProps): PlayerSettings =>
  Object.fromEntries(
    Object.entries(settingChoicesOf(props)).flatMap(([name, values]) => {
      const value =
        values.find((each) => each === props.model.playerData.settings[name]) ?? values[0];
      return value === undefined ? [] : [[name, value]];
    }),
  );

export const settingsView = (props: PageProps): OptionalTemplate => {
  const { send, say, siteGame, stage } = props;
  const checkbox = ([label, [name, on]]: [
    string,
    readonly [string, string | boolean],
  ]): TemplateResult => {
    const isOn = currentSettingsOf(props)[name] === on;
    const toggled = isOn ? settingChoicesOf(props)[name]?.find((value) => value !== on) : on;
    return html`
      <label class="check">
        <input
          type="checkbox"
          .checked=${live(isOn)}
          @change=${() => send({ type: "set", settings: { [name]: toggled ?? on } })}
        />
        ${line(label)}
      </label>
    `;
  };
  const sound = stage.loaded.hasSounds && { [say.sound]: ["sound", true] as const };
  const checkboxes = Object.entries({ ...sound, ...siteGame.checkboxes }).map(checkbox);
  if (checkboxes.length === 0) return nothing;
  return html`
    <section>
      <h2>${line(say.settings)}</h2>
      <div class="row">${checkboxes}</div>
    </section>
  `;
};
