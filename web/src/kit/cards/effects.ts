import type { CardFace, Effect } from "../../api/types";
import { list } from "../../i18n/formats";
import { capital, count, withArticle } from "../../ui/text";
import type { Looks } from "../board/pieceSet";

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
  title?: string;
  flavour?: string;
  picture?: string;
  blocks?: boolean;
  effects?: Effect[];
  on_gain?: Effect[];
  on_loss?: Effect[];
}

/** Its own title, or "Press Gang" for press-gang. */
export const titleOf = (name: string, card: CardData | undefined) =>
  card?.title || name.split("-").map(capital).join(" ");

/** Whether a card is more than its ten short fields. The server then writes its text. */
export const hasEffects = ({ blocks, effects, on_gain, on_loss }: CardData) =>
  !!blocks || [effects, on_gain, on_loss].some((effects) => effects?.length);

/** The house rules that change a card's wording. */
export interface CardWording {
  remodel?: string;
  king_card?: string;
}

/** "move a rook or knight". */
export function moveText(card: CardData, pieces: Looks): string {
  const letters = [...card.moves];
  if (pieces.kinds.every(({ letter }) => letters.includes(letter))) return "move any piece";
  const titles = list(
    letters.map((letter) => pieces.title(letter)),
    "or",
  );
  return `move ${pieces.kindOf(letters[0] ?? "") === "king" ? `the ${titles}` : withArticle(titles)}`;
}

/** Whether a card has a form to be played in, beyond its bonuses. */
export const hasForm = (card: CardData) => card.moves !== "" || card.gain > 0 || card.promote || card.upgrade > 0;

/** The forms that a card may be played in, of which its player picks one: in full, and in a word. */
export function forms(
  card: CardData,
  wording: CardWording | undefined,
  pieces: Looks,
): { text: string; word: string }[] {
  const more = `${wording?.remodel === "up-to" ? "up to" : "exactly"} ${card.upgrade} more`;
  const lost = wording?.king_card === "any" ? "" : "lost ";
  const officers = ["rook", "knight", "bishop"].map((name) => pieces.titleOf(name));
  return [
    card.moves !== "" && { word: "move", text: moveText(card, pieces) },
    card.gain > 0 && { word: "gain", text: `gain a card costing up to ${card.gain}` },
    card.promote && {
      word: "promote",
      text: `promote ${withArticle(pieces.titleOf("pawn"))} to ${withArticle(lost + list(officers, "or"))}`,
    },
    card.upgrade > 0 && { word: "trash", text: `trash a card from your hand; gain one costing ${more}` },
  ].filter((form) => form !== false);
}

/** "Move a bishop, or gain a card costing up to 3", or "" for a card with no form. */
export function formsText(card: CardData, wording: CardWording | undefined, pieces: Looks): string {
  return capital(
    forms(card, wording, pieces)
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

/** Whether a card can be played. */
export function isAction(card: CardData): boolean {
  return hasForm(card) || bonuses(card).length > 0 || !!card.effects?.length;
}

/** All that a card does, in sentences. */
export function effectText(card: CardData, wording: CardWording | undefined, pieces: Looks, face?: CardFace): string {
  if (face && hasEffects(card)) return face.lines.join(" ");
  const parts = [
    formsText(card, wording, pieces),
    bonuses(card).join(", "),
    card.coins > 0 && `Worth ${count(card.coins, "coin")}`,
  ];
  return `${parts.filter(Boolean).join(". ") || "Does nothing"}.`;
}
