import { hasFaultToReport } from "../../core/report/offer.js";
import type { FeatureSlots } from "../element/feature.js";
import type { Props } from "../element/props.js";

export const reportButtons = ({ session, say }: Props): FeatureSlots => {
  const report = { label: say.report, intent: { feature: "report", name: "report" } };
  return {
    buttons: [{ ...report, control: "report" }],
    noticeButtons: [hasFaultToReport(session) && report],
  };
};
