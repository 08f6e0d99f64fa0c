/** What a card's effects come to at a glance: for its colour, its picture, and the few words that fit on a small card. */

import { t } from "../../i18n";
import { amountText, bonuses, type CardData } from "./effects";
import { flatten } from "./lists";

/** The verbs that give a card its character, the most telling first, each with a colour and a picture. */
const characters: Record<string, [palette: string, picture: string]> = {
  attack: ["k", "swords"],
  blocks: ["r", "shield"],
  freeze: ["r", "snowflake"],
  swap: ["n", "mask"],
  revive: ["p", "bandage"],
  shield: ["r", "shield"],
  rank: ["q", "medal"],
  promote: ["q", "crown"],
  again: ["b", "echo"],
  next_turn: ["b", "hourglass"],
  choose: ["gold", "scales"],
  sacrifice: ["k", "chest"],
  look: ["many", "spyglass"],
  upgrade: ["craft", "anvil"],
  trash: ["copper", "sieve"],
  gain: ["p", "chest"],
  move: ["n", "horseshoe"],
  discard: ["craft", "cards"],
  discard_to: ["craft", "cards"],
  discount: ["gold", "coins"],
  on_loss: ["q", "banner"],
  on_gain: ["p", "key"],
};

const counted = ["draw", "actions", "buys", "coins"];

export function gistOf(card: CardData) {
  const effects = card.effects ?? [];
  const has: Record<string, unknown> = {
    ...Object.assign({}, ...effects),
    attack: flatten(effects).some(({ who }) => who === "opponent"),
    blocks: card.blocks,
    on_loss: card.on_loss?.length,
    on_gain: card.on_gain?.length,
  };
  const verb = Object.keys(characters).find((verb) => has[verb] || effects.some((effect) => verb in effect));
  const [palette, picture] = characters[verb ?? ""] ?? ["craft", "scroll"];
  const sure = effects.filter((effect) => Object.keys(effect).length === 1);
  const amounts = counted.flatMap((key) =>
    sure.flatMap((effect) => (effect[key] ? amountText(key, Number(effect[key])) : [])),
  );
  const keyword = verb && t("card.keyword", { verb });
  return { palette, picture, keyword, amounts: [...bonuses(card), ...amounts] };
}
