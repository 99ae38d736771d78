// What an element's attributes show of its model, for style sheets and for a host that reads them.

import { distinctUntilChanged, map, skip, type Observable } from "rxjs";
import type { Attributes } from "../../core/game/attributes.js";
import { sameFields } from "../../core/game/equality.js";
import type { GameTypes } from "../../core/game/game.js";
import { statusOf } from "../../core/log/playthrough.js";
import { playthroughOf, type Model } from "../../core/session/model.js";

/** The settings that the player can change too, as the model has them. */
const reflected = <G extends GameTypes>({ declared, settings, pilot }: Model<G>): Attributes => ({
  sound: settings.sound,
  ...("autopilot" in declared.settings && { autopilot: pilot !== "off" }),
});

/** Keeps `status` and those settings up to date. `onSet` is called after a setting has been written. */
export const reflect = <G extends GameTypes>(
  element: Element,
  model$: Observable<Model<G>>,
  onSet: () => void,
): void => {
  model$
    .pipe(
      map(playthroughOf),
      map((playthrough) => playthrough && statusOf(playthrough)),
      distinctUntilChanged(),
    )
    .subscribe((status) => status && element.setAttribute("status", status));
  model$.pipe(map(reflected), distinctUntilChanged(sameFields), skip(1)).subscribe((settings) => {
    Object.assign(element, settings);
    onSet();
  });
};
