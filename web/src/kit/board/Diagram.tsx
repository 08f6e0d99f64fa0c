import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Blast, DoomShape, type Explosion } from "./Blast";
import { DuckShape } from "./Duck";
import { Fog } from "./Fog";
import { boxAround, corner, cover, type Geometry, translate, unit } from "./geometry";
import { StackShape } from "./Piece";
import { type Colour, files, locate, middleOf, parseField, type Size, squareAt, squaresOf } from "./position";
import css from "./Diagram.module.css";

/**
 * A dot, a ring for a capture, a tinted square, a dashed frame, and a frame for a piece that must capture; and for a
 * premove, where it could go and where it does.
 */
export type Mark = "move" | "capture" | "selected" | "choice" | "forced" | "reach" | "premove";

/** An arrow; from a square to itself, a circle. */
export interface Arrow {
  from: string;
  to: string;
  tone?: "hint" | "threat" | undefined;
  /** Shown faintly in a circle: what is to be put there. */
  piece?: string | undefined;
}

export interface DiagramProps {
  /** A FEN, or its first field. It gives the size, and any duck. */
  board: string;
  /** What a screen reader hears. Without one the diagram is decoration. */
  label?: string;
  /** The side nearest the viewer. */
  bottom?: Colour;
  coordinates?: boolean;
  /** Two opposite corners of the part to show, such as ["c3", "g7"]. */
  crop?: readonly [string, string] | undefined;
  lastMove?: readonly string[];
  check?: string | undefined;
  shields?: readonly string[];
  /** The squares whose pieces a card has frozen. */
  frost?: readonly string[] | undefined;
  /** Outlines some squares; with true, the middle of the board. */
  hill?: boolean | readonly string[] | undefined;
  /** Draws the last row as the finish of a race. */
  finish?: boolean;
  holes?: readonly string[] | null | undefined;
  /** The squares that can't be seen. */
  fog?: readonly string[] | undefined;
  explosion?: Explosion | undefined;
  /** The squares that an explosion would clear. */
  doomed?: readonly string[] | undefined;
  marks?: Readonly<Record<string, Mark>>;
  arrows?: readonly Arrow[];
  /** Drawn in place of the pieces, by a board that moves them. */
  children?: ComponentChildren;
}

export const hillOf = ({ hill, holes }: DiagramProps, size: Size) =>
  hill === true ? middleOf(size).filter((square) => !holes?.includes(square)) : hill || [];

/** a1 is dark on a board of any size. */
const isDark = (square: string) => locate(square).reduce((x, y) => x + y) % 2 === 1;

/** Letters along the near edge and numbers up the left. They are light on a hole or in the fog. */
function Coordinates({ geometry, dim }: { geometry: Geometry; dim: readonly string[] }) {
  const { size, bottom } = geometry;
  // They stay about as large on the screen when the squares grow.
  const scale = (Math.max(size.files, size.rows) + 4) / 12;
  const label = (x: number, y: number, part: 0 | 1) => {
    const square = squareAt(x, y, bottom, size) ?? "";
    const down = part ? 7 * scale : unit - 1.8;
    return (
      <text
        key={square[part]}
        class={dim.includes(square) ? css.dim : undefined}
        x={x * unit + 1.5}
        y={y * unit + down}
      >
        {square[part]}
      </text>
    );
  };
  return (
    <g class={css.coordinates} style={{ "--scale": scale }}>
      {Array.from({ length: size.files }, (_, x) => label(x, size.rows - 1, 0))}
      {Array.from({ length: size.rows }, (_, y) => label(0, y, 1))}
    </g>
  );
}

/** A chequered band across the last row. */
function Finish({ geometry }: { geometry: Geometry }) {
  const { size } = geometry;
  const { y, width } = boxAround([`a${size.rows}`, `${files[size.files - 1]}${size.rows}`], geometry);
  const band = (row: number) => `M${row % 2 ? 8 : 0} ${y + 4 + 8 * row}H${width}`;
  return (
    <g class={css.finish}>
      <rect y={y} width={width} height={unit} />
      <path d={[0, 1, 2, 3, 4].map(band).join("")} />
    </g>
  );
}

function MarkShape({ mark }: { mark: Mark }) {
  if (mark === "move") return <circle class={css.move} cx="20" cy="20" r="6" />;
  if (mark === "capture") return <circle class={css.capture} cx="20" cy="20" r="17.8" />;
  if (mark === "choice" || mark === "forced")
    return <rect class={mark === "choice" ? css.choice : css.forced} x="2" y="2" width="36" height="36" rx="5" />;
  if (mark === "reach") return <path class={css.reach} d="M0 0h9L0 9zM40 0v9l-9-9zM40 40h-9l9-9zM0 40v-9l9 9z" />;
  return <rect class={mark === "selected" ? css.selected : css.premove} x=".7" y=".7" width="38.6" height="38.6" />;
}

