// Handles the history's messages.

import { loadFromFeatureAction, notify, type Change } from "../session/actions.js";
import type { Session } from "../session/session.js";
import { failed } from "../session/step.js";
import { withoutEntries } from "./cache.js";
import { onChange, withOwnEdit, type HistoryStep } from "./following.js";
import type { Environment, Model, Msg } from "./model.js";
import { onEvictedElsewhere, onPlayedElsewhere, onWritten } from "./write-back.js";
import { save, startWriteIfDue, warn } from "./write-back.js";

const ROWS_PER_PAGE = 20;

const handle = (
  model: Model,
  msg: Msg | Change,
  session: Session,
  env: Environment,
): HistoryStep => {
  const { list } = model;
  const withList = (changes: Partial<Model["list"]>): Model => ({
    ...model,
    list: list && { ...list, ...changes },
  });
  switch (msg.type) {
    case "change":
      return onChange(model, msg, env);
    case "save":
      return [save(model, session, env), []];
    case "due":
      return [{ ...model, isDue: true }, []];
    case "written":
      return onWritten(model, msg);
    case "storageFailed":
      return warn(model, msg.problem);
    case "evicted":
      return [{ ...model, hasEvicted: true }, []];
    case "evictedElsewhere":
      return [onEvictedElsewhere(model, env.now), []];
    case "playedElsewhere":
      return onPlayedElsewhere(model, msg);
    case "found":
      return [{ ...model, ...msg.findings }, []];
    case "openOutdated":
      return [model, [notify(), loadFromFeatureAction("history", "outdated")]];
    case "gathered":
      return withOwnEdit(model, { type: "addLines", lines: msg.lines });
    case "openList":
      return [{ ...model, list: { limit: ROWS_PER_PAGE, isStale: true } }, [{ type: "away" }]];
    case "closeList":
      return [{ ...model, list: undefined }, []];
    case "showMore":
      return [
        list?.isStale === false ? withList({ limit: list.limit * 2, isStale: true }) : model,
        [],
      ];
    case "listed":
      return [withList({ rows: msg.rows, isStale: false }), []];
    case "listFailed":
      return [{ ...model, list: undefined }, [failed(msg.problem)]];
    case "delete":
      return [
        withList(
          list?.confirming === msg.row.key ? { deleting: msg.row } : { confirming: msg.row.key },
        ),
        [],
      ];
    case "deleted": {
      const next = withList({ deleting: undefined, confirming: undefined, isStale: true });
      const ids = msg.records.map(({ line }) => line.id);
      return withOwnEdit(withoutEntries(next, msg.records), { type: "removeLines", ids });
    }
  }
};

export const update = (
  model: Model,
  msg: Msg | Change,
  session: Session,
  env: Environment,
): HistoryStep => {
  const [next, actions] = handle(model, msg, session, env);
  return [startWriteIfDue(next), actions];
};
