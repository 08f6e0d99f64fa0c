/** What a rule set's kit holds, and what the players must bring. */

import type { RuleBook } from "../../api/rules";
import type { PieceGuide } from "../../api/types";
import { t } from "../../i18n";
import { piecesIn } from "../../kit/board/pieceSet";
import { colourOf, inColour } from "../../kit/board/pieces";
import { type Colour, opposite, parseField, piecesOf } from "../../kit/board/position";
import { allEffects } from "../../kit/cards/lists";
import { isFull } from "../../kit/editor/start";
import { cardCounts } from "../../kit/rulebook/draft";
import { rulesClockText } from "../../kit/words/names";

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
export function needs(sheet: RuleBook): string[] {
  const { rules: set, book } = sheet;
  const { deck, chess } = set;
  const cards = sum(cardCounts(set));
  const tokens = sum(book.tokens);
  const cutouts = sum(addedPieces(sheet)) + (chess.drops ? 0 : sum(sparePieces(sheet)));
  const effects = cardCounts(set).flatMap(({ card }) => [card, ...allEffects(card)]);
  const promotes = effects.some((effect) => effect.promote);
  const marks = ["freeze", "shield"].filter((verb) => effects.some((effect) => verb in effect));
  const { size } = parseField(sheet.board);
  const holes = chess.holes?.length ?? 0;
  return [
    isFull(size) ? t("print.chess-board-pieces") : t("print.need-board", { files: size.files, rows: size.rows }),
    chess.fog && t("print.need-fog"),
    holes > 0 && t("print.need-holes", { holes }),
    chess.duck && t("print.need-duck"),
    chess.drops && t("print.need-drops"),
    needsSecondSet(sheet) && t("print.pieces-from-second"),
    cutouts > 0 && t("print.need-cutouts", { cutouts }),
    promotes && deck?.king_card === "any" && t("print.spare-rooks-knights"),
    deck?.stacking && t("print.flat-pieces-stack"),
    cards > 0 && t("print.kits-card-cards", { cards }),
    deck?.suits && t("print.pack-52-playing"),
    deck?.suits && t("print.coin-mark-shield"),
    marks.length > 0 && t("print.need-markers", { effect: marks.length > 1 ? "both" : marks.join() }),
    tokens > 0 && t("print.kits-rank-token", { tokens }),
    chess.checks_to_win > 1 && t("print.need-counters", { count: 2 * (chess.checks_to_win - 1) }),
    chess.start === "chess960" && t("print.die-draw-back"),
    set.clock !== "" && t("print.a-clock-rulesclock", { rulesClock: rulesClockText(set) }),
  ].filter((need) => typeof need === "string");
}

const colours: Colour[] = ["white", "black"];

/** How many of each kind one side has in a chess set. */
const inOneSet = new Map(Object.entries({ pawn: 8, knight: 2, bishop: 2, rook: 2, queen: 1, king: 1 }));

/** How many of a kind one side starts with, ranked or not. */
function atStart(sheet: RuleBook, kind: string, colour: Colour): number {
  const pieces = piecesIn(sheet);
  return [...piecesOf(sheet.board), ...(parseField(sheet.board).pockets ?? "")].filter(
    (piece) => colourOf(piece) === colour && pieces.kindOf(piece) === kind,
  ).length;
}

/** Under drops a side may come to hold the other's pieces too. */
function mostHeld(sheet: RuleBook, kind: string, colour: Colour): number {
  const captured = sheet.rules.chess.drops && kind !== "king" ? atStart(sheet, kind, opposite(colour)) : 0;
  return atStart(sheet, kind, colour) + captured;
}

function needsSecondSet(sheet: RuleBook): boolean {
  const second = (count: number, held: number) => count > held && count <= 2 * held;
  return [...inOneSet].some(([kind, held]) => colours.some((colour) => second(atStart(sheet, kind, colour), held)));
}

/** The usual pieces beyond one set: under drops, and where a second set would not be enough. */
export function sparePieces(sheet: RuleBook): { piece: string; total: number }[] {
  return [...inOneSet].flatMap(([kind, held]) =>
    colours.flatMap((colour) => {
      const total = mostHeld(sheet, kind, colour) - held;
      return total > (sheet.rules.chess.drops ? 0 : held)
        ? [{ piece: piecesIn(sheet).letterOf(kind, colour), total }]
        : [];
    }),
  );
}

export type Cut = { total: number } & ({ piece: string } | { marker: "duck" | "hole" });

/** All that is cut out to stand on the board. */
export function cutoutsOf(sheet: RuleBook): Cut[] {
  const { duck, holes } = sheet.rules.chess;
  return [
    { marker: "duck", total: Number(duck) },
    { marker: "hole", total: holes?.length ?? 0 },
    ...addedPieces(sheet),
    ...sparePieces(sheet),
  ];
}

/** Whether the board is any other than a chess board. */
export const hasOwnBoard = ({ board, rules }: RuleBook) =>
  !isFull(parseField(board).size) || !!rules.chess.holes?.length;

const addedKinds = (sheet: RuleBook) =>
  piecesIn(sheet).kinds.filter((type) => type.in_play && !inOneSet.has(type.name));

/** The pieces that no chess set has, by FEN letter: those of the start, and one more of each that a pawn may become. */
export function addedPieces(sheet: RuleBook): { piece: string; total: number }[] {
  return addedKinds(sheet).flatMap(({ name, letter }) =>
    colours.map((colour) => ({
      piece: inColour(letter, colour),
      total: mostHeld(sheet, name, colour) + Number(sheet.rules.chess.promote_to.includes(letter)),
    })),
  );
}

/** For each added piece, one of the six that the start leaves over and that can stand in for it, if there is one. */
export function standIns(sheet: RuleBook): { type: PieceGuide; spare: string | undefined }[] {
  let free = [...inOneSet.keys()];
  return addedKinds(sheet).map((type) => {
    // One that also stands on the board as itself would be mistaken.
    const fits = free.filter((kind) =>
      colours.every(
        (colour) =>
          atStart(sheet, kind, colour) === 0 && atStart(sheet, type.name, colour) <= (inOneSet.get(kind) ?? 0),
      ),
    );
    const spare = fits.find((kind) => kind === type.family) ?? fits.at(-1);
    free = free.filter((kind) => kind !== spare);
    return { type, spare };
  });
}
