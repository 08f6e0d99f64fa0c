/** The lists of effects that stand inside an effect: the options of a choose, or what waits for the next turn. */

import type { Effect } from "../../api/types";

export const listsOf = ({ choose, next_turn }: Effect) => (choose ?? (next_turn ? [next_turn] : [])) as Effect[][];

export function withLists(effect: Effect, lists: Effect[][]): Effect {
  if (effect.choose) return { ...effect, choose: lists };
  return effect.next_turn ? { ...effect, next_turn: lists[0] } : effect;
}

/** Each effect of a list, and of the lists inside it. */
export const flatten = (effects: readonly Effect[] = []): Effect[] =>
  effects.flatMap((effect) => [effect, ...flatten(listsOf(effect).flat())]);

export const allEffects = (card: { effects?: Effect[]; on_gain?: Effect[]; on_loss?: Effect[] }) =>
  [card.effects, card.on_gain, card.on_loss].flatMap((effects) => flatten(effects));
