/** A persistent queue, as a list with the newest item first. A host may add very many, one by one. */
export type Queue<A> = { readonly newest: A; readonly earlier: Queue<A> } | undefined;

export const enqueued = <A>(earlier: Queue<A>, newest: A): Queue<A> => ({ newest, earlier });

/** The oldest first. */
export const inOrder = <A>(queue: Queue<A>): readonly A[] => {
  const items: A[] = [];
  for (let link = queue; link; link = link.earlier) items.push(link.newest);
  return items.reverse();
};
