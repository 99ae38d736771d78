import { offersControl } from "../../core/element/settings.js";
import { treeOf } from "../../core/session/session.js";
import type { FeatureSlots } from "../element/feature.js";
import type { Props } from "../element/props.js";

/** After a fault the recording is offered whatever `controls` says, so that the player can send it to the author. */
export const fileButtons = ({ session, say }: Props): FeatureSlots => {
  const download = { label: say.download, intent: { feature: "files", name: "download" } };
  const isFaulty = treeOf(session) && session.notice?.problem?.code === "fault";
  return {
    buttons: [{ ...download, control: "files", place: "downloads" }],
    noticeButtons: [isFaulty && !offersControl(session.settings, "files") && download],
  };
};
