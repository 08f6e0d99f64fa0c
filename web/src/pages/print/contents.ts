/** What a rule set's kit holds, and what the players must bring. */

import type { RuleBook } from "../../api/rules";
import { alike, kindOf } from "../../kit/board/pieces";
import { piecesOf } from "../../kit/board/position";
import { cardCounts } from "../../kit/rulebook/draft";
import { clockText } from "../../kit/words/names";
import { count } from "../../ui/text";

export const suitCodes = [..."shdc"].flatMap((suit) => [..."23456789TJQKA"].map((value) => value + suit));

export function sum(counts: readonly { total: number }[]): number {
  return counts.reduce((all, { total }) => all + total, 0);
}

/** Repeats each thing as often as it is needed. */
export function copies<Thing extends { total: number }>(counts: readonly Thing[]): Thing[] {
  return counts.flatMap((thing) => Array<Thing>(thing.total).fill(thing));
}

export function inSheets<Thing>(things: readonly Thing[], each: number): Thing[][] {
  return Array.from({ length: Math.ceil(things.length / each) }, (_, n) => things.slice(n * each, (n + 1) * each));
}

/** The list of what you need, the kit's own parts included. */
export function needs({ rules: set, board, book }: RuleBook): string[] {
  const { deck, chess } = set;
  const cards = sum(cardCounts(set));
  const tokens = sum(book.tokens);
  const promotes = cardCounts(set).some(({ card }) => card.promote);
  return [
    "A chess board and its pieces.",
    needsSecondSet(board) && "Pieces from a second set: this start has more of some than one set holds.",
    promotes && deck?.king_card === "any" && "Spare rooks, knights and bishops, for promotions by card.",
    deck?.stacking && "Flat pieces that stack, or squares with room for two pieces.",
    cards > 0 && `This kit's ${count(cards, "card")}.`,
    deck?.suits && "A pack of 52 playing cards, without jokers.",
    deck?.suits && "A coin, to mark a shield.",
    tokens > 0 && `This kit's ${count(tokens, "rank token")}, or as many coins or counters.`,
    chess.checks_to_win > 1 && `${2 * (chess.checks_to_win - 1)} counters, or a pencil, to count the checks.`,
    chess.start === "chess960" && "A die, to draw the back rank.",
    set.clock !== "" && `A clock: ${clockText(set.clock, deck ? "turn" : "move")}.`,
  ].filter((need) => typeof need === "string");
}

function needsSecondSet(board: string): boolean {
  const pieces = piecesOf(board);
  const inOneSet = { p: 8, n: 2, b: 2, r: 2, q: 1, k: 1 };

  return pieces.some((piece) => pieces.filter((other) => alike(piece, other)).length > inOneSet[kindOf(piece)]);
}
