import { defer, fromEvent, map, startWith, timer, type Observable } from "rxjs";
import { currentFrame, init, update, type Model, type Msg } from "../../core/steps/model.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { defineFeature } from "../element/feature.js";

const motionPreference$: Observable<Msg> = defer(() => {
  const reduced = matchMedia("(prefers-reduced-motion)");
  return fromEvent(reduced, "change").pipe(
    startWith(undefined),
    map((): Msg => ({ type: "motion", isEnabled: !reduced.matches })),
  );
});

export default defineFeature<Model, Msg>(({ scheduler }) => ({
  init,
  update,
  subscriptions: [
    () => motionPreference$,
    whileWanted(
      ({ model, session }) => currentFrame(model, session),
      ({ ms }) => timer(ms, scheduler).pipe(map(() => ({ type: "elapsed" }))),
    ),
  ],
}));
