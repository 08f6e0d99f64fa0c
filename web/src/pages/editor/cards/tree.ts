/** A card's effects as a tree. A list is found by its path: an effect's place and which of its lists, for each level down. */

import type { Effect } from "../../../api/types";
import { listsOf, withLists } from "../../../kit/cards/lists";

export type Path = readonly number[];

export function listAt(effects: Effect[], [place, list = 0, ...rest]: Path): Effect[] {
  return place === undefined ? effects : listAt(listsOf(effects[place] ?? {})[list] ?? [], rest);
}

export function withListAt(effects: Effect[], [place, list = 0, ...rest]: Path, next: Effect[]): Effect[] {
  if (place === undefined) return next;
  const effect = effects[place] ?? {};
  const lists = listsOf(effect);
  return effects.with(place, withLists(effect, lists.with(list, withListAt(lists[list] ?? [], rest, next))));
}

/** The path of every list, the card's own first. */
export function allPaths(effects: Effect[]): Path[] {
  const inner = effects.flatMap((effect, place) =>
    listsOf(effect).flatMap((list, n) => allPaths(list).map((path) => [place, n, ...path])),
  );
  return [[], ...inner];
}

/** How many levels of lists an effect holds. */
export const heightOf = (effect: Effect): number =>
  Math.max(0, ...listsOf(effect).map((list) => 1 + Math.max(0, ...list.map(heightOf))));

/** The lists that an effect can be put in: none that is inside it, and none so deep that it would pass the limit. */
export function destinations(effects: Effect[], path: Path, place: number, maxNesting: number): Path[] {
  const height = heightOf(listAt(effects, path)[place] ?? {});
  const inside = (other: Path) => [...path, place].every((step, level) => other[level] === step);
  return allPaths(effects).filter((other) => !inside(other) && other.length / 2 + 1 + height <= maxNesting);
}

/** Moves an effect to the end of another list. Adding it there first shifts no place. */
export function moved(effects: Effect[], from: Path, place: number, to: Path): Effect[] {
  const added = withListAt(effects, to, [...listAt(effects, to), listAt(effects, from)[place] ?? {}]);
  return withListAt(added, from, listAt(added, from).toSpliced(place, 1));
}

/** An effect's place as the server counts it: from 1, with the option of each choose on the way. */
export function trailOf(effects: Effect[], [place = 0, list, ...rest]: Path): number[] {
  const effect = effects[place] ?? {};
  if (list === undefined) return [place + 1];
  return [place + 1, ...(effect.choose ? [list + 1] : []), ...trailOf(listsOf(effect)[list] ?? [], rest)];
}
