// An object's layout is the names of its fields so far, in order. V8 builds each layout once and
// shares it between objects, so a text costs memory for its different layouts, not for their uses.

/** For each layout, by its number, the layouts that one more field leads to. */
type Tree = Map<number, Map<string, number>>;

/**
 * The layouts that have been met, which are the first `count` of the tree. A tree is only ever added
 * to, so a copy of this record can share it, and neither sees what the other meets later.
 */
export interface Layouts {
  tree: Tree;
  count: number;
}

/** The layout of an object that has no field yet. */
export const EMPTY = 0;

/** Stands for any layout that is not shared, and so is built again for each object that has it. */
export const UNSHARED = -1;

export const noLayouts = (): Layouts => ({
  tree: new Map([[EMPTY, new Map<string, number>()]]),
  count: 1,
});

const pruned = ({ tree, count }: Layouts): Tree =>
  new Map(
    [...tree]
      .slice(0, count)
      .map(([from, forks]) => [from, new Map([...forks].filter(([, to]) => to < count))]),
  );

/**
 * The layout that a field leads to, which is added to `layouts` if it is new. A layout shares only
 * the first `maxForks` of those that follow it.
 */
export const meet = (layouts: Layouts, from: number, name: string, maxForks: number): number => {
  if (from === UNSHARED) return UNSHARED;
  const found = layouts.tree.get(from)?.get(name);
  if (found !== undefined && found < layouts.count) return found;
  if (found === layouts.count) return layouts.count++;
  // Another record has added to the tree, so this one goes on with a tree of its own.
  if (layouts.tree.size > layouts.count) layouts.tree = pruned(layouts);
  const forks = layouts.tree.get(from);
  if (!forks || forks.size >= maxForks) return UNSHARED;
  forks.set(name, layouts.count);
  layouts.tree.set(layouts.count, new Map());
  return layouts.count++;
};
