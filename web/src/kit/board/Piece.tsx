import { classes } from "../../ui/text";
import { DuckShape } from "./Duck";
import marks from "./marks.json";
import { hasPicture, Picture } from "./Picture";
import { type PieceLook, standardPieces, usePieces } from "./pieceSet";
import { colourOf } from "./pieces";
import { type Colour, duckSign } from "./position";
import css from "./Piece.module.css";

/** The marks of the seven ranks. Each hints at its power, and is drawn around (0, 0) within a radius of 4. */
const glyphs = new Map(Object.entries(marks));

const pictureOf = ({ picture }: PieceLook) => (picture && hasPicture(picture) ? picture : undefined);

/** A rank's mark, for use inside an SVG: a disc around (0, 0), of radius 6 or a little more. */
export function RankMark({ rank }: { rank: PieceLook }) {
  const [picture, glyph] = [pictureOf(rank), glyphs.get(rank.name)];
  return (
    <>
      <circle class={css.rankDisc} r={glyph && !picture ? 6 : 6.8} />
      {picture ? (
        <g transform="translate(-6.4 -6.6) scale(.32)">
          <Picture name={picture} colour="black" />
        </g>
      ) : glyph ? (
        <path class={css.rankGlyph} d={glyph} />
      ) : (
        <text class={css.letter}>{rank.letter}</text>
      )}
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

/** A plain piece: its picture, or else the nearest of the six, with its letter on a badge if it is another. */
function Figure({ kind, colour }: { kind: PieceLook; colour: Colour }) {
  const picture = pictureOf(kind);
  if (picture) return <Picture name={picture} colour={colour} />;
  return (
    <>
      <use href={`#piece-${colour.charAt(0)}${standardPieces.letterOf(kind.family, "black")}`} fill="none" />
      {kind.name !== kind.family && (
        <g class={css.badge} transform="translate(8.6 29.6)">
          <circle r="7.4" />
          <text class={css.letter}>{kind.letter}</text>
        </g>
      )}
    </>
  );
}

/** One piece by its FEN letter, for use inside an SVG: it fills 40 by 40 units. A rank stands on a token for each tier. */
export function PieceShape({ piece }: { piece: string }) {
  const undeclared = { name: piece, title: piece, letter: piece.toUpperCase(), kind: piece, family: "pawn" };
  const [kind = undeclared, ...ranks] = usePieces().line(piece);
  const figure = <Figure kind={kind} colour={colourOf(piece)} />;
  const rank = ranks.at(-1);
  if (!rank) return figure;
  // A tall pile has thinner tokens, and leaves the piece its size.
  const pile = Math.min(3 * (ranks.length - 1), 9);
  const scale = 0.95 - pile / 60;
  return (
    <>
      {ranks.map(({ name }, tier) => (
        <Token key={name} y={33.2 - (pile * tier) / Math.max(1, ranks.length - 1)} />
      ))}
      <g transform={`translate(${20 - 20 * scale} ${0.2 - pile / 5}) scale(${scale})`}>{figure}</g>
      <g transform="translate(33 7.4)">
        <RankMark rank={rank} />
      </g>
    </>
  );
}

/** What stands on a square, for use inside an SVG: the duck, one piece, or a stack with its top piece in front. */
export function StackShape({ pieces }: { pieces: string }) {
  if (pieces === duckSign) return <DuckShape />;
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
