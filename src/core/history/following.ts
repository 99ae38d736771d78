// Follows the session, so that no other part of the element has to say that something needs saving.

import { offersControl } from "../element/settings.js";
import { sameJson } from "../game/equality.js";
import type { TreeEdit } from "../log/tree-edits.js";
import { hasEvents, type Tree } from "../log/tree.js";
import { edit, eventsPlayedIn, loadFromFeatureAction, notify } from "../session/actions.js";
import type { Action, Change, GameArrival } from "../session/actions.js";
import { isClockGoing } from "../session/clock.js";
import { clockOf, treeOf, type Session } from "../session/session.js";
import type { Step } from "../session/step.js";
import { cacheBoard, cacheLines, MAX_GAMES_IN_MEMORY, pruneCache, removalOf } from "./cache.js";
import type { Board, Environment, Model } from "./model.js";
import { slotOf } from "./slots.js";

export type HistoryStep = Step<Model, Action>;

const MAX_RECENT_GAMES = 10;

/** Asks for an edit of the tree that the history has no need to write. */
export const withOwnEdit = (model: Model, own: TreeEdit): HistoryStep => [
  { ...model, ownEdits: [...model.ownEdits, own] },
  [edit(own)],
];

const whereToStore = (
  session: Session,
  env: Environment,
  hostGame?: string,
): Pick<Board, "slot" | "namespace"> => {
  const location = env.locate();
  return { slot: slotOf(session, location, hostGame), namespace: location.namespace };
};

/** Notes that another game has taken the place of this one, so that the player can be offered it back. */
const rememberLeftGame = (model: Model, { tree: { line }, isAutosaved }: Board): Model => {
  const recent = new Set(line.hasLocalMoves ? [line.gameId, ...model.recent] : model.recent);
  const offer = model.offer || line.log.length > 0 || line.at > 0 ? "inNotice" : undefined;
  // A game that nobody has played was stored only so that it could be resumed.
  const spare =
    isAutosaved && !line.hasLocalMoves ? [{ ...removalOf(line), reason: "unplayed" } as const] : [];
  return pruneCache({
    ...model,
    removals: [...model.removals, ...spare],
    recent: [...recent].slice(0, MAX_RECENT_GAMES),
    offer,
  });
};

/** Catches up with the session's tree. This feature may have started late, or have been spared some changes. */
const follow = (model: Model, session: Session, env: Environment): Model => {
  const tree = treeOf(session);
  if (!tree || tree === model.board?.tree) return model;
  // Until an online game is over, its server keeps it, and nobody may play on from a copy of it.
  if (tree.remote && !tree.remote.isFinal) return model;
  const last = model.board?.tree.id === tree.id ? model.board : undefined;
  const { autosave, readonly } = session.settings;
  const isOnlySeek = last?.tree.line === tree.line && last.tree.others === tree.others;
  const isPlayed = last ? !isOnlySeek && hasEvents(tree) : tree.line.hasLocalMoves === true;
  const board: Board = {
    ...(last ?? whereToStore(session, env, model.hostGame)),
    tree,
    isAutosaved: autosave && (last?.isAutosaved || isPlayed),
  };
  if (isOnlySeek && readonly) return { ...model, board };
  // A running game is written every second, but it gets its place in the history with its first move.
  const isRunning = clockOf(session).is === "running" || isClockGoing(session);
  const mayWait = isOnlySeek || model.problem || (isRunning && last?.tree.line.hasLocalMoves);
  const next = cacheBoard(
    { ...model, isDue: model.isDue || !mayWait, failures: 0 },
    board,
    last?.tree,
    env.now,
  );
  return last && last.tree.line.gameId !== tree.line.gameId ? rememberLeftGame(next, last) : next;
};

const onArrival = (
  start: Model,
  arrival: GameArrival,
  { before, session }: Change,
  env: Environment,
): HistoryStep => {
  const tree = treeOf(session) ?? arrival.tree;
  const left = treeOf(before) && start.board;
  const { cause, isChosen, mayResume } = arrival;
  const { autosave, readonly } = session.settings;
  const incoming = start.incoming?.tree.id === tree.id ? start.incoming : undefined;
  const isResumed = cause === "resume" && !isChosen;
  // A recording that the host sets later is opened as it is, and does not name the games that follow it.
  const hostGame = cause === "open" && !isChosen && !mayResume ? undefined : start.hostGame;
  // A game that came unasked must not take the place of the one to resume until it has been played.
  const isWanted = isResumed
    ? incoming?.isWhollyStored
    : !readonly && (isChosen || (cause === "deal" && start.isSlotFree));
  const board: Board = {
    ...whereToStore(session, env, hostGame),
    ...incoming,
    tree,
    isAutosaved: autosave && isWanted === true,
  };
  const forgotten = { incoming: undefined, isSlotFree: false, hasEvicted: false };
  const model = {
    ...start,
    ...forgotten,
    board,
    hostGame,
    isDue: true,
    usesSaves: start.usesSaves || cause === "load",
  };
  const cached = isResumed ? model : cacheBoard(model, board, tree, env.now);

  const isAnotherGame = left !== undefined && left.tree.line.gameId !== tree.line.gameId;
  const next = isAnotherGame ? rememberLeftGame(cached, left) : cached;
  // The notice offers the last game only where the player may just have lost sight of it.
  const isOffered =
    cause === "resume"
      ? isResumed && !hasEvents(tree)
      : isAnotherGame || start.offer === "inNotice";
  const offer = next.offer && (isOffered ? "inNotice" : "inMenu");
  const isUnexplained = offer === "inNotice" && !isChosen && !isResumed && !session.notice;
  return [
    { ...next, offer },
    isUnexplained && offersControl(session.settings, "any") ? [notify("replaced")] : [],
  ];
};

