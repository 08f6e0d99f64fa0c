import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { animate } from "../ui/motion";
import { translate, unit } from "./Diagram";
import { StackShape } from "./Piece";
import { type Colour, locate, type Position } from "./position";
import { slides } from "./slides";

interface MovingPiecesProps {
  position: Position;
  bottom: Colour;
  /** The square whose piece is in the player's hand. */
  dragged: string | undefined;
  /** The square that a piece was just dragged to, and so needs no slide to reach. */
  dropped: RefObject<string | undefined>;
}

/** The pieces of a diagram, which slide to their new squares when the position changes. */
export function MovingPieces({ position, bottom, dragged, dropped }: MovingPiecesProps) {
  const layer = useRef<SVGGElement>(null);
  const before = useRef(position);
  const moves = useMemo(() => slides(before.current, position), [position]);

  useLayoutEffect(() => {
    before.current = position;
    for (const { piece, from, to } of moves) {
      const element = layer.current?.querySelector(`[data-at="${to}"] [data-piece="${piece}"]`);
      if (!element || to === dropped.current) continue;
      const [[fromX, fromY], [toX, toY]] = [locate(from, bottom), locate(to, bottom)];
      const offset = `translate(${(fromX - toX) * unit}px, ${(fromY - toY) * unit}px)`;
      animate(element, [{ transform: offset }, { transform: "none" }], { duration: 230 });
    }
    dropped.current = undefined;
  }, [position]);

  // Pieces on the move are drawn last, so that they pass over the rest.
  const order = (square: string) => Number(moves.some((move) => move.to === square));
  return (
    <g ref={layer}>
      {[...position]
        .sort(([a], [b]) => order(a) - order(b))
        .map(([square, pieces]) => (
          <g key={square} data-at={square} transform={translate(square, bottom)} opacity={square === dragged ? 0.3 : 1}>
            <StackShape pieces={pieces} />
          </g>
        ))}
    </g>
  );
}
