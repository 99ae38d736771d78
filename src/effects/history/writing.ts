// Writing a game to the history.

import { getOrElse, isLeft, isRight, tryCatch } from "fp-ts/Either";
import { sameJson } from "../../core/game/equality.js";
import type { GameTypes } from "../../core/game/game.js";
import type { Work } from "../../core/game/work.js";
import { pastTheBound } from "../../core/history/eviction.js";
import { hasMoves, allLogsOf, type Visit } from "../../core/history/kept-game.js";
import { packing, type Packed } from "../../core/history/packing.js";
import type { HistoryCmd, Written } from "../../core/history/requests.js";
import { joined } from "../../core/log/help.js";
import { storageProblem } from "../storage.js";
import { noteInTab, type Library } from "./library.js";
import { unreadableSlot } from "./old-values.js";
import type { Shelf } from "./shelf.js";
import type { Version } from "./versions.js";

type Write<G extends GameTypes> = HistoryCmd<G> & { readonly type: Written["as"] };

/** The places that resume one game. There is more than one only if it has been brought back elsewhere. */
const MAX_VISITS = 8;

const isSameVisit = (a: Visit, b: Visit): boolean =>
  sameJson([a.place, a.seed, a.options, a.given], [b.place, b.seed, b.options, b.given]);

const keepWithinBound = <G extends GameTypes>(from: Library<G>, onto: Shelf, id: string): void => {
  for (const { key, id: removed } of pastTheBound(onto.versions(), id)) {
    onto.remove(key);
    onto.bases.delete(removed);
    from.held.delete(removed);
  }
};

/**
 * Replaces the version of a game that this element last read or wrote. If another tab has played on
 * in the game since then, that tab's version stays, and this one becomes a game of its own.
 */
const replace = <G extends GameTypes>(
  from: Library<G>,
  onto: Shelf,
  { game, chunks }: Packed,
): Version => {
  const base = onto.bases.get(game.id);
  const isIntact = base !== undefined && onto.has(base.key);
  const present = isIntact
    ? [base]
    : onto.versions().filter(({ id, save }) => id === game.id && !save);
  const hasDiverged = present.some(
    (each) => each !== base && (!base || allLogsOf(each) !== allLogsOf(base)),
  );
  const hasNewMoves = !base || allLogsOf(base) !== allLogsOf(game);
  // A tab that has fallen behind, and has only looked about, has nothing to add.
  if (hasDiverged && base && !hasNewMoves) return base;
  const replaced = hasDiverged ? [] : present;

  const isElsewhere = (visit: Visit): boolean =>
    !game.visits.some((own) => isSameVisit(own, visit));
  const visits = [...game.visits, ...replaced.flatMap((each) => each.visits).filter(isElsewhere)];
  const id = hasDiverged ? from.world.freshName() : game.id;
  const version = {
    ...game,
    id,
    visits: visits.slice(0, MAX_VISITS),
    playedOrder: hasNewMoves && game.isMovedIn ? game.order : base?.playedOrder,
    learnt: joined(
      game.learnt ?? [],
      replaced.flatMap(({ learnt = [] }) => learnt),
    ),
  };
  // No game makes way for one that has no moves.
  const written = onto.put({ game: version, chunks }, from.world.freshName(), hasMoves(game));
  replaced.forEach(({ key }) => onto.supersede(key));
  onto.bases.delete(game.id);
  onto.bases.set(id, written);
  from.held.add(id);
  if (replaced.length === 0) keepWithinBound(from, onto, id);
  return written;
};

/** A deal that nobody has played is stored only until this element shows another game in its place. */
const dropUnplayed = ({ bases, remove }: Shelf, written: Version, visit: Visit): void => {
  for (const base of bases.values()) {
    if (
      base === written ||
      hasMoves(base) ||
      base.learnt?.length ||
      !base.visits.some((each) => isSameVisit(each, visit))
    )
      continue;
    remove(base.key);
    bases.delete(base.id);
  }
};

/** Stores the games that were refused, if there is room for them by now. */
export const retryRefused = <G extends GameTypes>(from: Library<G>): void => {
  for (const [id, packed] of from.refused) {
    if (isRight(tryCatch(() => replace(from, from.stored, packed), storageProblem)))
      from.refused.delete(id);
  }
};

const autosave = <G extends GameTypes>(
  from: Library<G>,
  { game, chunks }: Packed,
  { asker }: Write<G>,
): Partial<Written> => {
  const { place, seed, options, given } = from.whereabouts(asker);
  const visit = { place, seed, options: { ...options }, given, order: game.order };
  const packed = { game: { ...game, visits: [visit] }, chunks };
  const written = tryCatch(() => replace(from, from.stored, packed), storageProblem);
  if (isLeft(written)) {
    replace(from, from.memory, packed);
    if (hasMoves(game)) from.refused.set(game.id, packed);
    // A deal with no moves is no loss, and its first move may yet make room.
    return from.refused.size > 0 ? { problem: written.left } : {};
  }
  const { id } = written.right;
  from.refused.delete(game.id);
  dropUnplayed(from.stored, written.right, visit);
  noteInTab(from, place, id);
  return id === game.id ? {} : { newId: id };
};

/** Notes on the last save that play has gone on from it. If that cannot be written, the save stays as it is. */
export const markSave = <G extends GameTypes>({ lastSave, stored, world }: Library<G>): void =>
  void tryCatch(() => {
    if (!lastSave || lastSave.isOver || !stored.has(lastSave.key)) return;
    const current = { ...lastSave.current, help: joined(lastSave.current.help, ["undo"]) };
    const game = { ...lastSave, key: undefined, current };
    stored.put({ game, chunks: [] }, world.freshName(), false);
    stored.supersede(lastSave.key);
  }, storageProblem);

/** The save that this replaces stays in the history, unless it is only an earlier moment of this game. */
const save = <G extends GameTypes>(
  from: Library<G>,
  { game, chunks }: Packed,
  { asker }: Write<G>,
): Partial<Written> => {
  const { place, query, asked } = from.whereabouts(asker);
  const earlier = getOrElse((): readonly Version[] => [])(from.storedVersions()).filter(
    ({ id, save }) => id === game.id && save?.place === place && save.query === query,
  );
  const saved = { ...game, order: from.nextOrder(), save: { place, query, asked } };
  const written = tryCatch(() => {
    from.lastSave = from.stored.put({ game: saved, chunks }, from.world.freshName());
    earlier.forEach(({ key }) => from.stored.supersede(key));
    keepWithinBound(from, from.stored, game.id);
    return unreadableSlot(from.world.storage, from.game.name, "save", place) !== undefined;
  }, storageProblem);
  return isRight(written) ? { isBesideUnreadable: written.right } : { problem: written.left };
};

export function* writing<G extends GameTypes>(to: Library<G>, command: Write<G>): Work<Written> {
  const [{ game, chunks }, chains] = yield* packing(command.playthrough, to.chains);
  to.chains = chains;
  const packed = { game: { ...game, order: to.nextOrder(), leftAt: to.world.now() }, chunks };
  const written = { type: "written", as: command.type, id: game.id } as const;
  if (command.type === "save") return { ...written, ...save(to, packed, command) };
  if (command.type === "autosave") return { ...written, ...autosave(to, packed, command) };
  replace(to, to.memory, packed);
  return written;
}
