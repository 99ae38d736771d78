import { flatMap, isLeft, right } from "fp-ts/Either";
import { sameFields } from "../game/equality.js";
import type { Problem, Result } from "../game/problem.js";
import { andThen, type Failed, type Program } from "../session/step.js";
import { isAloneIn, playerIn, tidyName } from "./address.js";
import { NO_PLAYER_DATA, mergePlayerData, type PlayerData, type Settings } from "./player-data.js";
import type { Cmd, Model, Msg, Next, Sharing, Surroundings } from "./model.js";
import { arrive, go, loaded, unpacked, visit } from "./navigation.js";
import { formatRecords, parseRecords } from "./records-file.js";
import { resultKey } from "./records.js";
import { ended, isFromFile, store } from "./scoring.js";
import { backToBoard, observed } from "./shown.js";
import { isWatching, stageOf } from "./stage.js";

/** A game in a frame on someone's page must not take the focus from that page as it loads. */
const focusing = (model: Model): Next => [model, model.isAlone ? [] : [{ type: "focus" }]];

const set = (model: Model, settings: Settings): Next =>
  sameFields(model.playerData.settings, { ...model.playerData.settings, ...settings })
    ? [model, []]
    : store(model, { type: "settings", settings });

/**
 * Takes in what is stored. That comes before the page starts unless the database is slow, and again
 * after any tab's change. A game whose tab closed before packing it is packed here.
 */
const dataLoaded = (model: Model, data: PlayerData, problem?: Problem): Next => {
  const before = model.playerData;
  const playerData = { ...mergePlayerData(data, before), player: data.player };
  const known = new Set(before.unpacked?.map(({ entry }) => resultKey(entry)));
  const toPack = (playerData.unpacked ?? []).filter(({ entry }) => !known.has(resultKey(entry)));
  const player = model.player || before.player ? model.player : tidyName(data.player);
  return [
    { ...model, playerData, player, storageTrouble: problem },
    toPack.map((game) => ({ type: "enter", game })),
  ];
};

const start = (model: Model, { href, data, problem, guest }: Msg & { type: "started" }): Next => {
  const [known, entries] = dataLoaded(model, data, problem);
  const named = playerIn(href);
  const player = named ?? tidyName(guest ?? data.player);
  return andThen(focusing(arrive({ ...known, player, isAlone: isAloneIn(href) }, href)), (next) => [
    next,
    [...(named ? [visit(next, "replace")] : []), ...entries],
  ]);
};

const rename = (model: Model, player: string): Next =>
  andThen(store({ ...model, player }, { type: "player", player }), (named) => [
    named,
    model.player === model.playerData.player ? [] : [visit(named, "replace")],
  ]);

const resultsIn = ({ games, days }: PlayerData): ReadonlySet<string> =>
  new Set([...games, ...days].map(resultKey));

const importRecords = (model: Model, text: Result<string>): Next => {
  const file = flatMap(text, (source) => parseRecords(source, model.games));
  if (isLeft(file)) return [{ ...model, imported: file }, []];
  const [next, commands] = store(model, { type: "imported", data: file.right });
  const known = resultsIn(model.playerData);
  const added = [...resultsIn(next.playerData)].filter((result) => !known.has(result));
  const player = model.player || tidyName(next.playerData.player);
  return [{ ...next, player, imported: right(added.length) }, [...commands, { type: "persist" }]];
};

const sending = (model: Model, command: Cmd): Next => [{ ...model, copied: undefined }, [command]];

/**
 * The name in the element's recording may be an old one, from an autosave, so it stays only on
 * moves that may be someone else's. Even there, a player who has cleared the name sends none.
 */
const share = (model: Model, { what, part, way, lead }: Sharing): Next => {
  const [stage, tree] = [stageOf(model), model.shown?.tree];
  const { publicHome: home, hasShareSheet: bySheet } = model;
  if (!stage || !tree || !home) return [model, []];
  const isAnothers = isWatching(stage) || (isFromFile(model, tree) && model.player !== "");
  const player = part === "game" && isAnothers ? undefined : model.player;
  const game = stage.listing.name;
  return sending(model, { type: "sendLink", what, part, way, lead, home, game, player, bySheet });
};

const update = (model: Model, msg: Msg | Failed): Next => {
  switch (msg.type) {
    case "failed":
      return [{ ...model, trouble: { key: "problem", problem: msg.problem } }, []];
    case "dismiss":
      return focusing(
        model.trouble ? { ...model, trouble: undefined } : { ...model, hasUpdate: false },
      );
    case "started":
      return start(model, msg);
    case "arrived":
      return focusing(arrive(model, msg.href));
    case "go":
      return go(model, msg);
    case "loaded": {
      const next = loaded(model, msg.name, msg.game);
      return model.loaded.has(msg.name) ? [next, []] : focusing(next);
    }
    case "pointed":
      return focusing(model);
    case "backToGame":
      return [model, [{ type: "showGame" }]];
    case "showCourse":
    case "takeUpdate":
      return [model, [{ type: msg.type }]];
    case "set":
      return set(model, msg.settings);
    case "dated":
      return [msg.today === model.today ? model : { ...model, today: msg.today }, []];
    case "named":
      return rename(model, tidyName(msg.name));
    case "unpacked":
      return focusing(unpacked(model, msg));
    case "placed":
      return [{ ...model, linked: model.linked && { ...model.linked, preset: msg.preset } }, []];
    case "progressed":
      return [{ ...model, progress: msg.share }, []];

    case "observed":
      return observed(model, msg.shown);
    case "backToBoard":
      return [model, [{ type: "readHistory" }]];
    case "historyRead":
      return backToBoard(model, msg.games);
    case "ended":
      return ended(model, msg);
    case "entered":
    case "rated":
      return store(model, { type: "games", games: [msg.entry] });
    case "ratingFailed":
      return [{ ...model, hasRatingFailed: true }, []];

    case "export":
      return [
        model,
        [{ type: "saveFile", name: model.recordsFile, text: formatRecords(model.playerData) }],
      ];
    case "import":
      return importRecords(model, msg.text);
    case "dataLoaded":
      return dataLoaded(model, msg.data, msg.problem);
    case "persisted":
      return [{ ...model, persistence: msg.isGranted ? "granted" : "refused" }, []];

    case "share":
      return share(model, msg);
    case "shareDay":
      return sending(model, { ...msg, type: "sendDay", bySheet: model.hasShareSheet });
    case "copy":
      return sending(model, {
        ...msg,
        type: "sendText",
        bySheet: model.hasShareSheet && msg.what === "result",
      });
    case "copied":
      return [{ ...model, copied: msg.copied }, []];
    case "download":
      return [{ ...model, download: "fetching" }, model.download === "fetching" ? [] : [msg]];
    case "downloaded":
      return [{ ...model, download: msg.worked ? "saved" : "failed" }, []];

    case "updateFound":
      return [{ ...model, hasUpdate: true }, []];
    case "toggleDebugger":
      return [
        { ...model, isDebugging: !model.isDebugging },
        [{ type: model.isDebugging ? "showGame" : "showDebugger" }],
      ];
    case "debuggerMissing":
      return [{ ...model, isDebugging: false, trouble: { key: "noDebugger" } }, []];
    case "debuggerLoaded":
      return [model.trouble?.key === "noDebugger" ? { ...model, trouble: undefined } : model, []];
  }
};

export const arcade = (
  surroundings: Surroundings & Pick<Model, "today" | "loaded">,
): Program<Model, Msg, Cmd> => ({
  init: { ...surroundings, player: "", playerData: NO_PLAYER_DATA, isDebugging: false },
  update,
});