/** A level may be restarted thousands of times, and a move costs more with each line in the tree. The history keeps them. */
const unloadOldLines = (model: Model, { others, line }: Tree): HistoryStep => {
  const games = new Set([line, ...others.slice(-MAX_GAMES_IN_MEMORY)].map(({ gameId }) => gameId));
  const ids = others.flatMap(({ id, gameId }) => (games.has(gameId) ? [] : [id]));
  return ids.length >= MAX_GAMES_IN_MEMORY
    ? withOwnEdit(model, { type: "removeLines", ids })
    : [model, []];
};

const onNewRules = (start: Model, change: Change, env: Environment): HistoryStep => {
  const { before, session } = change;
  const [left, tree, { board }] = [treeOf(before), treeOf(session), start];
  if (!tree)
    return [left && board ? { ...rememberLeftGame(start, board), offer: "inMenu" } : start, []];
  // New rules may have other defaults. A reload will look for the game under those, so it is stored there.
  const isMoving = board && sameJson(board.slot.options, before.options);
  const moved = isMoving
    ? { ...board, slot: { ...board.slot, options: { ...session.options } } }
    : board;
  const model = follow({ ...start, board: moved }, session, env);
  // A stored game that the last rules could not resume may suit these.
  const isPlaceholder =
    !hasEvents(tree) && !tree.remote && !model.board?.isAutosaved && model.hostGame === undefined;
  const mayResume =
    isPlaceholder && session.settings.autosave && !session.settings.readonly && left !== tree;
  return [model, mayResume ? [notify(), loadFromFeatureAction("history", "autosave")] : []];
};

/** A note is no play. It is kept with a game that is being stored, but does not make that the latest game. */
const onNote = (model: Model, tree: Tree, { now }: Environment): Model => {
  if (!model.board) return model;
  const board = { ...model.board, tree };
  if (!board.isAutosaved) return { ...model, board };
  const purpose = { write: "autosave", isRewrite: true } as const;
  return cacheLines({ ...model, board, isDue: true }, [tree.line], board, tree, purpose, now);
};

export const onChange = (start: Model, change: Change, env: Environment): HistoryStep => {
  const { action, before, session } = change;
  const tree = treeOf(session);
  if (action.type === "open" && action.arrival && !tree?.remote)
    return onArrival(follow(start, before, env), action.arrival, change, env);
  if (action.type === "declare") return onNewRules(start, change, env);
  if (action.type === "edit" && start.ownEdits.includes(action.edit)) {
    const ownEdits = start.ownEdits.filter((own) => own !== action.edit);
    return [{ ...start, ownEdits, board: start.board && tree && { ...start.board, tree } }, []];
  }
  if (action.type === "edit" && action.edit.type === "note" && tree)
    return [onNote(follow(start, before, env), tree, env), []];
  const model = follow(start, session, env);
  const { autosave } = session.settings;
  if (model.board && autosave !== before.settings.autosave) {
    const { tree: same, slot } = model.board;
    const isAutosaved = autosave && same.line.hasLocalMoves === true;
    const board = {
      ...model.board,
      isAutosaved,
      isWhollyStored: false,
      slot: { ...slot, place: env.locate().place },
    };
    return [cacheBoard({ ...model, isDue: true }, board, same, env.now), []];
  }
  if (action.type === "away") return [{ ...model, isDue: true, journal: model.entries }, []];
  if (action.type === "restart" && tree && !session.isInspected) return unloadOldLines(model, tree);
  if (model.offer !== "inNotice") return [model, []];
  const isMove =
    ["undo", "redo"].includes(action.type) ||
    (tree?.line.hasLocalMoves && eventsPlayedIn(change).some(session.declaration.game.isMove));
  return [isMove ? { ...model, offer: "inMenu" } : model, []];
};
