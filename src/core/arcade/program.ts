import { flatMap, isLeft, right } from "fp-ts/Either";
import { sameFields } from "../game/equality.js";
import type { Result } from "../game/problem.js";
import { andThen, type Failed, type Program } from "../session/step.js";
import { playerIn, tidyName } from "./address.js";
import { backToBoard, followGame } from "./board.js";
import { NO_MEMORY, settingsOf, united, type Memory, type Settings } from "./memory.js";
import type { Cmd, Model, Msg, Next, Sharing } from "./model.js";
import { arrive, go, unpacked, visit } from "./navigation.js";
import { formatRecords, parseRecords, RECORDS_FILE } from "./records-file.js";
import { resultKey } from "./records.js";
import { ended, entered, hinted, isOpened, jumped, moved, remember } from "./scoring.js";
import { isWatching, stageOf } from "./stage.js";

const FOCUS: Cmd = { type: "focus" };

const NO_DEBUGGER = "Time travel could not be loaded. Reload the page once you are online.";

/** An element also reports the settings that it was given, which are no choice of the player's. */
const set = (model: Model, settings: Settings): Next => {
  const now = settingsOf(model.memory);
  return sameFields(now, { ...now, ...settings })
    ? [model, []]
    : remember(model, { type: "settings", settings });
};

const recalled = (model: Model, stored: Result<Memory>): Model =>
  isLeft(stored)
    ? { ...model, storageTrouble: stored.left.message }
    : { ...model, memory: { ...united(stored.right, model.memory), player: stored.right.player } };

const start = (model: Model, { href, memory, guest }: Msg & { type: "started" }): Next => {
  const known = recalled(model, memory);
  const named = playerIn(href);
  const next = arrive({ ...known, player: named ?? tidyName(guest ?? known.memory.player) }, href);
  const entries = (known.memory.unpacked ?? []).map((game): Cmd => ({ type: "enter", game }));
  return [next, [...(named ? [visit(next, "replace")] : []), FOCUS, ...entries]];
};

const rename = (model: Model, player: string): Next =>
  andThen(remember({ ...model, player }, { type: "player", player }), (named) => [
    named,
    model.player === model.memory.player ? [] : [visit(named, "replace")],
  ]);

const resultsIn = ({ games, days }: Memory): ReadonlySet<string> =>
  new Set([...games, ...days].map(resultKey));

const importRecords = (model: Model, text: Result<string>): Next => {
  const file = flatMap(text, parseRecords);
  if (isLeft(file)) return [{ ...model, imported: file }, []];
  const [next, commands] = remember(model, { type: "imported", memory: file.right });
  const known = resultsIn(model.memory);
  const added = [...resultsIn(next.memory)].filter((result) => !known.has(result));
  const player = model.player || tidyName(next.memory.player);
  return [{ ...next, player, imported: right(added.length) }, [...commands, { type: "persist" }]];
};

/**
 * The name in the element's recording may be an old one, from an autosave, so it stays only on
 * moves that may be someone else's. Even there, a player who has cleared the name sends none.
 */
const share = (model: Model, { what, part, way }: Sharing): Next => {
  const isBorrowed = isWatching(stageOf(model)) || (isOpened(model) && model.player !== "");
  const player = part === "game" && isBorrowed ? undefined : model.player;
  const { home, hasShareSheet: bySheet } = model;
  return [
    { ...model, copied: undefined },
    [{ type: "sendLink", what, part, way, home, player, bySheet }],
  ];
};

const update = (model: Model, msg: Msg | Failed): Next => {
  switch (msg.type) {
    case "failed":
      return [{ ...model, trouble: msg.problem.message }, []];
    case "started":
      return start(model, msg);
    case "arrived":
      return [arrive(model, msg.href), [FOCUS]];
    case "go":
      return go(model, msg);
    case "pointed":
      return [model, [FOCUS]];
    case "backToGame":
      return [model, [{ type: "showGame" }]];
    case "showCourse":
      return [model, [{ type: "showCourse" }]];
    case "set":
      return set(model, msg.settings);
    case "dated":
      return [msg.today === model.today ? model : { ...model, today: msg.today }, []];
    case "named":
      return rename(model, tidyName(msg.name));
    case "unpacked":
      return [unpacked(model, msg), [FOCUS]];
    case "progressed":
      return [{ ...model, progress: msg.share }, []];

    case "hinted":
      return hinted(model);
    case "moved":
      return moved(model, msg.position);
    case "jumped":
      return jumped(model, msg.position, msg.recording);
    case "backToBoard":
      return [model, [{ type: "readHistory" }]];
    case "identified":
      return followGame(model, msg.shown);
    case "historyRead":
      return backToBoard(model, msg.games);
    case "ended":
      return ended(model, msg);
    case "entered":
    case "rated":
      return entered(model, msg.entry);
    case "jobFailed":
      // The game is kept until it has its stars, and the next visit tries again.
      return [model, []];
    case "export":
      return [model, [{ type: "saveFile", name: RECORDS_FILE, text: formatRecords(model.memory) }]];
    case "import":
      return importRecords(model, msg.text);
    case "recalled":
      return [recalled(model, msg.memory), []];
    case "stored": {
      const storageTrouble = isLeft(msg.result) ? msg.result.left.message : undefined;
      return [{ ...model, storageTrouble }, []];
    }
    case "share":
      return share(model, msg);
    case "copy": {
      const bySheet = model.hasShareSheet && msg.what !== "embed";
      return [{ ...model, copied: undefined }, [{ ...msg, type: "sendText", bySheet }]];
    }
    case "copied":
      return [{ ...model, copied: msg.copied }, []];
    case "download":
      return [{ ...model, download: "fetching" }, model.download === "fetching" ? [] : [msg]];
    case "downloaded":
      return [{ ...model, download: msg.worked ? "saved" : "failed" }, []];
    case "toggleDebugger":
      return [
        { ...model, isDebugging: !model.isDebugging },
        model.isDebugging ? [] : [{ type: "showDebugger" }],
      ];
    case "debuggerMissing":
      return [{ ...model, isDebugging: false, trouble: NO_DEBUGGER }, []];
    case "debuggerLoaded":
      return [model.trouble === NO_DEBUGGER ? { ...model, trouble: undefined } : model, []];
  }
};

export const arcade = (
  surroundings: Pick<Model, "home" | "isPhone" | "hasShareSheet" | "today">,
): Program<Model, Msg, Cmd> => ({
  init: { ...surroundings, chosen: {}, player: "", memory: NO_MEMORY, isDebugging: false },
  update,
});