function ArrowShape({ arrow, geometry }: { arrow: Arrow; geometry: Geometry }) {
  const [ax, ay] = corner(arrow.from, geometry);
  const [bx, by] = corner(arrow.to, geometry);
  const length = Math.hypot(bx - ax, by - ay);
  const angle = (Math.atan2(by - ay, bx - ax) * 180) / Math.PI;
  const place = `translate(${ax + unit / 2} ${ay + unit / 2}) rotate(${angle})`;
  return (
    <g class={css.arrow} data-tone={arrow.tone} transform={place}>
      {length ? <path d={`M11-3.2H${length - 17}V-9.5l15 9.5-15 9.5V3.2H11z`} /> : <circle r="18" />}
      {arrow.piece && (
        <g transform="scale(.7) translate(-20 -20)" opacity="0.8">
          <StackShape pieces={arrow.piece} />
        </g>
      )}
    </g>
  );
}

/** A picture of a position on a board of any size. It fills the width that it is given. */
export function Diagram(props: DiagramProps) {
  const { board, label, bottom = "white", check, fog, explosion, marks = {} } = props;
  const glow = useId();
  const { size, position, duck } = parseField(board);
  const geometry = { size, bottom };
  const squares = squaresOf(size);
  const hill = hillOf(props, size);
  const holes = props.holes?.filter((square) => squares.includes(square)) ?? [];
  const viewBox = Object.values(boxAround(props.crop ?? squares, geometry)).join(" ");
  const at = (square: string) => translate(square, geometry);
  return (
    <svg class={css.root} viewBox={viewBox} role="img" aria-label={label} aria-hidden={!label}>
      <rect class={css.light} width={size.files * unit} height={size.rows * unit} />
      <path class={css.dark} d={cover(squares.filter(isDark), geometry)} />
      {props.finish && <Finish geometry={geometry} />}
      {fog && <Fog squares={fog} geometry={geometry} />}
      {hill.length > 0 && <rect class={css.hill} {...boxAround(hill, geometry)} rx="3" />}
      {holes.map((square) => (
        <g key={square} class={css.hole} transform={at(square)}>
          <rect width={unit} height={unit} />
          <path d="M0 0h40l-5 8H5v29l-5 3z" />
          <rect x="5" y="8" width="30" height="29" />
        </g>
      ))}
      {props.lastMove?.map((square) => (
        <rect key={square} class={css.last} transform={at(square)} width={unit} height={unit} />
      ))}
      {check && (
        <g transform={at(check)}>
          <radialGradient id={glow}>
            <stop offset="0.25" stop-color="#f0220c" />
            <stop offset="1" stop-color="#c81400" stop-opacity="0.12" />
          </radialGradient>
          <rect class={css.check} x="1" y="1" width="38" height="38" rx="4" fill={`url(#${glow})`} />
        </g>
      )}
      {explosion && <Blast key={[...explosion.lost].join()} explosion={explosion} geometry={geometry} />}
      {props.doomed?.map((square) => (
        <g key={square} transform={at(square)} data-doomed={square}>
          <DoomShape />
        </g>
      ))}
      {Object.entries(marks).map(([square, mark]) => (
        <g key={square} transform={at(square)}>
          <MarkShape mark={mark} />
        </g>
      ))}
      {props.coordinates && <Coordinates geometry={geometry} dim={[...holes, ...(fog ?? [])]} />}
      {props.children ?? (
        <>
          {[...position].map(([square, pieces]) => (
            <g key={square} transform={at(square)}>
              <StackShape pieces={pieces} />
            </g>
          ))}
          {duck && (
            <g transform={at(duck)}>
              <DuckShape />
            </g>
          )}
        </>
      )}
      {props.shields?.map((square) => (
        <g key={square} class={css.shield} transform={at(square)}>
          <circle cx="20" cy="20" r="18.5" />
          <path d="M7.5 1.5 13 3.5v4.2c0 3.3-2.3 5.6-5.5 6.8C4.3 13.3 2 11 2 7.7V3.5z" />
        </g>
      ))}
      {props.frost?.map((square) => (
        <g key={square} class={css.frost} transform={at(square)}>
          <rect x="1.5" y="1.5" width="37" height="37" rx="3" />
          <circle cx="32" cy="8" r="6.5" />
          <path d="M32 3.5v9M28.1 5.8l7.8 4.4M28.1 10.2l7.8-4.4" />
        </g>
      ))}
      {props.arrows?.map((arrow) => (
        <ArrowShape key={`${arrow.from}${arrow.to}${arrow.tone}`} arrow={arrow} geometry={geometry} />
      ))}
    </svg>
  );
}
