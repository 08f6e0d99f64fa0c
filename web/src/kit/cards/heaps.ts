export interface Heap {
  card: string;
  count: number;
}

/** Counts equal cards, keeping the order in which they first appear. */
export function heaps(names: readonly string[]): Heap[] {
  return [...new Set(names)].map((card) => ({ card, count: names.filter((name) => name === card).length }));
}
