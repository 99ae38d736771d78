import { flatMap, isLeft, right } from "fp-ts/Either";
import { sameFields } from "../game/equality.js";
import type { Problem, Result } from "../game/problem.js";
import { andThen, type Failed, type Program } from "../session/step.js";
import { isGameOnlyUrl, playerNameInUrl, trimPlayerName } from "./address.js";
import {
  EMPTY_PLAYER_DATA,
  mergePlayerData,
  type PlayerData,
  type PlayerSettings,
} from "./player-data.js";
import type { Cmd, Model, Msg, UpdateResult, LinkRequest, PageEnvironment } from "./model.js";
import {
  focusCardOfGameLeft,
  followAddress,
  onGameLoaded,
  goToRoute,
  onLinkRead,
  writeAddressCmd,
} from "./navigation.js";
import { formatRecordsFile, parseRecordsFile } from "./records-file.js";
import { resultKey } from "./records.js";
import { onGameEnded, isFromFile, storePlayerData } from "./scoring.js";
import { returnToStageBoard, onGameChanged } from "./shown-game.js";
import { isWatchingLink, stageOf } from "./stage.js";

/**
 * Moves the focus to the game, unless it is embedded in a frame, where that would take the focus from
 * the host page.
 */
const focusGameUnlessEmbedded = (model: Model): UpdateResult => [
  model,
  model.isGameOnly ? [] : [{ type: "focus" }],
];

const changeSettings = (model: Model, settings: PlayerSettings): UpdateResult =>
  sameFields(model.playerData.settings, { ...model.playerData.settings, ...settings })
    ? [model, []]
    : storePlayerData(model, { type: "settings", settings });

/**
 * Merges in the stored data, which arrives at the start and again after any tab changes it. If a tab
 * closed before it had packed a result's recording, this tab packs it.
 */
const onPlayerDataLoaded = (model: Model, data: PlayerData, problem?: Problem): UpdateResult => {
  const before = model.playerData;
  const playerData = { ...mergePlayerData(data, before), player: data.player };
  const known = new Set(before.unpacked?.map(({ entry }) => resultKey(entry)));
  const toPack = (playerData.unpacked ?? []).filter(({ entry }) => !known.has(resultKey(entry)));
  const player = model.player || before.player ? model.player : trimPlayerName(data.player);
  return [
    { ...model, playerData, player, storageProblem: problem },
    toPack.map((game) => ({ type: "pack", game })),
  ];
};

const onStarted = (
  model: Model,
  { href, data, problem, tabPlayer }: Msg & { type: "started" },
): UpdateResult => {
  const [known, entries] = onPlayerDataLoaded(model, data, problem);
  const named = playerNameInUrl(href);
  const player = named ?? trimPlayerName(tabPlayer ?? data.player);
  return andThen(
    focusGameUnlessEmbedded(
      followAddress({ ...known, player, isGameOnly: isGameOnlyUrl(href) }, href),
    ),
    (next) => [next, [...(named ? [writeAddressCmd(next, "replace")] : []), ...entries]],
  );
};

const renamePlayer = (model: Model, player: string): UpdateResult =>
  andThen(storePlayerData({ ...model, player }, { type: "player", player }), (named) => [
    named,
    model.player === model.playerData.player ? [] : [writeAddressCmd(named, "replace")],
  ]);

const resultKeysIn = ({ games, days }: PlayerData): ReadonlySet<string> =>
  new Set([...games, ...days].map(resultKey));

const importRecords = (model: Model, text: Result<string>): UpdateResult => {
  const file = flatMap(text, (source) => parseRecordsFile(source, model.games));
  if (isLeft(file)) return [{ ...model, imported: file }, []];
  const [next, commands] = storePlayerData(model, { type: "imported", data: file.right });
  const known = resultKeysIn(model.playerData);
  const added = [...resultKeysIn(next.playerData)].filter((result) => !known.has(result));
  const player = model.player || trimPlayerName(next.playerData.player);
  return [
    { ...next, player, imported: right(added.length), isImporting: true },
    [...commands, { type: "persist" }],
  ];
};

const startSharing = (model: Model, command: Cmd): UpdateResult => [
  { ...model, copied: undefined },
  [command],
];

/**
 * Sends a link, normally under the player's current name. A game that is being watched keeps its
 * author's name. So does one from a file, unless the player has cleared their own name, in which case
 * the link has none.
 */
