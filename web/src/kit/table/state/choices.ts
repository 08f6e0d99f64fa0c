/** Narrows the legal actions by what the player has pointed at so far. All of it follows from the options alone. */

import type { ActionKind, Option } from "../../../api/types";
import { byWorth, type PieceSet } from "../../board/pieceSet";
import { originOf } from "./origins";

/** What the player has chosen on the way to an action. */
export interface Selection {
  card?: string;
  /** Which card of the hand that is, among equals. */
  slot?: string;
  form?: ActionKind;
  trashed?: string;
  trashedSlot?: string;
  pile?: string;
  /** Where the lifted piece is: its square, or its pocket. */
  square?: string;
  /** Another of the player's pieces that was tapped, and that the lifted one could move onto. */
  onto?: string;
  /** Actions that differ only in what the board cannot say: the card, the new piece, carrying, declining. */
  variants?: Option[];
  /** Whether the options of a card are put aside, to show the board under them. */
  folded?: boolean;
}

/** The forms of a card, in the order in which they are offered. */
const formOrder: ActionKind[] = ["move", "promote", "heal", "shield", "trash", "gain", "play"];

/** Whether these are the answers to a card's choice. Nothing else is legal then. */
export const answering = (options: readonly Option[]) => options[0]?.answers !== undefined;

/** The answer that picks a card of the hand. */
export const pickOf = (options: readonly Option[], card: string | undefined) =>
  options.find((option) => card && option.picked === card && !option.gained);

export function formsOf(options: readonly Option[], card: string | undefined): ActionKind[] {
  return formOrder.filter((form) => card && options.some((option) => option.card === card && option.kind === form));
}

/** The form that picking a card starts in. Gaining and playing it alone wait for their buttons. */
export function firstForm(options: readonly Option[], card: string): ActionKind | undefined {
  return formsOf(options, card).find((form) => form !== "gain" && form !== "play");
}

/** The actions that the selection still allows. With no card picked, these are the moves and the buys. */
export function narrow(options: readonly Option[], { card, form, trashed }: Selection): Option[] {
  if (answering(options)) return options.filter((option) => option.kind !== "option");
  if (!card || formsOf(options, card).length === 0) {
    return options.filter((option) => originOf(option) || option.kind === "buy");
  }
  return options.filter(
    (option) => option.card === card && option.kind === form && (!trashed || option.trashed === trashed),
  );
}

/** Where the piece from an origin can be put. A king castles onto its rook, and onto its new square if that is unambiguous. */
export function targets(options: readonly Option[], from: string): Map<string, Option[]> {
  const moves = options.filter((option) => originOf(option) === from);
  const plain = new Set(moves.filter((move) => !move.castle).map((move) => move.to));
  const found = new Map<string, Option[]>();
  for (const move of moves) {
    const { castle } = move;
    const kingTo = castle && castle.king_to !== from && !plain.has(castle.king_to) ? castle.king_to : undefined;
    for (const square of new Set(castle ? [castle.rook_from, kingTo] : [move.to])) {
      if (square) found.set(square, [...(found.get(square) ?? []), move]);
    }
  }
  return found;
}

/** The piles that can be bought or gained from now, each with its action. */
export function piles(options: readonly Option[], selection: Selection): Map<string, Option> {
  if (selection.form === "trash" && !selection.trashed) return new Map();
  const gaining = selection.form === "gain" || selection.form === "trash" || answering(options);
  const open = gaining ? narrow(options, selection) : options.filter((option) => option.kind === "buy");
  return new Map(open.flatMap((option) => (option.gained ? [[option.gained, option]] : [])));
}

const questions = ["card", "promotion", "carry", "decline"] as const;
export type Question = (typeof questions)[number];

/** The first thing in which some variants differ, and the variants that go with each answer. */
export function nextQuestion(
  pieces: PieceSet,
  variants: readonly Option[],
): { question: Question; answers: Option[][] } | undefined {
  for (const question of questions) {
    const values = [...new Set(variants.map((variant) => variant[question]))];
    if (question === "promotion") values.sort((a, b) => byWorth(pieces)(String(a), String(b)));
    const answers = values.map((value) => variants.filter((variant) => variant[question] === value));
    if (answers.length > 1) return { question, answers };
  }
  return undefined;
}

/** Of a move's variants, those that promote to a piece, if any do. */
export function promotingTo(variants: Option[], piece: string | undefined): Option[] {
  const found = variants.filter((option) => option.promotion === piece);
  return found.length > 0 ? found : variants;
}
