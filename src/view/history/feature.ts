import { html } from "lit";
import { from, of, switchMap } from "rxjs";
import type { Model, Msg } from "../../core/history/model.js";
import { history } from "../../effects/history/feature.js";
import { browserServices, type HistoryServices } from "../../effects/history/world.js";
import { NOT_LOADED } from "../../effects/jobs.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { defineFeature, type ElementFeature, type FeatureServices } from "../element/feature.js";
import { historyButtons } from "./buttons.js";

export const historyFeatureWith =
  (world: HistoryServices) =>
  ({ place, scheduler }: FeatureServices): ElementFeature<Model, Msg> => {
    const feature = history(world, place, scheduler);
    return {
      ...feature,
      dom: (page, store) => [
        () =>
          page.rendered$.pipe(
            whileWanted(
              () => page.root.querySelector<HTMLElement>("[data-earlier-games]") ?? undefined,
              (holder) =>
                from(import("./dialog.js").catch(() => undefined)).pipe(
                  switchMap(
                    (code) =>
                      code?.showList(holder, page, feature.contextOf(store)) ??
                      of<Msg>({ type: "listFailed", problem: NOT_LOADED }),
                  ),
                ),
            ),
          ),
      ],
      view: ({ offer, list, hasEvicted }, props, send) => {
        const slots = historyButtons(props, offer);
        const isOutdated = props.session.notice?.key === "rulesChanged";
        const open = {
          label: props.say.openUnderNewRules,
          intent: () => send({ type: "openOutdated" }),
        };
        return {
          ...slots,
          noticeButtons: [isOutdated && open, ...(slots.noticeButtons ?? [])],
          remark: hasEvicted ? props.say.evicted : undefined,
          dialog: list && html`<div data-earlier-games .style=${"display:contents"}></div>`,
        };
      },
    };
  };

export default defineFeature(historyFeatureWith(browserServices));
