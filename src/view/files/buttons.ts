import type { FeatureSlots } from "../element/feature.js";
import type { Props } from "../element/props.js";

export const fileButtons = ({ say }: Props): FeatureSlots => {
  const intent = { feature: "files", name: "download" };
  return { buttons: [{ label: say.download, intent, control: "files", place: "downloads" }] };
};
