import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { animate } from "../../ui/motion";
import { DuckShape } from "./Duck";
import { corner, translate } from "./geometry";
import { StackShape } from "./Piece";
import { usePieces } from "./pieceSet";
import { type Colour, duckSign, type Field } from "./position";
import { slides, taken } from "./slides";

/** Milliseconds that a slide takes. */
const duration = 200;

interface MovingPiecesProps {
  field: Field;
  fog: readonly string[] | undefined;
  bottom: Colour;
  /** The square whose piece is in the player's hand. */
  dragged: string | undefined;
  /** The square that a piece was just dragged to, and so needs no slide to reach. */
  dropped: RefObject<string | undefined>;
}

/** The pieces of a diagram, which slide to their new squares when the position changes. One that is taken fades. */
export function MovingPieces({ field, fog, bottom, dragged, dropped }: MovingPiecesProps) {
  const pieces = usePieces();
  const layer = useRef<SVGGElement>(null);
  const { size, position, duck } = field;
  const geometry = { size, bottom };
  const before = useRef({ ...field, fog });
  const moves = useMemo(() => {
    const was = before.current;
    // A piece that the fog uncovers is not the one that it has just covered.
    const seen = slides(pieces, was.position, position, size.rows).filter(({ to }) => !was.fog?.includes(to));
    return duck && was.duck && was.duck !== duck ? [...seen, { piece: duckSign, from: was.duck, to: duck }] : seen;
  }, [field]);
  const lost = useMemo(() => taken(before.current.position, moves), [field]);

  useLayoutEffect(() => {
    before.current = { ...field, fog };
    for (const { piece, from, to } of moves) {
      const element = layer.current?.querySelector(`[data-at="${to}"] [data-piece="${piece}"]`);
      if (!element || to === dropped.current) continue;
      const [[fromX, fromY], [toX, toY]] = [corner(from, geometry), corner(to, geometry)];
      const offset = `translate(${fromX - toX}px, ${fromY - toY}px)`;
      animate(element, [{ transform: offset }, { transform: "none" }], { duration });
    }
    for (const [square] of lost) {
      const element = layer.current?.querySelector(`[data-lost="${square}"]`);
      if (element && square !== dropped.current)
        animate(element, [{ opacity: 1 }, { opacity: 0 }], { duration, easing: "ease-in" });
    }
    dropped.current = undefined;
  }, [field]);

  // Pieces on the move are drawn last, so that they pass over the rest.
  const order = (square: string) => Number(moves.some((move) => move.to === square));
  return (
    <g ref={layer}>
      {lost.map(([square, stack]) => (
        <g key={`lost ${square}`} data-lost={square} transform={translate(square, geometry)} opacity={0}>
          <StackShape pieces={stack} />
        </g>
      ))}
      {[...position]
        .sort(([a], [b]) => order(a) - order(b))
        .map(([square, stack]) => (
          <g
            key={square}
            data-at={square}
            transform={translate(square, geometry)}
            opacity={square === dragged ? 0.3 : 1}
          >
            <StackShape pieces={stack} />
          </g>
        ))}
      {duck && (
        <g data-at={duck} opacity={duck === dragged ? 0.3 : 1} transform={translate(duck, geometry)}>
          <DuckShape />
        </g>
      )}
    </g>
  );
}
