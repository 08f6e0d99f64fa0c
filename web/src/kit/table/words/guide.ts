/** What a piece can do, and how it earns its next ranks, in the sentences that the server wrote from its declaration. */

import type { PieceGuide } from "../../../api/types";
import { t } from "../../../i18n";
import { sentence, sentences } from "../../../i18n/formats";
import { colourOf, inColour } from "../../board/pieces";
import type { Table } from "../state/table";

/** The ranks that a piece can earn next, each as a sentence; or why it has none. A game without ranks says nothing. */
export function nextRanks({ pieces, view }: Table, piece: string): string[] {
  const type = pieces.find(piece);
  if (!type || !view.rules.advanced) return [];
  const above = pieces.all.filter(({ from }) => from === type.name);
  const told = ({ title: rank, deed, earned = "" }: PieceGuide) =>
    deed === "first-check" && !view.unchecked?.includes(colourOf(piece))
      ? t("guide.chance-gone", { rank })
      : t("guide.next-rank", { rank, earned });
  const open = above.filter(({ earned }) => earned).map(told);
  if (open.length > 0) return open;
  return [type.from && above.length === 0 ? t("guide.highest") : t("guide.no-further")];
}

/** The piece that a player names by its square, its title, its name or its letter. */
function pieceCalled(table: Table, word: string): string | undefined {
  const type = table.pieces.all.find(({ name, title, letter }) =>
    [name, title, letter].some((known) => known.toLowerCase() === word),
  );
  return table.position.value.get(word)?.charAt(0) ?? (type && inColour(type.letter, table.seat ?? "white"));
}

/** The answer to "info e4" or "info amazon": all of a piece's moves, and its next ranks. */
export function pieceGuide(table: Table, word: string): string {
  const piece = pieceCalled(table, word);
  if (!piece) return t("guide.not-found", { word });
  const moves = table.pieces.line(piece).map((type) => type.moves);
  return sentences(sentence(table.pieces.title(piece)), ...moves, ...nextRanks(table, piece));
}
