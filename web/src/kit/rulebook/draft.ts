/** Reading and changing a rule set by the paths of its keys. The server judges what is allowed. */

import type { RuleCard, RuleKey, RuleSet, RuleSheet } from "../../api/rules";
import type { Effect } from "../../api/types";
import { listsOf, withLists } from "../cards/lists";

type Table = Record<string, unknown>;

/** A card may be called "constructor", so a name is never looked up in the prototype. */
export function own<Value>(table: Readonly<Record<string, Value>> | undefined, name: string): Value | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}

export function valueAt(rules: RuleSet, path: string): unknown {
  return path.split(".").reduce<unknown>((table, name) => own(table as Table | undefined, name), rules);
}

function put(table: Table | undefined, [name = "", ...rest]: string[], value: unknown): Table {
  const next = { ...table, [name]: rest.length ? put(own(table, name) as Table | undefined, rest, value) : value };
  if (next[name] === undefined) delete next[name];
  return next;
}

/** A copy with the value at that path; undefined removes it. */
export function withValue(rules: RuleSet, path: string, value: unknown): RuleSet {
  return put(rules, path.split("."), value) as RuleSet;
}

export function same(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const names = Object.keys(a);
  return (
    names.length === Object.keys(b).length && names.every((name) => same((a as Table)[name], own(b as Table, name)))
  );
}

/** Moves rules to another base. A table that it has no use for is left behind, and comes back from `shelved`. */
export function rebase(rules: RuleSet, base: RuleSet, shelved: Partial<RuleSet>): RuleSet {
  const { advanced = shelved.advanced, ranks, deck = shelved.deck, ...rest } = rules;
  return {
    ...rest,
    base: base.base,
    ...(base.advanced && { advanced: advanced ?? base.advanced }),
    ...(base.advanced && { ranks: rules.advanced ? ranks : shelved.ranks }),
    ...(base.deck && { deck: deck ?? base.deck }),
  };
}

export const cardsPath = "deck.cards";

export function isCardKey(key: RuleKey): boolean {
  return key.path.startsWith(`${cardsPath}.*`);
}

/** The cards in the order of their piles. */
export function cardsByCost(rules: RuleSet): [string, RuleCard][] {
  return Object.entries(rules.deck?.cards ?? {}).sort(([a, x], [b, y]) => x.cost - y.cost || (a < b ? -1 : 1));
}

/** The cards that a rule set adds or changes. */
export function changedCards({ rules, changes }: Pick<RuleSheet, "rules" | "changes">): [string, RuleCard][] {
  return cardsByCost(rules).filter(([name]) => changes.some(({ key }) => within(key, `${cardsPath}.${name}`)));
}

/** A card with the declared default for each of its keys. */
export function blankCard(keys: readonly RuleKey[]): RuleCard {
  const short = keys.filter((key) => isCardKey(key) && key.kind !== "effects");
  return Object.fromEntries(short.map((key) => [key.path.split(".").at(-1), key.default]));
}

/** A copy with every effect of every card changed, the nested ones too. An effect for which `change` gives nothing is dropped. */
export function mapEffects(rules: RuleSet, change: (effect: Effect, card: string) => Effect | undefined): RuleSet {
  const mapped = (effects: Effect[], card: string): Effect[] =>
    effects.flatMap((effect): Effect[] => {
      const lists = listsOf(effect).map((list) => mapped(list, card));
      const changed = change(withLists(effect, lists), card);
      return changed ? [changed] : [];
    });
  let next = rules;
  for (const [name, card] of Object.entries(rules.deck?.cards ?? {})) {
    for (const key of ["effects", "on_gain", "on_loss"] as const) {
      const effects = card[key];
      if (effects) next = withValue(next, `${cardsPath}.${name}.${key}`, mapped(effects, name));
    }
  }
  return next;
}

/** Renames a card, in the starting deck and the effects that name it too; with no new name, removes it. */
export function renameCard(rules: RuleSet, name: string, newName?: string): RuleSet {
  const followed = mapEffects(rules, (effect) => {
    const key = ["gain", "card"].find((key) => effect[key] === name);
    return key && newName ? { ...effect, [key]: newName } : effect;
  });
  return [cardsPath, "deck.starting_deck"].reduce((next, table) => {
    const value = valueAt(next, `${table}.${name}`);
    const without = withValue(next, `${table}.${name}`, undefined);
    return newName ? withValue(without, `${table}.${newName}`, value) : without;
  }, followed);
}

/** Whether a path is that key or table, or lies inside it. */
export function within(path: string | undefined, table: string): boolean {
  return path === table || !!path?.startsWith(`${table}.`);
}

interface CardCount {
  name: string;
  card: RuleCard;
  /** On sale. */
  pile: number;
  /** In each player's starting deck, which doesn't come from the pile. */
  starting: number;
  total: number;
}

/** The cards that are in the game, in order of cost. */
export function cardCounts(set: RuleSet): CardCount[] {
  return cardsByCost(set)
    .map(([name, card]) => {
      const starting = own(set.deck?.starting_deck, name) ?? 0;
      return { name, card, pile: card.pile, starting, total: card.pile + 2 * starting };
    })
    .filter(({ total }) => total > 0);
}
