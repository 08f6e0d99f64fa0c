import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { animate } from "../../ui/motion";
import { translate, unit } from "./Diagram";
import { StackShape } from "./Piece";
import { usePieces } from "./pieceSet";
import { type Colour, locate, type Position } from "./position";
import { slides, taken } from "./slides";

/** Milliseconds that a slide takes. */
const duration = 200;

interface MovingPiecesProps {
  position: Position;
  bottom: Colour;
  /** The square whose piece is in the player's hand. */
  dragged: string | undefined;
  /** The square that a piece was just dragged to, and so needs no slide to reach. */
  dropped: RefObject<string | undefined>;
}

/** The pieces of a diagram, which slide to their new squares when the position changes. One that is taken fades. */
export function MovingPieces({ position, bottom, dragged, dropped }: MovingPiecesProps) {
  const pieces = usePieces();
  const layer = useRef<SVGGElement>(null);
  const before = useRef(position);
  const moves = useMemo(() => slides(pieces, before.current, position), [position]);
  const lost = useMemo(() => taken(before.current, moves), [position]);

  useLayoutEffect(() => {
    before.current = position;
    for (const { piece, from, to } of moves) {
      const element = layer.current?.querySelector(`[data-at="${to}"] [data-piece="${piece}"]`);
      if (!element || to === dropped.current) continue;
      const [[fromX, fromY], [toX, toY]] = [locate(from, bottom), locate(to, bottom)];
      const offset = `translate(${(fromX - toX) * unit}px, ${(fromY - toY) * unit}px)`;
      animate(element, [{ transform: offset }, { transform: "none" }], { duration });
    }
    for (const [square] of lost) {
      const element = layer.current?.querySelector(`[data-lost="${square}"]`);
      if (element && square !== dropped.current)
        animate(element, [{ opacity: 1 }, { opacity: 0 }], { duration, easing: "ease-in" });
    }
    dropped.current = undefined;
  }, [position]);

  // Pieces on the move are drawn last, so that they pass over the rest.
  const order = (square: string) => Number(moves.some((move) => move.to === square));
  return (
    <g ref={layer}>
      {lost.map(([square, stack]) => (
        <g key={`lost ${square}`} data-lost={square} transform={translate(square, bottom)} opacity={0}>
          <StackShape pieces={stack} />
        </g>
      ))}
      {[...position]
        .sort(([a], [b]) => order(a) - order(b))
        .map(([square, stack]) => (
          <g key={square} data-at={square} transform={translate(square, bottom)} opacity={square === dragged ? 0.3 : 1}>
            <StackShape pieces={stack} />
          </g>
        ))}
    </g>
  );
}
