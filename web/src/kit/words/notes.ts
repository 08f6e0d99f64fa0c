/** What cards did by themselves, and what a card asks, in words: for the table and the companion. */

import type { CardChoice, CardNote } from "../../api/types";
import { t } from "../../i18n";
import { list, sentences } from "../../i18n/formats";
import type { Colour } from "../board/position";
import { faceOf, type Guides } from "../cards/guides";
import { cardName, type Subject } from "./names";

/** "Knight and 2 Copper". */
export const tally = (items: readonly string[], name: (item: string) => string) =>
  list(
    [...Map.groupBy(items, name)].map(([card, { length: count }]) =>
      count > 1 ? t("card.copies", { count, card }) : card,
    ),
  );

export const cardList = (guides: Guides, cards: readonly string[]) => tally(cards, (card) => cardName(guides, card));

export function notesText(guides: Guides, notes: readonly CardNote[] = [], subject: (seat: Colour) => Subject): string {
  const told = ({ effect, seat, card, count = 0, cards = [] }: CardNote) => {
    // With no cards, these say only that a hand was searched for one.
    if (["block", "loss", "gain"].includes(effect) && cards.length === 0) return "";
    const { you, name } = subject(seat as Colour);
    const values = { effect, name, count, card: cardName(guides, card), cards: cardList(guides, cards) };
    return t("card.bonus", values) || t(you === "true" ? "card.note-you" : "card.note-other", values);
  };
  return sentences(...notes.map(told));
}

const stepOf = (guides: Guides, { card, step }: CardChoice) => faceOf(guides, card)?.steps[step];

/** What a card says to the player who has to choose. */
export function askedText(guides: Guides, choice: CardChoice): string {
  const step = stepOf(guides, choice);
  return (choice.gaining && step?.gaining) || (step?.prompt ?? "");
}

/** The words of one of a card's options, numbered from 1. */
export const optionText = (guides: Guides, choice: CardChoice | undefined, number = 0) =>
  (choice && stepOf(guides, choice)?.options?.[number - 1]) ?? "";

/** What a pick does with its card: "gain", "trash", "again" or a discard. */
export const pickEffect = ({
  gained,
  trashed,
  answers,
}: {
  gained?: string;
  trashed?: string;
  answers?: CardChoice;
}) => (gained ? "gain" : trashed ? "trash" : (answers?.effect ?? ""));
