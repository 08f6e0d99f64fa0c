import type { CardFace, Effect } from "../../api/types";
import { t } from "../../i18n";
import { clauses, list, sentence, sentences } from "../../i18n/formats";
import { capital } from "../../ui/text";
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

/** Its own title, that of a card that comes with the game, or "Night Watch" for night-watch. */
export const titleOf = (name: string, card: CardData | undefined) =>
  card?.title || t("card.title", { name: name.replaceAll("-", "_") }) || name.split("-").map(capital).join(" ");

/** Whether a card is more than its ten short fields. The server then writes its text. */
export const hasEffects = ({ blocks, effects, on_gain, on_loss }: CardData) =>
  !!blocks || [effects, on_gain, on_loss].some((effects) => effects?.length);

/** The house rules that change a card's wording. */
export interface CardWording {
  remodel?: string;
  king_card?: string;
}

/** "move a rook or knight". */
export function moveText(card: CardData, pieces: Looks, drops = false): string {
  const letters = [...card.moves];
  const [first = ""] = letters;
  const any = pieces.kinds.every(({ letter }) => letters.includes(letter));
  const { vowel, gender, noun } = pieces.noun(first);
  return t("card.move", {
    drops,
    which: any ? "any" : pieces.kindOf(first) === "king" ? "king" : "some",
    pieces: list(
      letters.map((letter) => pieces.title(letter)),
      "or",
    ),
    vowel,
    gender,
    noun: letters.length === 1 ? noun : "",
  });
}

/** Whether a card has a form to be played in, beyond its bonuses. */
export const hasForm = (card: CardData) => card.moves !== "" || card.gain > 0 || card.promote || card.upgrade > 0;

/** The forms that a card may be played in, of which its player picks one: in full, and in a word. */
export function forms(
  card: CardData,
  wording: CardWording | undefined,
  pieces: Looks,
): { text: string; word: string }[] {
  const officers = ["rook", "knight", "bishop"].map((name) => pieces.titleOf(name));
  return [
    card.moves !== "" && { word: t("card.form-move"), text: moveText(card, pieces) },
    card.gain > 0 && { word: t("card.form-gain"), text: t("card.gain", { cost: card.gain }) },
    card.promote && {
      word: t("card.form-promote"),
      text: t("card.promote", {
        pawn: pieces.one(pieces.letterOf("pawn")),
        lost: wording?.king_card !== "any",
        vowel: pieces.noun(pieces.letterOf("rook")).vowel,
        pieces: list(officers, "or"),
      }),
    },
    card.upgrade > 0 && {
      word: t("card.form-trash"),
      text: t("card.upgrade", { exactly: wording?.remodel !== "up-to", more: card.upgrade }),
    },
  ].filter((form) => form !== false);
}

/** "Move a bishop, or gain a card costing up to 3", or "" for a card with no form. */
export function formsText(card: CardData, wording: CardWording | undefined, pieces: Looks): string {
  const [text = "", ...others] = forms(card, wording, pieces).map((form) => form.text);
  return capital(others.reduce((first, second) => t("card.either", { first, second }), text));
}

/** "+1 card", "+2 coins". */
export const amountText = (key: string, count: number) => t("card.amount", { key, count });

/** What playing the card adds, whatever its form: "+1 card", "+1 action". */
export function bonuses(card: CardData): string[] {
  return (["draw", "actions", "buys"] as const).filter((key) => card[key] > 0).map((key) => amountText(key, card[key]));
}

/** Whether a card can be played. */
export function isAction(card: CardData): boolean {
  return hasForm(card) || bonuses(card).length > 0 || !!card.effects?.length;
}

/** All that a card does, in sentences. */
export function effectText(card: CardData, wording: CardWording | undefined, pieces: Looks, face?: CardFace): string {
  if (face && hasEffects(card)) return sentences(...face.lines);
  const parts = [
    formsText(card, wording, pieces),
    clauses(...bonuses(card)),
    card.coins > 0 && t("card.worth-coin-coins", { coins: card.coins }),
  ];
  return sentences(...parts.map((part) => part && sentence(part))) || t("card.does-nothing");
}
