// A state is opaque to the kit, but a search has to look inside one: to replace its generators, and
// to weigh it. This sees the items of a list, a Map or a Set, and the public fields of anything else.

import { isObject } from "../game/equality.js";
import type { Work } from "../game/work.js";

/** A place that holds a value. A Set's members go by their order. */
interface Slot {
  readonly holder: object;
  readonly key: unknown;
}

/** Each object in a state, with every slot that holds it, and each text. The state itself comes first. */
export type Parts = ReadonlyMap<unknown, readonly Slot[]>;

/** The keys that lead from a state to one of its parts. */
export type Path = readonly unknown[];

export const forEachChild = (
  holder: unknown,
  use: (child: unknown, key: unknown) => void,
): void => {
  if (holder instanceof Map || Array.isArray(holder)) holder.forEach(use);
  else if (holder instanceof Set) [...holder].forEach(use);
  else if (isObject(holder) && !ArrayBuffer.isView(holder)) {
    for (const [key, child] of Object.entries(holder)) use(child, key);
  }
};

const childAt = (holder: unknown, key: unknown): unknown => {
  if (holder instanceof Map) return holder.get(key);
  return Reflect.get(holder instanceof Set ? [...holder] : Object(holder), String(key));
};

const setChild = (holder: object, key: unknown, child: unknown): void => {
  if (holder instanceof Map) holder.set(key, child);
  else if (holder instanceof Set) {
    const members = [...holder].with(Number(key), child);
    holder.clear();
    for (const member of members) holder.add(member);
  } else Reflect.set(holder, String(key), child);
};

const shallowCopy = (holder: object): object => {
  if (Array.isArray(holder)) return Array.from<unknown>(holder);
  if (holder instanceof Map) return new Map(holder);
  if (holder instanceof Set) return new Set(holder);
  const copy = { ...holder };
  Reflect.setPrototypeOf(copy, Reflect.getPrototypeOf(holder));
  return copy;
};

const PARTS_PER_YIELD = 256;

export function* partsOf(state: unknown): Work<Parts> {
  const parts = new Map<unknown, Slot[]>([[state, []]]);
  let count = 0;
  // A loop over a Map also reaches what is added to it, so a deep state needs no deep recursion.
  for (const holder of parts.keys()) {
    if (!isObject(holder)) continue;
    forEachChild(holder, (child, key) => {
      if (!isObject(child) && typeof child !== "string") return;
      if (!parts.has(child)) parts.set(child, []);
      if (isObject(child)) parts.get(child)?.push({ holder, key });
    });
    if (++count % PARTS_PER_YIELD === 0) yield;
  }
  return parts;
}

export const pathTo = (parts: Parts, part: unknown): Path => {
  const [state] = parts.keys();
  const keys: unknown[] = [];
  for (let at = part, slot; at !== state && (slot = parts.get(at)?.[0]); at = slot.holder) {
    keys.push(slot.key);
  }
  return keys.reverse();
};

export const partAt = (state: unknown, path: Path): unknown => path.reduce(childAt, state);

/** The state with some parts exchanged for others. Only what holds one of them is copied. */
export const withPartsReplaced = (
  state: unknown,
  parts: Parts,
  replacements: Iterable<readonly [object, object]>,
): unknown => {
  const copies = new Map<unknown, object>(replacements);
  for (const [original, copy] of copies) {
    for (const { holder, key } of parts.get(original) ?? []) {
      const parent = copies.get(holder) ?? shallowCopy(holder);
      setChild(parent, key, copy);
      copies.set(holder, parent);
    }
  }
  return copies.get(state) ?? state;
};
