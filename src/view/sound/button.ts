import type { FeatureSlots } from "../element/feature.js";
import type { Props } from "../element/props.js";

/** The button only sets the `sound` attribute, which is what loads the feature. */
export const soundButton = ({
  session: { settings },
  definition,
  say,
  setProperties,
}: Props): FeatureSlots => ({
  buttons: [
    definition.sounds && {
      control: "sound",
      label: say.sound,
      intent: () => setProperties({ sound: !settings.sound }),
      pressed: settings.sound,
    },
  ],
});
