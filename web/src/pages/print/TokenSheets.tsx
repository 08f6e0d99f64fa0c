import type { RuleBook } from "../../api/rules";
import { t } from "../../i18n";
import { sentences } from "../../i18n/formats";
import { DuckShape } from "../../kit/board/Duck";
import { PieceShape, RankMark } from "../../kit/board/Piece";
import { usePieces } from "../../kit/board/pieceSet";
import { colourOf } from "../../kit/board/pieces";
import { paletteOf } from "../../kit/cards/CardArt";
import { capital, widthOf } from "../../ui/text";
import { copies, cutoutsOf, inSheets } from "./contents";
import { artworkCreditOf, CutSheet } from "./Sheet";
import css from "./TokenSheets.module.css";

const grid = { columns: 6, rows: 8, width: 31, height: 31 };
export const tokensPerSheet = grid.columns * grid.rows;

const corners = ["7.5 7.5", "54.5 7.5", "7.5 54.5", "54.5 54.5"];

/** A long title is squeezed to the width that there is. */
function Title({ text, y }: { text: string; y: number }) {
  return (
    <text x="31" y={y} textLength={widthOf(text) > 12 ? 42 : undefined} lengthAdjust="spacingAndGlyphs">
      {capital(text)}
    </text>
  );
}

/** Square, since straight cuts are quick, and since its corners then show the rank from under a round piece. */
export function Token({ rank }: { rank: string }) {
  const pieces = usePieces();
  const [kind, ...ranks] = pieces.line(pieces.letterOf(rank));
  const type = ranks.at(-1);
  if (!kind || !type) return null;
  return (
    <svg
      class={css.root}
      data-palette={ranks.length === 1 ? paletteOf(kind) : ranks.length === 2 ? "gold" : "many"}
      viewBox="0 0 62 62"
      role="img"
      aria-label={t("print.title-token", { title: capital(type.title) })}
    >
      <rect width="62" height="62" />
      <circle class={css.face} cx="31" cy="31" r="25" />
      <g transform="translate(18 11) scale(.65)">
        <PieceShape piece={kind.letter} />
      </g>
      <Title text={type.title} y={44} />
      {corners.map((corner) => (
        <g key={corner} transform={`translate(${corner}) scale(.85)`}>
          <RankMark rank={type} />
        </g>
      ))}
    </svg>
  );
}

/** A flat piece, for one that no chess set has. */
export function Cutout({ piece }: { piece: string }) {
  const pieces = usePieces();
  return (
    <svg
      class={css.root}
      data-palette={colourOf(piece) === "white" ? "craft" : "silver"}
      viewBox="0 0 62 62"
      role="img"
      aria-label={t("print.cutout", { piece: pieces.describe(piece) })}
    >
      <rect width="62" height="62" />
      <g transform="translate(7 3) scale(1.2)">
        <PieceShape piece={piece} />
      </g>
      <Title text={pieces.title(piece)} y={56} />
    </svg>
  );
}

/** What belongs to neither side. */
function Marker({ marker }: { marker: "duck" | "hole" }) {
  const name = t(marker === "duck" ? "print.duck" : "print.hole");
  return (
    <svg
      class={css.root}
      data-palette={marker === "duck" ? "n" : "many"}
      viewBox="0 0 62 62"
      role="img"
      aria-label={t("print.cutout", { piece: name })}
    >
      <rect width="62" height="62" />
      <g transform="translate(7 3) scale(1.2)">
        {marker === "duck" ? <DuckShape /> : <circle class={css.hole} cx="20" cy="20" r="16" />}
      </g>
      <Title text={name} y={56} />
    </svg>
  );
}

/** The pieces and markers, and then the ranks' tokens. */
export function TokenSheets({ book }: { book: RuleBook }) {
  const ranksCredit = t("print.advanced-chess-by");
  const credit = sentences(book.rules.advanced && ranksCredit, artworkCreditOf(book));
  const sheets = inSheets([...copies(cutoutsOf(book)), ...copies(book.book.tokens)], tokensPerSheet);
  const label = (n: number) =>
    t("print.token-sheet", { ranks: String(book.book.tokens.length > 0), sheet: n + 1, sheets: sheets.length });
  return sheets.map((sheet, n) => (
    <CutSheet key={n} label={label(n)} grid={grid} margin={credit}>
      {sheet.map((each, place) =>
        "rank" in each ? (
          <Token key={place} rank={each.rank} />
        ) : "piece" in each ? (
          <Cutout key={place} piece={each.piece} />
        ) : (
          <Marker key={place} marker={each.marker} />
        ),
      )}
    </CutSheet>
  ));
}
