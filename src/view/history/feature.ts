import { html } from "lit";
import { from, of, switchMap, type Observable } from "rxjs";
import type { Model, Msg } from "../../core/history/model.js";
import { createHistoryFeature } from "../../effects/history/feature.js";
import { watchUnfinishedPlaces } from "../../effects/history/unfinished.js";
import { browserServices, type HistoryServices } from "../../effects/history/world.js";
import { CODE_NOT_LOADED_PROBLEM } from "../../effects/jobs.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { defineFeature, type ElementFeature, type FeatureServices } from "../element/feature.js";
import { historyButtons } from "./buttons.js";

export const createHistoryElementFeature =
  (world: HistoryServices) =>
  ({ place, scheduler }: FeatureServices): ElementFeature<Model, Msg> => {
    const feature = createHistoryFeature(world, place, scheduler);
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
                      code?.renderEarlierGames(holder, page, feature.contextOf(store)) ??
                      of<Msg>({ type: "listFailed", problem: CODE_NOT_LOADED_PROBLEM }),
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

export const watchUnfinished = (
  game: string,
  isWanted: (place: string) => boolean,
): Observable<readonly string[]> => watchUnfinishedPlaces(browserServices, game, isWanted);

export default defineFeature(createHistoryElementFeature(browserServices));
