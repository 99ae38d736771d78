// What the session makes of the history's answer to a query.

import { right } from "fp-ts/Either";
import { none, some } from "fp-ts/Option";
import type { GameTypes } from "../game/game.js";
import type { Found, Query } from "../history/requests.js";
import { reportOnce, withKeeping } from "./keeping.js";
import { trySources } from "./loading.js";
import { pendingSource, type Model, type Next } from "./model.js";
import { notified, report } from "./notice.js";
import { pendingSources, type Source } from "./sources.js";
import { andThen } from "./step.js";

/** Says why there is no game, where there is a reason to give. */
const explain = <G extends GameTypes>(
  model: Model<G>,
  query: Query<G>,
  found: Found<G>,
): Next<G> => {
  switch (found.is) {
    case "game":
      return [model, []];
    case "nothing":
      return [query.for === "save" ? notified(model, "nothingSaved") : model, []];
    case "outdated":
      return [
        {
          ...model,
          notice: { key: "rulesChanged", outdated: found.key, again: !model.notice?.again },
        },
        [],
      ];
    case "refused":
      return (query.for === "autosave" ? reportOnce : report<Model<G>, G>)(model, found.problem);
  }
};

/** A source that the host named keeps its own game, unless the history has one that went on from that. */
const answeredBy = <G extends GameTypes>(source: Source<G>, found: Found<G>): Source<G> => {
  const { given } = found;
  if (found.is !== "game")
    return { ...source, query: undefined, given, answer: source.answer ?? right(none) };
  const answer = right(some(found.playthrough));
  return source.answer
    ? { type: "autosave", given, answer }
    : { ...source, query: undefined, answer };
};

export const found = <G extends GameTypes>(
  model: Model<G>,
  query: Query<G>,
  result: Found<G>,
): Next<G> => {
  const source = pendingSource(model);
  if (source?.query !== query) return [model, []];
  const earlier = model.keeping.earlier ?? (result.hasEarlier ? "inMenu" : undefined);
  const isPlaceFree = query.for === "autosave" && result.is === "nothing";
  return andThen(explain(withKeeping(model, { earlier, isPlaceFree }), query, result), (next) =>
    trySources(next, [answeredBy(source, result), ...pendingSources(model).slice(1)]),
  );
};
