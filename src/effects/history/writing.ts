// Writing a game to the history.

import { getOrElse, isLeft, isRight, tryCatch } from "fp-ts/Either";
import { sameJson } from "../../core/game/equality.js";
import type { GameTypes } from "../../core/game/game.js";
import type { Work } from "../../core/game/work.js";
import { pastTheBound } from "../../core/history/eviction.js";
import { hasMoves, linesOf, type Visit } from "../../core/history/kept-game.js";
import { packing, type Packed } from "../../core/history/packing.js";
import type { HistoryCmd, Written } from "../../core/history/requests.js";
import { storageProblem } from "../storage.js";
import { noteInTab, type Library } from "./library.js";
import { unreadableSlot } from "./migration.js";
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
  visit?: Visit,
): Version => {
  const base = onto.bases.get(game.id);
  const isIntact = base !== undefined && onto.has(base.key);
  const present = isIntact
    ? [base]
    : onto.versions().filter(({ id, save }) => id === game.id && !save);
  const hasDiverged = present.some(
    (each) => each !== base && (!base || linesOf(each) !== linesOf(base)),
  );
  const replaced = hasDiverged ? [] : present;

  const others = replaced
    .flatMap(({ visits }) => visits)
    .filter((each) => !visit || !isSameVisit(each, visit));
  const visits = [...(visit ? [visit] : []), ...others].slice(0, MAX_VISITS);
  const id = hasDiverged ? from.world.freshName() : game.id;
  const written = onto.put({ game: { ...game, id, visits }, chunks }, from.world.freshName());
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
    if (base === written || hasMoves(base) || !base.visits.some((each) => isSameVisit(each, visit)))
      continue;
    remove(base.key);
    bases.delete(base.id);
  }
};

const autosave = <G extends GameTypes>(
  from: Library<G>,
  packed: Packed,
  { asker }: Write<G>,
): Partial<Written> => {
  const { place, seed, options, given } = from.whereabouts(asker);
  const visit = { place, seed, options: { ...options }, given, order: packed.game.order };
  const written = tryCatch(() => replace(from, from.stored, packed, visit), storageProblem);
  if (isLeft(written)) {
    replace(from, from.memory, packed, visit);
    return { problem: written.left };
  }
  const { id } = written.right;
  dropUnplayed(from.stored, written.right, visit);
  noteInTab(from, place, id);
  return id === packed.game.id ? {} : { newId: id };
};

/** The save that this replaces stays in the history, unless it is only an earlier moment of this game. */
const save = <G extends GameTypes>(
  from: Library<G>,
  { game, chunks }: Packed,
  { asker }: Write<G>,
): Partial<Written> => {
  const { place, query, seed, src } = from.whereabouts(asker);
  const earlier = getOrElse((): readonly Version[] => [])(from.storedVersions()).filter(
    ({ id, save }) => id === game.id && save?.place === place && save.query === query,
  );
  const saved = { ...game, order: from.nextOrder(), save: { place, query, seed, src } };
  const written = tryCatch(() => {
    from.stored.put({ game: saved, chunks }, from.world.freshName());
    earlier.forEach(({ key }) => from.stored.supersede(key));
    keepWithinBound(from, from.stored, game.id);
    return unreadableSlot(from, "save", place) !== undefined;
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
