import type { RuleBook } from "../../api/rules";
import { PieceShape, RankMark } from "../../kit/board/Piece";
import { type Rank, ranks } from "../../kit/board/pieces";
import { usePieces } from "../../kit/board/pieceSet";
import { capital } from "../../ui/text";
import { copies, inSheets } from "./contents";
import { artworkCredit, CutSheet } from "./Sheet";
import css from "./TokenSheets.module.css";

const grid = { columns: 6, rows: 8, width: 31, height: 31 };
export const tokensPerSheet = grid.columns * grid.rows;

const corners = ["7.5 7.5", "54.5 7.5", "7.5 54.5", "54.5 54.5"];

/** Square, since straight cuts are quick, and since its corners then show the rank from under a round piece. */
export function Token(props: { rank: string }) {
  const rank = props.rank as Rank;
  const type = usePieces().named(rank);
  return (
    <svg
      class={css.root}
      data-palette={rank === "champion" ? "gold" : ranks[rank].kind}
      viewBox="0 0 62 62"
      role="img"
      aria-label={`${capital(rank)} token`}
    >
      <rect width="62" height="62" />
      <circle class={css.face} cx="31" cy="31" r="25" />
      <g transform="translate(18 11) scale(.65)">
        <PieceShape piece={ranks[rank].kind.toUpperCase()} />
      </g>
      <text x="31" y="44">
        {capital(rank)}
      </text>
      {corners.map((corner) => (
        <g key={corner} transform={`translate(${corner}) scale(.85)`}>
          {type && <RankMark rank={type} />}
        </g>
      ))}
    </svg>
  );
}

export function TokenSheets({ tokens }: Pick<RuleBook["book"], "tokens">) {
  const credit = `Advanced Chess by Patrick Buckendorf / Laughing Gnome Games, CC BY 4.0. ${artworkCredit}`;
  const sheets = inSheets(copies(tokens), tokensPerSheet);
  return sheets.map((sheet, n) => (
    <CutSheet key={n} label={`Rank tokens, sheet ${n + 1} of ${sheets.length}`} grid={grid} margin={credit}>
      {sheet.map(({ rank }, place) => (
        <Token key={place} rank={rank} />
      ))}
    </CutSheet>
  ));
}