const shareLink = (model: Model, { what, part, mode, intro }: LinkRequest): UpdateResult => {
  const [stage, tree] = [stageOf(model), model.shown?.tree];
  const { publicHome: home, hasShareSheet: bySheet } = model;
  if (!stage || !tree || !home) return [model, []];
  const keepsName = isWatchingLink(stage) || (isFromFile(model, tree) && model.player !== "");
  const player = part === "game" && keepsName ? undefined : model.player;
  const game = stage.listing.name;
  return startSharing(model, {
    type: "sendLink",
    what,
    part,
    mode,
    intro,
    home,
    game,
    player,
    bySheet,
  });
};

const update = (model: Model, msg: Msg | Failed): UpdateResult => {
  switch (msg.type) {
    case "failed":
      return [{ ...model, alert: { key: "problem", problem: msg.problem } }, []];
    case "dismiss":
      return focusGameUnlessEmbedded(
        model.alert ? { ...model, alert: undefined } : { ...model, hasUpdate: false },
      );
    case "started":
      return onStarted(model, msg);
    case "addressChanged":
      return andThen(focusGameUnlessEmbedded(followAddress(model, msg.href)), (next) =>
        focusCardOfGameLeft(model, next),
      );
    case "go":
      return goToRoute(model, msg);
    case "gameLoaded": {
      const next = onGameLoaded(model, msg.name, msg.game);
      return model.loaded.has(msg.name) ? [next, []] : focusGameUnlessEmbedded(next);
    }
    case "selectedByPointer":
      return focusGameUnlessEmbedded(model);
    case "backToGame":
      return [model, [{ type: "showGame" }]];
    case "showCourse":
    case "takeUpdate":
      return [model, [{ type: msg.type }]];
    case "set":
      return changeSettings(model, msg.settings);
    case "dateChanged":
      return [msg.today === model.today ? model : { ...model, today: msg.today }, []];
    case "nameChanged":
      return renamePlayer(model, trimPlayerName(msg.name));
    case "linkRead":
      return focusGameUnlessEmbedded(onLinkRead(model, msg));
    case "presetFound":
      return [{ ...model, linked: model.linked && { ...model.linked, preset: msg.preset } }, []];
    case "progressed":
      return [{ ...model, progress: msg.share }, []];

    case "gameChanged":
      return onGameChanged(model, msg.shown);
    case "unfinishedFound":
      return [{ ...model, unfinished: new Map(model.unfinished).set(msg.game, msg.keys) }, []];
    case "backToBoard":
      return [model, [{ type: "readHistory" }]];
    case "historyRead":
      return returnToStageBoard(model, msg.games);
    case "ended":
      return onGameEnded(model, msg);
    case "packed":
    case "rated":
      return storePlayerData(model, { type: "games", games: [msg.entry] });
    case "ratingFailed":
      return [{ ...model, hasRatingFailed: true }, []];

    case "export":
      return [
        model,
        [{ type: "saveFile", name: model.recordsFile, text: formatRecordsFile(model.playerData) }],
      ];
    case "import":
      return importRecords(model, msg.text);
    case "dataLoaded":
      return onPlayerDataLoaded(
        { ...model, isImporting: model.isImporting && msg.isDirty },
        msg.data,
        msg.problem,
      );
    case "persisted":
      return [{ ...model, persistence: msg.isGranted ? "granted" : "refused" }, []];

    case "share":
      return shareLink(model, msg);
    case "shareDay":
      return startSharing(model, { ...msg, type: "sendDay", bySheet: model.hasShareSheet });
    case "copy":
      return startSharing(model, {
        ...msg,
        type: "sendText",
        bySheet: model.hasShareSheet && (msg.what === "result" || msg.what === "invitation"),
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
      return [{ ...model, isDebugging: false, alert: { key: "noDebugger" } }, []];
    case "debuggerLoaded":
      return [model.alert?.key === "noDebugger" ? { ...model, alert: undefined } : model, []];
  }
};

export const createArcadeProgram = (
  environment: PageEnvironment & Pick<Model, "today" | "loaded">,
): Program<Model, Msg, Cmd> => ({
  init: {
    ...environment,
    unfinished: new Map(),
    player: "",
    playerData: EMPTY_PLAYER_DATA,
    isDebugging: false,
  },
  update,
});
