import { useRef, useState } from "preact/hooks";
import { Diagram } from "../../board/Diagram";
import { Piece } from "../../board/Piece";
import { describePieces } from "../../board/pieces";
import { formatBoard, locate, type Position, squareAt, squares } from "../../board/position";
import { place } from "./start";

interface SetupBoardProps {
  position: Position;
  hill: boolean;
  selected: string | undefined;
  onPress: (square: string) => void;
  /** A piece was dragged to another square, or off the board. */
  onDrag: (from: string, to: string | undefined) => void;
}

const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** How far, in squares, a pointer travels before a press becomes a drag. */
const slack = 0.3;

/** A board that knows no rules: any square can be pressed, and any piece dragged. */
export function SetupBoard({ position, hill, selected, onPress, onDrag }: SetupBoardProps) {
  const grid = useRef<HTMLDivElement>(null);
  const held = useRef<{ from: string; x: number; y: number; dragged: boolean } | undefined>(undefined);
  const [lifted, setLifted] = useState<{ from: string; x: number; y: number }>();
  const [focus, setFocus] = useState("e4");

  function pointAt(event: PointerEvent) {
    const box = grid.current?.getBoundingClientRect() ?? new DOMRect();
    return { x: ((event.clientX - box.left) * 8) / box.width, y: ((event.clientY - box.top) * 8) / box.height };
  }

  function lift(from: string, event: PointerEvent & { currentTarget: HTMLElement }) {
    held.current = position.has(from) && event.button === 0 ? { from, ...pointAt(event), dragged: false } : undefined;
    if (held.current) event.currentTarget.setPointerCapture(event.pointerId);
  }

  function carry(event: PointerEvent) {
    const hold = held.current;
    const at = pointAt(event);
    if (!hold || !event.buttons || (!hold.dragged && Math.hypot(at.x - hold.x, at.y - hold.y) < slack)) return;
    hold.dragged = true;
    setLifted({ from: hold.from, ...at });
  }

  function drop(event: PointerEvent) {
    setLifted(undefined);
    const { x, y } = pointAt(event);
    if (held.current?.dragged) onDrag(held.current.from, squareAt(Math.floor(x), Math.floor(y)));
  }

  function walk(from: string, event: KeyboardEvent) {
    held.current = undefined;
    const step = arrows[event.key];
    if (!step) return;
    event.preventDefault();
    const [x, y] = locate(from);
    const to = squareAt(x + step[0], y + step[1]);
    grid.current?.querySelector<HTMLElement>(`[data-square="${to}"]`)?.focus();
  }

  return (
    <div class="setup-board">
      <Diagram
        board={formatBoard(lifted ? place(position, lifted.from) : position)}
        coordinates
        hill={hill}
        marks={selected ? { [selected]: "selected" } : {}}
      />
      <div class="setup-squares" ref={grid}>
        {squares.map((square) => {
          const pieces = position.get(square);
          return (
            <button
              key={square}
              type="button"
              class={pieces && "setup-occupied"}
              data-square={square}
              aria-label={`${square}, ${pieces ? describePieces(pieces) : "empty"}`}
              tabIndex={square === focus ? 0 : -1}
              onFocus={() => setFocus(square)}
              onKeyDown={(event) => walk(square, event)}
              onPointerDown={(event) => lift(square, event)}
              onPointerMove={carry}
              onPointerUp={drop}
              onPointerCancel={() => setLifted(undefined)}
              onClick={() => held.current?.dragged || onPress(square)}
            />
          );
        })}
      </div>
      {lifted && (
        <span class="setup-lifted" style={{ left: `${lifted.x * 12.5}%`, top: `${lifted.y * 12.5}%` }}>
          <Piece piece={position.get(lifted.from) ?? ""} />
        </span>
      )}
    </div>
  );
}
