import { type Geometry, translate } from "./geometry";
import { StackShape } from "./Piece";
import type { Position } from "./position";
import css from "./Blast.module.css";

const burst = "m20 2 4 8.5L32.5 6l-2 9.5 8 3-7.5 5 3.5 9.5-10-3L20 38l-4-8-9.5 3.5 3-9.5-8-5 8.5-3.5L7 6l9 4.5z";

/** Marks a piece that an explosion would take, for use inside an SVG: it fills 40 by 40 units. */
export const DoomShape = () => <path class={css.doom} d={burst} />;

/** An explosion that has happened: where it went off, and what stood on each square that it cleared. */
export interface Explosion {
  centre?: string | undefined;
  lost: Position;
}

/** What an explosion leaves until the next move: on each square that it cleared, a trace of what stood there. */
export function Blast({ explosion: { centre, lost }, geometry }: { explosion: Explosion; geometry: Geometry }) {
  return (
    <g class={css.root}>
      {[...lost].map(([square, stack]) => (
        <g key={square} transform={translate(square, geometry)} data-blasted={square}>
          <path class={css.scorch} d={burst} />
          <g class={css.trace}>
            <StackShape pieces={stack} />
          </g>
        </g>
      ))}
      {centre && (
        <g transform={translate(centre, geometry)}>
          <path class={css.fire} d={burst} />
          <circle class={css.wave} cx="20" cy="20" r="20" />
        </g>
      )}
    </g>
  );
}
