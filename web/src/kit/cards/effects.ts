import { list } from "../../i18n/formats";
import { capital, count } from "../../ui/text";
import { type Kind, kindNames } from "../board/pieces";

/** A card's data, as a rule set holds it. */
export interface CardData {
  cost: number;
  coins: number;
  moves: string;
  draw: number;
  actions: number;
  buys: number;
  gain: number;
  promote: boolean;
  upgrade: number;
}

/** The house rules that change a card's wording. */
export interface CardWording {
  remodel?: string;
  king_card?: string;
}

export function kindsMoved(card: CardData): Kind[] {
  return [...card.moves.toLowerCase()] as Kind[];
}

function moveText(card: CardData): string {
  const names = kindsMoved(card).map((kind) => kindNames[kind]);
  if (names.length === 6) return "move any piece";
  return `move ${names[0] === "king" ? "the" : "a"} ${list(names, "or")}`;
}

/** The forms that a card may be played in, of which its player picks one: in full, and in a word. */
export function forms(card: CardData, wording: CardWording = {}): { text: string; word: string }[] {
  const more = `${wording.remodel === "up-to" ? "up to" : "exactly"} ${card.upgrade} more`;
  const lost = wording.king_card === "any" ? "" : "lost ";
  return [
    card.moves !== "" && { word: "move", text: moveText(card) },
    card.gain > 0 && { word: "gain", text: `gain a card costing up to ${card.gain}` },
    card.promote && { word: "promote", text: `promote a pawn to a ${lost}rook, knight or bishop` },
    card.upgrade > 0 && { word: "trash", text: `trash a card from your hand; gain one costing ${more}` },
  ].filter((form) => form !== false);
}

/** "Move a bishop, or gain a card costing up to 3", or "" for a card with no form. */
export function formsText(card: CardData, wording?: CardWording): string {
  return capital(
    forms(card, wording)
      .map((form) => form.text)
      .join(", or "),
  );
}

/** What playing the card adds, whatever its form: "+1 card", "+1 action". */
export function bonuses(card: CardData): string[] {
  const amounts = { card: card.draw, action: card.actions, buy: card.buys };
  return Object.entries(amounts)
    .filter(([, n]) => n > 0)
    .map(([noun, n]) => `+${count(n, noun)}`);
}

/** Whether there is more to a card than its coins. */
export function isAction(card: CardData): boolean {
  return forms(card).length + bonuses(card).length > 0;
}

/** All that a card does, in sentences. */
export function effectText(card: CardData, wording?: CardWording): string {
  const parts = [
    formsText(card, wording),
    bonuses(card).join(", "),
    card.coins > 0 && `Worth ${count(card.coins, "coin")}`,
  ];
  return `${parts.filter(Boolean).join(". ") || "Does nothing"}.`;
}

export function describeCard(name: string, card: CardData, wording?: CardWording): string {
  return `${capital(name)}, costs ${card.cost}. ${effectText(card, wording)}`;
}
