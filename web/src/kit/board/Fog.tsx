import { useId } from "preact/hooks";
import { corner, type Geometry, unit } from "./geometry";
import { squaresOf } from "./position";
import css from "./Fog.module.css";

/** A number from 0 to 1 that looks random, and is always the same for a square. */
const scatter = (index: number, salt: number) => Math.abs(Math.sin(index * 12.9 + salt * 78.2) * 437.5) % 1;

/**
 * Mist on the squares that can't be seen. It hides nothing: their pieces are not in the board that is drawn. Clear
 * squares have their mist too, unseen, so that it can roll in and lift.
 */
export function Fog({ squares, geometry }: { squares: readonly string[]; geometry: Geometry }) {
  const id = useId();
  const all = squaresOf(geometry.size).map((square) => {
    const [x, y] = corner(square, geometry);
    return { square, x, y, opacity: Number(squares.includes(square)) };
  });
  return (
    <g class={css.root}>
      <radialGradient id={id}>
        <stop stop-color="#e9eef3" stop-opacity="0.34" />
        <stop offset="0.55" stop-color="#d5dde6" stop-opacity="0.16" />
        <stop offset="1" stop-color="#d5dde6" stop-opacity="0" />
      </radialGradient>
      {all.map(({ square, ...place }) => (
        <rect key={square} {...place} width={unit} height={unit} />
      ))}
      {all.map(({ square, x, y, opacity }, index) => (
        <ellipse
          key={square}
          cx={x + 4 + 32 * scatter(index, 1)}
          cy={y + 6 + 28 * scatter(index, 2)}
          rx={30 + 20 * scatter(index, 3)}
          ry={20 + 14 * scatter(index, 4)}
          fill={`url(#${id})`}
          opacity={opacity}
        />
      ))}
    </g>
  );
}
