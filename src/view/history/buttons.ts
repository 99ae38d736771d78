// The history's buttons. They are on show before the feature has loaded, so they reach it by commands.

import { offersControl } from "../../core/element/settings.js";
import type { Model } from "../../core/history/model.js";
import { loadFromFeatureAction } from "../../core/session/actions.js";
import { treeOf } from "../../core/session/session.js";
import type { FeatureSlots } from "../element/feature.js";
import type { Props } from "../element/props.js";

export const historyButtons = ({ session, say }: Props, offer?: Model["offer"]): FeatureSlots => {
  const bringBack = {
    control: "new",
    label: say.bringBack,
    intent: loadFromFeatureAction("history", "earlier"),
  };
  const mayReplaceGame = offersControl(session.settings, "any") && !treeOf(session)?.remote;
  return {
    buttons: [
      { control: "save", label: say.save, key: "s", intent: { feature: "history", name: "save" } },
      {
        control: "save",
        label: say.load,
        key: "l",
        intent: loadFromFeatureAction("history", "save"),
      },
      offer === "inMenu" && bringBack,
      {
        control: "history",
        label: say.earlierGames,
        intent: { feature: "history", name: "openList" },
      },
    ],
    noticeButtons: [offer === "inNotice" && mayReplaceGame && bringBack],
  };
};
