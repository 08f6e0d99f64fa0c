import { classes } from "../../ui/text";
import { colourOf, kindOf, type Rank, rankOf } from "./pieces";
import css from "./Piece.module.css";

/** Each mark hints at the rank's power, and is drawn around (0, 0) within a radius of 4. */
const marks: Record<Rank, string> = {
  veteran: "M-3 1.6 0-1.8 3 1.6",
  champion: "M-2.7-.3 0-3 2.7-.3M-2.7 3 0 .3 2.7 3",
  lancer: "M-2.6 2.6 2.5-2.5M-1-2.6h3.6V1",
  archbishop: "M0-3.6v7.2M-2.6-1h5.2",
  bastion: "M-2.4-2.4 2.4 2.4M-2.4 2.4 2.4-2.4",
  paladin: "M-3-1.4h6L1.2-3.1M3 1.4h-6l1.8 1.7",
  emperor: "M-2.8 2.3v-4.1L-1.3 0 0-2.6 1.3 0l1.5-1.8v4.1z",
};

/** A rank's mark, for use inside an SVG: a disc of radius 6 around (0, 0). */
export function RankMark({ rank }: { rank: Rank }) {
  return (
    <>
      <circle class={css.rankDisc} r="6" />
      <path class={css.rankGlyph} d={marks[rank]} />
    </>
  );
}

function Token({ y }: { y: number }) {
  return (
    <g transform={`translate(20 ${y})`}>
      <path class={css.rankTokenEdge} d="M-16 0v2a16 3.8 0 0 0 32 0V0z" />
      <ellipse class={css.rankToken} rx="16" ry="3.8" />
    </g>
  );
}

/** One piece by its FEN letter, for use inside an SVG: it fills 40 by 40 units. */
export function PieceShape({ piece }: { piece: string }) {
  const rank = rankOf(piece);
  const href = `#piece-${colourOf(piece).charAt(0)}${kindOf(piece)}`;
  if (!rank) return <use href={href} fill="none" />;
  const double = rank === "champion";
  return (
    <>
      <Token y={33.2} />
      {double && <Token y={30.2} />}
      <use href={href} fill="none" transform={double ? "translate(2 -.4) scale(.9)" : "translate(1 .2) scale(.95)"} />
      <g transform="translate(33 7.4)">
        <RankMark rank={rank} />
      </g>
    </>
  );
}

/** What stands on a square, for use inside an SVG: one piece, or a stack with its top piece in front. */
export function StackShape({ pieces }: { pieces: string }) {
  const [top = "", under] = pieces;
  const layer = (piece: string, transform?: string) => (
    <g data-piece={piece}>
      <g transform={transform}>
        <PieceShape piece={piece} />
      </g>
    </g>
  );
  if (!under) return layer(top);
  return (
    <>
      <rect class={css.stackPlate} x="1.5" y="1.5" width="37" height="37" rx="6" />
      {layer(under, "translate(-1 15.5) scale(.6)")}
      {layer(top, "translate(8.5 0) scale(.82)")}
    </>
  );
}

/** A piece or a stack on its own, as big as the text around it unless styled. Without a label it is decoration. */
export function Piece({ piece, label, class: extra }: { piece: string; label?: string; class?: string }) {
  return (
    <svg class={classes(css.root, extra)} viewBox="0 0 40 40" role="img" aria-label={label} aria-hidden={!label}>
      <StackShape pieces={piece} />
    </svg>
  );
}
