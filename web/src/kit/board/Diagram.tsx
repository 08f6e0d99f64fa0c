import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { StackShape } from "./Piece";
import { type Colour, files, locate, parseBoard } from "./position";
import css from "./Diagram.module.css";

/** The side of a square in a diagram's own units. */
export const unit = 40;

/** A dot, a ring for a capture, a tinted square, a dashed frame; and for a premove, where it could go and where it does. */
export type Mark = "move" | "capture" | "selected" | "choice" | "reach" | "premove";

/** An arrow; from a square to itself, a circle. */
export interface Arrow {
  from: string;
  to: string;
  tone?: "hint" | "threat";
}

export interface DiagramProps {
  /** A FEN, or its first field. */
  board: string;
  /** What a screen reader hears. Without one the diagram is decoration. */
  label?: string;
  /** The side nearest the viewer. */
  bottom?: Colour;
  coordinates?: boolean;
  /** Two opposite corners of the part to show, such as ["c3", "g7"]. */
  crop?: readonly [string, string];
  lastMove?: readonly string[];
  check?: string | undefined;
  shields?: readonly string[];
  /** Outlines the four centre squares. */
  hill?: boolean;
  marks?: Readonly<Record<string, Mark>>;
  arrows?: readonly Arrow[];
  /** Drawn in place of the pieces, by a board that moves them. */
  children?: ComponentChildren;
}

export function translate(square: string, bottom: Colour): string {
  const [x, y] = locate(square, bottom);
  return `translate(${x * unit} ${y * unit})`;
}

const darkSquares = Array.from({ length: 64 }, (_, i) => [i % 8, i >> 3] as const)
  .filter(([x, y]) => (x + y) % 2 === 1)
  .map(([x, y]) => `M${x * unit} ${y * unit}h${unit}v${unit}h-${unit}z`)
  .join("");

function viewBox(crop: readonly [string, string], bottom: Colour): string {
  const [ax, ay] = locate(crop[0], bottom);
  const [bx, by] = locate(crop[1], bottom);
  const box = [Math.min(ax, bx), Math.min(ay, by), Math.abs(ax - bx) + 1, Math.abs(ay - by) + 1];
  return box.map((n) => n * unit).join(" ");
}

function Coordinates({ bottom }: { bottom: Colour }) {
  return (
    <g class={css.coordinates}>
      {[...files].flatMap((file, index) => {
        const place = bottom === "white" ? index : 7 - index;
        return [
          <text key={file} x={place * unit + 1.5} y={8 * unit - 1.8}>
            {file}
          </text>,
          <text key={`rank ${file}`} x={1.5} y={(7 - place) * unit + 7}>
            {index + 1}
          </text>,
        ];
      })}
    </g>
  );
}

function MarkShape({ mark }: { mark: Mark }) {
  if (mark === "move") return <circle class={css.move} cx="20" cy="20" r="6" />;
  if (mark === "capture") return <circle class={css.capture} cx="20" cy="20" r="17.8" />;
  if (mark === "choice") return <rect class={css.choice} x="2" y="2" width="36" height="36" rx="5" />;
  if (mark === "reach") return <path class={css.reach} d="M0 0h9L0 9zM40 0v9l-9-9zM40 40h-9l9-9zM0 40v-9l9 9z" />;
  return <rect class={mark === "selected" ? css.selected : css.premove} x=".7" y=".7" width="38.6" height="38.6" />;
}

function ArrowShape({ arrow, bottom }: { arrow: Arrow; bottom: Colour }) {
  const [ax, ay] = locate(arrow.from, bottom);
  const [bx, by] = locate(arrow.to, bottom);
  const length = Math.hypot(bx - ax, by - ay) * unit;
  const angle = (Math.atan2(by - ay, bx - ax) * 180) / Math.PI;
  const place = `translate(${(ax + 0.5) * unit} ${(ay + 0.5) * unit}) rotate(${angle})`;
  return (
    <g class={css.arrow} data-tone={arrow.tone} transform={place}>
      {length ? <path d={`M11-3.2H${length - 17}V-9.5l15 9.5-15 9.5V3.2H11z`} /> : <circle r="18" />}
    </g>
  );
}

/** A picture of a position, with ranks, stacks and shields. It fills the width that it is given. */
export function Diagram(props: DiagramProps) {
  const { board, label, bottom = "white", crop = ["a1", "h8"], check, marks = {} } = props;
  const glow = useId();
  const at = (square: string) => translate(square, bottom);
  return (
    <svg class={css.root} viewBox={viewBox(crop, bottom)} role="img" aria-label={label} aria-hidden={!label}>
      <rect class={css.light} width={8 * unit} height={8 * unit} />
      <path class={css.dark} d={darkSquares} />
      {props.hill && <rect class={css.hill} x={3 * unit} y={3 * unit} width={2 * unit} height={2 * unit} rx="3" />}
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
      {Object.entries(marks).map(([square, mark]) => (
        <g key={square} transform={at(square)}>
          <MarkShape mark={mark} />
        </g>
      ))}
      {props.coordinates && <Coordinates bottom={bottom} />}
      {props.children ??
        [...parseBoard(board)].map(([square, pieces]) => (
          <g key={square} transform={at(square)}>
            <StackShape pieces={pieces} />
          </g>
        ))}
      {props.shields?.map((square) => (
        <g key={square} class={css.shield} transform={at(square)}>
          <circle cx="20" cy="20" r="18.5" />
          <path d="M7.5 1.5 13 3.5v4.2c0 3.3-2.3 5.6-5.5 6.8C4.3 13.3 2 11 2 7.7V3.5z" />
        </g>
      ))}
      {props.arrows?.map((arrow) => (
        <ArrowShape key={`${arrow.from}${arrow.to}${arrow.tone}`} arrow={arrow} bottom={bottom} />
      ))}
    </svg>
  );
}
